package dev.phalanx.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A chain's waits. */
class ChainWaitTest extends ScriptFixture {
    private boolean open;

    @Test
    void aChainThatWaitsForATweenGoesOnInTheUpdateAfterItLands() {
        new Chain().waitFor(Tween.moveTo(100, 0, 1)).call(say("next")).runOn(hero);
        List<String> seen = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            seen.add(update() + hero.position().x);
        }
        assertThat(seen).containsExactly("25.0", "50.0", "75.0", "100.0", "next100.0");
    }

    @Test
    void waitsCountOnlyLaterUpdates() {
        hero.addBehaviour(new Chain().waitTime(0.5f).call(say("time")));
        hero.addBehaviour(new Chain().waitFrames(() -> 1).call(say("frame")));
        hero.addBehaviour(
                new Chain().waitTime(0).waitFrames(0).waitUntil(() -> true).call(say("now")));
        assertThat(updates(3)).containsExactly("now", "frame", "time");
    }

    @Test
    void spareTimeCarriesIntoATimedWaitButNotPastAnotherKind() {
        new Chain()
                .waitTime(0.375f)
                .call(say("a"))
                .waitTime(0.375f)
                .call(say("b"))
                .runOn(hero);
        new Chain()
                .waitTime(0.375f)
                .waitFrames(1)
                .waitTime(0.375f)
                .call(say("c"))
                .runOn(hero);
        assertThat(updates(5)).containsExactly("", "a", "b", "", "c");
    }

    @Test
    void aTestIsAskedOnceInEachUpdate() {
        new Chain().waitUntil(() -> log.add("?") && open).call(say("go")).runOn(hero);
        assertThat(heard()).isEqualTo("?");
        assertThat(update()).isEqualTo("?");
        open = true;
        assertThat(updates(2)).containsExactly("? go", "");
    }

    @Test
    void timeStandsStillInAPauseAndWhileDetached() {
        new Chain().waitTime(0.5f).call(say("go")).runOn(hero);
        update();
        world.time().setSpeed(0);
        assertThat(updates(3)).containsOnly("");
        world.time().setSpeed(1);
        hero.detach();
        assertThat(updates(3)).containsOnly("");
        hero.attach();
        assertThat(update()).isEqualTo("go");
    }

    @Test
    void aMessageCountsOnlyOnceTheWaitHasBegunAndTheChainGoesOnInItsNextUpdate() {
        Chain chain = new Chain()
                .waitFrames(1)
                .waitForMessage(Record.class)
                .call(say("one"))
                .waitForMessage(Hit.class, hit -> hit.payload().damage() > 5)
                .call(self -> log.add(self.lastMessage().payload().toString()))
                .runOn(hero);
        scene.send(new Hit(1));
        assertThat(updates(2)).containsExactly("", "");
        assertThat(chain.lastMessage()).isNull();
        scene.send(new Hit(2));
        scene.send(new Hit(9));
        assertThat(heard()).isEmpty();
        assertThat(updates(2)).containsExactly("one", "");
        scene.send(new Hit(5));
        assertThat(update()).isEmpty();
        world.send(new Hit(6));
        world.send(new Hit(7));
        assertThat(update()).isEqualTo("Hit[damage=6]");
    }

    @Test
    void aWaitLeavesTheChainsOtherSubscriptionsAlone() {
        new Chain()
                .call(self -> self.subscribe(Hit.class, say("hit")))
                .waitForMessage(Hit.class)
                .waitUntil(() -> false)
                .runOn(hero);
        scene.send(new Hit(1));
        update();
        scene.send(new Hit(1));
        assertThat(heard()).isEqualTo("hit");
    }

    @Test
    void waitForNeedsAllAndStartsOnlyTheOwnerless() {
        GameObject door = scene.builder().build();
        FuncBehaviour theirs = door.addBehaviour(helper("theirs").duration(0.75f));
        new Chain()
                .waitFor(helper("a").duration(0.25f), theirs, helper("b").duration(0))
                .call(say("go"))
                .runOn(hero);
        assertThat(heard()).isEqualTo("+a +b -b");
        // The door's turn comes before the hero's.
        assertThat(updates(3)).containsExactly("+theirs -a", "", "-theirs go");
        assertThat(door.behaviours()).isEmpty();
    }

    @Test
    void waitForFirstEndsTheRest() {
        FuncBehaviour theirs = scene.addGlobalBehaviourAndRun(helper("theirs"));
        new Chain()
                .waitForFirst(helper("slow"), helper("quick").duration(0.25f), theirs)
                .call(say("go"))
                .waitForFirst(() -> helper("c").duration(0), () -> helper("d"))
                .waitForFirst(List.of())
                .waitFor(List.of())
                .call(say("end"))
                .runOn(hero);
        assertThat(heard()).isEqualTo("+theirs +slow +quick");
        assertThat(updates(2)).containsExactly("-quick", "-slow -theirs go +c -c +d -d end");
    }

    @Test
    void anInstanceIsRunAfreshInEachRound() {
        FuncBehaviour blink = helper("b").duration(0.25f);
        new Chain().beginRepeat(2).waitFor(blink, blink).endRepeat().runOn(hero);
        assertThat(heard()).isEqualTo("+b");
        assertThat(updates(4)).containsExactly("-b", "+b", "-b", "");
    }

    @Test
    void aBehaviourThatHasFinishedAndBeenAddedAgainCountsAsFinishedAndIsLeftAlone() {
        FuncBehaviour reused = helper("r");
        new Chain().waitFor(reused).call(say("go")).runOn(hero);
        reused.finish();
        hero.addBehaviourAndRun(reused);
        assertThat(update()).isEqualTo("+r -r +r go");
        assertThat(reused.lifecycle()).isEqualTo(Lifecycle.RUNNING);
    }

    @Test
    void abortIfIsAskedFirstInEveryUpdateWhereverItStands() {
        new Chain()
                .beginForever()
                .call(say("step"))
                .waitFrames(1)
                .endRepeat()
                .abortIf(() -> log.add("?") && open)
                .runOn(hero);
        assertThat(update()).isEqualTo("? step ? step");
        open = true;
        assertThat(updates(2)).containsExactly("?", "");
    }

    static Stream<Consumer<ChainWaitTest>> endings() {
        return Stream.of(
                test -> test.open = true,
                test -> test.hero.findBehaviour(Chain.class).finish(),
                test -> test.hero.removeBehaviour(test.hero.findBehaviour(Chain.class)),
                test -> test.hero.destroy(),
                test -> test.world.destroy(test.hero.id()));
    }

    @ParameterizedTest
    @MethodSource("endings")
    void aChainThatEndsFinishesWhatItsWaitStartedAndNothingElse(Consumer<ChainWaitTest> ending) {
        FuncBehaviour theirs = scene.addGlobalBehaviourAndRun(helper("theirs"));
        new Chain()
                .abortIf(() -> open)
                .waitFor(helper("a"), theirs, new Chain().waitFor(helper("inner")))
                .call(say("never"))
                .runOn(hero);
        assertThat(update()).isEqualTo("+theirs +a +inner");
        ending.accept(this);
        assertThat(updates(2)).containsExactly("-a -inner", "");
        assertThat(hero.behaviours()).isEmpty();
    }

    @Test
    void aStartThatEndsOrDetachesTheChainHoldsBackTheOthers() {
        Chain chain = new Chain();
        chain.waitFor(helper("a").doOnInit(self -> chain.finish()), helper("never"))
                .runOn(hero);
        assertThat(heard()).isEqualTo("+a -a");

        new Chain()
                .waitFor(helper("b").doOnInit(self -> hero.detach()), helper("c"))
                .runOn(hero);
        assertThat(update()).isEqualTo("+b");
        hero.attach();
        assertThat(update()).isEqualTo("+c");
    }

    @Test
    void realTimePassesToWhatTheChainPutsOnItsOwnerForOneLife() {
        GameObject ship = scene.builder().build();
        FuncBehaviour awaited = helper("awaited").duration(0.5f);
        world.update(FRAME);
        world.time().setSpeed(0);
        new Chain()
                .realTime()
                .addBehaviour(Tween.moveBy(8, 0, 1))
                .addBehaviour(Tween.moveBy(8, 0, 1), ship)
                .waitFor(awaited, new Chain().waitTime(0.25f).call(say("inner")))
                .waitTime(0.25f)
                .call(say("go"))
                .runOn(hero);
        assertThat(updates(4)).containsExactly("+awaited inner", "-awaited", "", "go");
        assertThat(hero.position().x).isEqualTo(8);
        assertThat(ship.position().x).isZero();

        hero.addBehaviourAndRun(awaited);
        assertThat(updates(4)).containsExactly("+awaited", "", "", "");
    }

    @Test
    void chainsThatWaitForChainsEndInnermostFirstAtAnyDepth() {
        Chain outermost = waitingForItsLike().runOn(hero);
        updates(5_000);
        List<Behaviour> innermostFirst = new ArrayList<>(hero.behaviours());
        Collections.reverse(innermostFirst);
        List<Behaviour> removed = new ArrayList<>();
        scene.addGlobalBehaviourAndRun(new FuncBehaviour("witness")
                .doOnMessage(
                        BehaviourRemoved.class,
                        (self, news) -> removed.add(news.payload().behaviour())));

        outermost.finish();

        assertThat(removed).hasSize(5_001).isEqualTo(innermostFirst);
    }

    @Test
    void whatNestedChainsHaveStartedEndsInTheOrderOfItsStarts() {
        Chain inner = new Chain().waitFor(helper("b"), new Chain().waitFor(helper("c")), helper("d"));
        new Chain().waitFor(helper("a"), inner, helper("e")).runOn(hero).finish();

        assertThat(heard()).isEqualTo("+a +b +c +d +e -a -b -c -d -e");
    }

    private static Chain waitingForItsLike() {
        return new Chain().waitFrames(1).waitFor(ChainWaitTest::waitingForItsLike);
    }
}
