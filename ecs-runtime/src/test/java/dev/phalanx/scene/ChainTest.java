package dev.phalanx.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A chain's instant commands and blocks. */
class ChainTest extends ScriptFixture {
    private int count;

    @Test
    void aQueuedChainRunsInTheNextUpdateAndFinishesAfterItsLastCommand() {
        Chain chain = hero.addBehaviour(new Chain().call(say("a")).call(self -> log.add(self.name())));
        assertThat(heard()).isEmpty();
        assertThat(update()).isEqualTo("a Chain");
        assertThat(chain.lifecycle()).isEqualTo(Lifecycle.FINISHED);
        assertThat(new Chain().runOn(hero).lifecycle()).isEqualTo(Lifecycle.FINISHED);
    }

    @Test
    void emitSendsAtOnceWithTheChainAsSender() {
        hero.addBehaviourAndRun(new FuncBehaviour("ear")
                .doOnMessage(
                        Hit.class,
                        (self, hit) ->
                                log.add(hit.sender() + ":" + hit.payload().damage())));
        new Chain("gun")
                .emit(new Hit(5))
                .call(say("then"))
                .beginRepeat(2)
                .emit(() -> new Hit(++count))
                .endRepeat()
                .runOn(hero);
        assertThat(heard()).isEqualTo("gun:5 then gun:1 gun:2");
    }

    @Test
    void addedBehavioursAreQueuedAndOutliveTheChain() {
        GameObject door = scene.builder().build();
        new Chain()
                .addBehaviour(helper("a"))
                .addBehaviour(() -> helper("b"))
                .addBehaviour(helper("c"), door)
                .addBehaviour(helper("d"), () -> door)
                .addBehaviour(() -> helper("e"), door)
                .addBehaviour(() -> helper("f"), () -> door)
                .runOn(hero);
        assertThat(heard()).isEmpty();
        assertThat(update()).isEqualTo("+a +b +c +d +e +f");
        assertThat(hero.behaviours()).map(Behaviour::name).containsExactly("a", "b");

        new Chain()
                .removeBehaviour(door.findBehaviour("c"))
                .call(say("none"))
                .removeBehaviour(hero.findBehaviour("a"))
                .removeBehaviour(() -> hero.findBehaviour("b"))
                .removeBehaviour(door.findBehaviour("c"), door)
                .removeBehaviour(door.findBehaviour("d"), () -> door)
                .removeBehaviour(() -> door.findBehaviour("e"), door)
                .removeBehaviour(() -> door.findBehaviour("f"), () -> door)
                .runOn(hero);
        assertThat(heard()).isEqualTo("none -a -b -c -d -e -f");
    }

    @Test
    void detachAndDestroyTakeAnObjectOrEveryMatch() {
        GameObject one = scene.builder().build();
        GameObject parent = scene.builder().withTag("ghost").build();
        GameObject child = scene.builder().withTag("ghost").withParent(parent).build();
        GameObject rat = scene.builder().withTag("rat").build();
        GameObject other = scene.builder().withTag("rat").build();
        scene.stage().addTag("ghost");
        scene.stage().addTag("rat");
        new Chain()
                .detach(one)
                .detach(Aspect.all().tag("ghost"))
                .destroy(Aspect.all().tag("rat"))
                .runOn(hero);
        assertThat(List.of(rat, other)).noneMatch(GameObject::isAlive);
        assertThat(scene.query(Aspect.all())).containsExactly(hero);
        parent.attach();
        assertThat(child.isAttached()).isFalse();

        new Chain()
                .detach(() -> parent)
                .destroy(one)
                .destroy(one)
                .destroy(() -> child)
                .runOn(hero);
        assertThat(parent.isAttached()).isFalse();
        assertThat(List.of(one, child)).noneMatch(GameObject::isAlive);
    }

