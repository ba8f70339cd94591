package dev.phalanx.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.WorldListener;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults that object layers are known for, and sizes that break the careless ones. */
@Timeout(60)
class ScenePitfallsTest extends SceneFixture {
    private static final int MANY = 100_000;

    private int calls;

    private final class Counter extends Behaviour {
        @Override
        protected void onInit() {
            subscribe(Ping.class);
        }

        @Override
        protected void onUpdate(float delta) {
            calls++;
        }

        @Override
        protected void onMessage(Message<?> message) {
            calls++;
        }
    }

    @Test
    void aQueuedEditOfAnObjectThatHasDiedReachesNobody() {
        GameObject victim = object("victim");
        running(victim, "a");
        overhear(TagAdded.class);
        world.commands().destroy(victim.id());
        world.commands().spawn();
        world.commands().addTag(victim.id(), "late");
        world.commands().detach(victim.id());

        update();

        expect("a.finish", "a.detach", "a.remove");
        assertThat(scene.findByTag("late")).isNull();
    }

    @Test
    void aChainOfConsequencesIsWholeBeforeTheEditReturns() {
        GameObject leader = object("leader");
        GameObject follower = object("follower");
        follower.addTag("following");
        running(leader, new Probe("a").on("finish", self -> follower.removeTag("following")));
        handle(TagRemoved.class, message -> object("rebel"));

        leader.destroy();

        assertThat(scene.query(Aspect.all())).map(GameObject::name).containsExactlyInAnyOrder("follower", "rebel");
    }

    @Test
    void callbacksThatCauseEachOtherForEverAreStopped() {
        GameObject door = object("door");
        Probe restless = running(door, "a").on("detach", self -> door.attach()).on("attach", self -> door.detach());

        assertThatThrownBy(door::detach).hasMessageContaining("keep causing edits");

        assertThat(restless.lifecycle()).isEqualTo(door.isAttached() ? Lifecycle.RUNNING : Lifecycle.DETACHED);
        door.destroy();
        running(object("gate"), "b");
        update();
        expect("b.update");
    }

    @Test
    void destroyingTwiceReportsOneRemovalAndSparesTheHeirs() {
        GameObject old = object("old");
        overhear(ObjectRemoved.class);
        running(old, "a");

        old.destroy();
        expect("a.finish", "a.detach", "a.remove", "ObjectRemoved old true");
        running(object("heir"), "h");
        world.commands().destroy(old.id());
        old.destroy();
        update();

        expect("h.update");
    }

    @Test
    void destroyingTheMiddleOfATreeLeavesTheRootRunning() {
        GameObject root = object("root");
        GameObject middle = child(root, "middle");
        running(child(middle, "leaf"), "l");
        running(root, "r");

        world.destroy(middle.id());
        update();

        expect("l.finish", "l.detach", "l.remove", "r.update");
        assertThat(root.children()).isEmpty();
    }

    @Test
    void aRefusedCycleLeavesTheOrderAsItWas() {
        GameObject root = object("root");
        GameObject leaf = child(child(root, "middle"), "leaf");
        running(leaf, "l");
        running(root, "r");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> leaf.addChild(root))
                .withMessageContaining("cycle");
        assertThatIllegalArgumentException().isThrownBy(() -> root.addChild(root));
        update();