    @Test
    void aChainThatDetachesItsOwnerGoesOnOnceAttachedAndOneThatDestroysItStops() {
        new Chain().detach().call(say("back")).destroy().call(say("never")).runOn(hero);
        assertThat(updates(2)).containsExactly("", "");
        hero.attach();
        assertThat(updates(2)).containsExactly("back", "");
        assertThat(hero.isAlive()).isFalse();
    }

    @Test
    void aCommandMayFinishTheChainClearTheSceneOrStartTheChainAfresh() {
        new Chain().call(Chain::finish).call(say("never")).runOn(hero);
        Chain again = new Chain()
                .call(say("first"))
                .waitFrames(1)
                .call(self -> {
                    if (count++ == 0) {
                        self.finish();
                        self.runOn(hero);
                    }
                })
                .call(say("last"))
                .runOn(hero);
        assertThat(updates(3)).containsExactly("first first", "last", "");
        assertThat(again.hasOwner()).isFalse();

        hero.addBehaviour(new Chain().call(self -> scene.clear()).call(say("never")));
        assertThat(updates(2)).containsExactly("", "");
    }

    @Test
    void repeatsNestAndAskForTheirCountEachTimeTheyAreReached() {
        new Chain()
                .beginRepeat(3)
                .call(say("o"))
                .beginRepeat(() -> count++)
                .call(say("i"))
                .endRepeat()
                .endRepeat()
                .beginRepeat(0)
                .call(say("never"))
                .endRepeat()
                .runOn(hero);
        assertThat(heard()).isEqualTo("o o i o i i");
    }

    @Test
    void testsComeBeforeTheirBodies() {
        new Chain()
                .beginWhile(() -> ++count <= 4)
                .beginIf(() -> count % 2 == 0)
                .call(say("even"))
                .beginIf(() -> count == 4)
                .call(say("four"))
                .endIf()
                .orElse()
                .call(say("odd"))
                .endIf()
                .endWhile()
                .beginWhile(() -> false)
                .call(say("never"))
                .endWhile()
                .runOn(hero);
        assertThat(heard()).isEqualTo("odd even odd even four");
    }

    @Test
    void foreverGoesOnAndAnIntervalWaitsFirst() {
        new Chain().beginForever().call(say("f")).waitFrames(2).endRepeat().runOn(hero);
        Deque<Float> times = new ArrayDeque<>(List.of(0.5f, 0.75f, 9f));
        new Chain().beginInterval(times::remove).call(say("i")).endInterval().runOn(hero);
        assertThat(heard()).isEqualTo("f");
        assertThat(updates(6)).containsExactly("", "f i", "", "f", "i", "f");
    }

    @Test
    void anIntervalNeitherDriftsNorSkipsRoundsInALongFrame() {
        new Chain().beginInterval(0.1f).call(self -> count++).endInterval().runOn(hero);
        for (int frame = 1; frame <= 36_000; frame++) {
            world.update(1 / 60f);
            assertThat(count).isEqualTo(frame / 6);
        }
        world.update(0.3f);
        assertThat(count).isEqualTo(6003);
    }

    @Test
    void appendAndPrependCopyCommandsAndAbortTests() {
        Chain part =
                new Chain().beginRepeat(2).call(self -> log.add(self.name())).endRepeat();
        Chain whole = new Chain("whole").call(say("middle")).append(part).prepend(part);
        part.call(say("later"));
        whole.runOn(hero);
        assertThat(heard()).isEqualTo("whole whole middle whole whole");
        part.append(part).runOn(hero);
        assertThat(heard()).isEqualTo("Chain Chain later Chain Chain later");
        new Chain().call(say("never")).append(new Chain().abortIf(() -> true)).runOn(hero);
        assertThat(heard()).isEmpty();
    }

    @Test
    void blocksNestAsDeepAsMemoryAllows() {
        Chain chain = new Chain();
        for (int i = 0; i < 100_000; i++) {
            chain.beginRepeat(1);
        }
        chain.call(say("core"));
        for (int i = 0; i < 100_000; i++) {
            chain.endRepeat();
        }
        chain.runOn(hero);
        assertThat(heard()).isEqualTo("core");
    }
}