        expect("r.update", "l.update");
    }

    @Test
    void aBehaviourAddedInTheMiddleOfARunOfDeathsStillEnds() {
        long[] ids =
                LongStream.range(0, 50).map(i -> world.spawn(new Health(1))).toArray();
        Arrays.stream(ids, 0, 20).forEach(world::destroy);
        running(scene.object(ids[21]), "a");

        Arrays.stream(ids, 20, 50).forEach(world::destroy);

        expect("a.finish", "a.detach", "a.remove");
    }

    @Test
    void scenesOfTwoWorldsShareNothing() {
        Scene other = Scene.install(new World());
        other.addGlobalBehaviourAndRun(new Probe("other").hearing(Object.class));
        running(scene.stage(), "own");

        scene.send(new Ping());
        world.close();
        other.world().update(FRAME);

        expect("own.finish", "own.detach", "own.remove", "other.update");
    }

    @Test
    void behavioursMakeNoTables() {
        for (int i = 0; i < 100; i++) {
            scene.builder()
                    .withBehaviour(Counter::new)
                    .withAttribute(ARMOUR, i)
                    .withChild(scene.builder())
                    .build();
        }

        assertThat(world.extensions().data().tables()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anEarlierListenerMayHideWhatItHasJustSeenAttached(boolean showsItAgain) {
        World other = new World();
        Deque<Runnable> deeds = new ArrayDeque<>();
        other.extensions().addListener(new WorldListener() {
            @Override
            public void attached(long entity) {
                detached(entity);
            }

            @Override
            public void detached(long entity) {
                Optional.ofNullable(deeds.poll()).ifPresent(Runnable::run);
            }
        });
        Scene late = Scene.install(other);
        Behaviour sleeper = new Probe("sleeper");
        Behaviour newcomer = new Probe("newcomer");
        GameObject parent = late.builder().build();
        GameObject child =
                late.builder().withParent(parent).withBehaviour(sleeper).build();
        child.detach();
        deeds.add(() -> {
            child.addBehaviourAndRun(newcomer);
            parent.detach();
        });
        if (showsItAgain) {
            deeds.add(parent::attach);
        }

        child.attach();

        assertThat(List.of(sleeper.lifecycle(), newcomer.lifecycle()))
                .containsOnly(showsItAgain ? Lifecycle.RUNNING : Lifecycle.DETACHED);
    }

    @Test
    void aTreeMayBeAHundredThousandDeep() {
        GameObjectBuilder chain = scene.builder().withName("leaf").withBehaviour(Counter::new);
        for (int depth = 1; depth < MANY; depth++) {
            chain = scene.builder().localPos(1, 0).withBehaviour(Counter::new).withChild(chain);
        }
        List<String> removed = inbox(Phase.RENDER, ObjectRemoved.class);

        GameObject root = chain.build();
        assertThat(scene.findByName("leaf").worldPosition()).isEqualTo(new Vector2f(MANY - 1, 0));
        root.detach();
        root.attach();
        world.restore(world.snapshot());
        update();
        root.destroy();
        update();

        assertThat(calls).isEqualTo(MANY);
        assertThat(removed).hasSize(2 * MANY);
    }

    @Test
    void aHundredThousandSiblingsOrBehavioursComeAndGoInAnyOrder() {
        GameObject parent = object("parent");
        List<GameObject> children = new ArrayList<>(
                Stream.generate(() -> child(parent, "child")).limit(MANY).toList());
        Collections.shuffle(children, new Random(1));
        List<Counter> own = children.stream()
                .map(child -> parent.addBehaviour(new Counter()))
                .toList();
        children.forEach(child -> child.addBehaviour(new Counter()));

        update();
        scene.send(new Ping());
        children.forEach(GameObject::destroy);
        own.forEach(Counter::finish);
        update();
        scene.send(new Ping());

        assertThat(calls).isEqualTo(4 * MANY);
    }

    @Test
    void whatHasEndedIsLetGo() throws InterruptedException {
        List<WeakReference<Object>> gone = endSomeOfEverything();
        update();

        for (int round = 0; round < 20 && gone.stream().anyMatch(each -> each.get() != null); round++) {
            System.gc();
            Thread.sleep(10);
        }

        assertThat(gone).map(WeakReference::get).containsOnlyNulls();
    }

    private List<WeakReference<Object>> endSomeOfEverything() {
        GameObject keeper = object("keeper");
        GameObject doomed = child(keeper, "doomed");
        Object value = new Object();
        doomed.setAttribute(Attribute.of("value"), value);
        Counter destroyed = doomed.addBehaviour(new Counter());
        Counter finished = keeper.addBehaviour(new Counter());
        Runnable task = value::hashCode;
        update();
        scene.callWithDelay(9, task).cancel();
        finished.finish();
        doomed.destroy();
        return Stream.of(value, destroyed, finished, task)
                .map(WeakReference<Object>::new)
                .toList();
    }
}
