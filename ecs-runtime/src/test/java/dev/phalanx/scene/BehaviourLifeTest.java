package dev.phalanx.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each cause in a behaviour's life, with its calls and messages in order. */
class BehaviourLifeTest extends SceneFixture {
    private final GameObject door = object("door");

    static final class Guard extends Behaviour {}

    @BeforeEach
    void overhearLives() {
        Behaviour spy = new Behaviour() {
            @Override
            protected void onMessage(Message<?> message) {
                log.add(words(message.payload()));
            }
        };
        scene.addGlobalBehaviourAndRun(spy);
        Stream.of(BehaviourAdded.class, BehaviourDetached.class, BehaviourRemoved.class)
                .forEach(spy::subscribe);
    }

    @Test
    void aNewOneHasANameAndAnIdButNoOwner() {
        Guard guard = new Guard();

        assertThat(guard.name()).isEqualTo("Guard");
        assertThat(guard.id()).isNotEqualTo(new Guard().id());
        assertThat(guard.lifecycle()).isEqualTo(Lifecycle.NEW);
        assertThatIllegalStateException().isThrownBy(guard::owner).withMessageContaining("Guard has no owner yet");
        assertThatIllegalStateException().isThrownBy(() -> guard.send(new Ping()));
    }

    @Test
    void aQueuedOneCanBeFoundAndStartsWithTheNextPass() {
        Consumer<Probe> state = self -> log.add(self.lifecycle().name());
        Probe a = door.addBehaviour(
                new Probe("a").on("init", state).on("attach", state).on("update", state));

        assertThat(door.findBehaviour(Probe.class))
                .isSameAs(door.findBehaviour("a"))
                .isSameAs(a);
        assertThat(door.findBehaviour(Guard.class)).isNull();
        assertThat(door.findBehaviour("b")).isNull();
        assertThat(a.owner()).isEqualTo(door);
        assertThat(a.scene()).isSameAs(scene);
        expect();

        update();
        expect("a.init", "NEW", "a.attach", "INITIALIZED", "BehaviourAdded door a", "a.update", "RUNNING");
    }

    @Test
    void addingAndRunningStartsNowWithAnEmptyUpdate() {
        door.addBehaviourAndRun(new Probe("a"));

        expect("a.init", "a.attach", "BehaviourAdded door a", "a.update(0.0)");
    }

    @Test
    void onADetachedOwnerItWaitsOrIsRefused() {
        GameObject handle = child(door, "handle");
        door.detach();
        Probe a = new Probe("a");

        assertThatIllegalStateException()
                .isThrownBy(() -> handle.addBehaviourAndRun(a))
                .withMessageContainingAll("behaviour a", "handle", "detached");
        handle.addBehaviour(a);
        update();
        door.attach();
        expect();

        update();
        expect("a.init", "a.attach", "BehaviourAdded handle a", "a.update");
    }

    @Test
    void detachingAnAncestorPutsTheSubtreeToSleepInTreeOrder() {
        Probe b = running(child(child(door, "frame"), "handle"), "b");
        running(door, "a");

        door.detach();
        update();
        expect("a.detach", "b.detach", "BehaviourDetached door a", "BehaviourDetached handle b");
        assertThat(b.lifecycle()).isEqualTo(Lifecycle.DETACHED);

        door.attach();
        expect("a.attach", "b.attach", "BehaviourAdded door a", "BehaviourAdded handle b");
        assertThat(b.lifecycle()).isEqualTo(Lifecycle.RUNNING);
    }

    @Test
    void whatIsDetachedInItsOwnRightStaysAsleep() {
        GameObject handle = child(door, "handle");
        running(handle, "a");
        handle.detach();
        log.clear();

        door.detach();
        door.attach();
        door.detach();
        handle.attach();
        expect();

        door.attach();
        expect("a.attach", "BehaviourAdded handle a");
    }

    @Test
    void movingCallsSomethingOnlyIfItHidesOrShows() {
        GameObject hall = object("hall");
        GameObject attic = object("attic");
        attic.detach();
        running(door, "a");

        hall.addChild(door);
        scene.stage().addChild(door);
        expect();

        attic.addChild(door);
        expect("a.detach", "BehaviourDetached door a");
        hall.addChild(door);
        expect("a.attach", "BehaviourAdded door a");
    }

    @ParameterizedTest
    @ValueSource(strings = {"finish", "remove", "destroy", "destroyAll", "destroyChildren", "command"})
    void everyEndMakesTheSameCalls(String cause) {
        door.addTag("doomed");
        object("house").addChild(door);
        Probe a = running(door, "a");

        switch (cause) {
            case "finish" -> a.finish();
            case "remove" -> assertThat(door.removeBehaviour(a)).isTrue();
            case "destroy" -> door.destroy();
            case "destroyAll" -> world.query(Aspect.all().tag("doomed")).destroyAll();
            case "destroyChildren" -> world.destroyChildren(door.parent().id());
            default -> world.commands().destroy(door.id());
        }
        update();

        expect("a.finish", "a.detach", "a.remove", "BehaviourRemoved door a");
        assertThat(a.lifecycle()).isEqualTo(Lifecycle.FINISHED);
        assertThat(door.behaviours()).isEmpty();
        assertThatIllegalStateException().isThrownBy(a::owner).withMessageContaining("has finished");
    }

    @Test
    void endingWhileDetachedOrInInitLeavesOutOnDetach() {
        Probe a = running(door, "a");
        door.detach();
        log.clear();

        a.finish();
        expect("a.finish", "a.remove", "BehaviourRemoved door a");

        door.attach();
        door.addBehaviourAndRun(new Probe("b").on("init", Probe::finish));
        expect("b.init", "b.finish", "b.remove", "BehaviourRemoved door b");
    }

    @Test
    void endingWhileQueuedEndingOrFinishedCallsNothing() {
        Probe ending = running(door, new Probe("e").on("finish", Probe::finish).on("remove", door::removeBehaviour));
        Probe removed = door.addBehaviour(new Probe("r"));
        GameObject box = object("box");
        Probe boxed = box.addBehaviour(new Probe("b"));

        removed.finish();
        box.destroy();
        ending.finish();
        ending.finish();
        update();

        expect("e.finish", "e.detach", "e.remove", "BehaviourRemoved door e");
        assertThat(List.of(ending, removed, boxed)).map(Probe::lifecycle).containsOnly(Lifecycle.FINISHED);
        assertThat(door.removeBehaviour(ending)).isFalse();
    }

    @Test
    void aBehaviourHasOneOwnerUntilItHasFinishedAndThenStartsAfresh() {
        GameObject gate = object("gate");
        Probe a = running(door, new Probe("a").once("init", self -> self.subscribe(Ping.class)));

        assertThatIllegalStateException()
                .isThrownBy(() -> gate.addBehaviour(a))
                .withMessageContainingAll("behaviour a already belongs to", "door");
        assertThatIllegalStateException().isThrownBy(() -> door.addBehaviourAndRun(a));
        assertThat(gate.removeBehaviour(a)).isFalse();
        update();
        expect("a.update");

        a.finish();
        log.clear();
        gate.addBehaviour(a);
        assertThat(a.lifecycle()).isEqualTo(Lifecycle.NEW);
        update();
        scene.send(new Ping());
        expect("a.init", "a.attach", "BehaviourAdded gate a", "a.update");
    }

    @Test
    void anOwnerThatIsDetachedInOnInitIsNotAttachedTo() {
        Probe a = door.addBehaviourAndRun(new Probe("a").on("init", self -> door.detach()));
        expect("a.init");
        assertThat(a.lifecycle()).isEqualTo(Lifecycle.DETACHED);

        door.attach();
        expect("a.attach", "BehaviourAdded door a");
    }

    @Test
    void aCallbackMayUndoTheEditThatItIsIn() {
        running(door, new Probe("a").once("detach", self -> door.attach()));
        running(door, "b");

        door.detach();
        update();

        expect("a.detach", "a.attach", "BehaviourDetached door a", "BehaviourAdded door a", "a.update", "b.update");
    }

    @Test
    void anOwnerThatItsOwnTeardownDestroysAgainEndsEachBehaviourOnce() {
        running(door, new Probe("a").on("finish", self -> self.owner().destroy()));
        running(door, new Probe("b").on("remove", self -> log.add(self.owner().name())));

        door.destroy();

        expect(
                "a.finish",
                "b.finish",
                "b.detach",
                "b.remove",
                "door",
                "a.detach",
                "a.remove",
                "BehaviourRemoved door b",
                "BehaviourRemoved door a");
    }

    @Test
    void whatIsAddedToADyingObjectEndsWithoutACall() {
        GameObject handle = child(door, "handle");
        Probe late = new Probe("late");
        running(handle, new Probe("a").on("finish", self -> door.addBehaviourAndRun(late)));

        door.destroy();
        update();

        expect("a.finish", "a.detach", "a.remove", "BehaviourRemoved handle a");
        assertThat(late.lifecycle()).isEqualTo(Lifecycle.FINISHED);
    }

    @Test
    void aFailedInitLeavesItFinishedWithNoFurtherCall() {
        Probe a = door.addBehaviour(new Probe("a").hearing(Ping.class).failingIn("init"));
        door.addBehaviour(new Probe("b"));

        assertThatThrownBy(this::update)
                .hasMessageContainingAll("behaviour a of", "\"door\"", "failed in onInit")
                .hasRootCauseInstanceOf(ArithmeticException.class);
        expect("a.init");
        assertThat(a.lifecycle()).isEqualTo(Lifecycle.FINISHED);

        update();
        scene.send(new Ping());
        expect("b.init", "b.attach", "BehaviourAdded door b", "b.update");
    }

    @Test
    void aTeardownCompletesAndThenThrowsTheFirstFailure() {
        running(door, new Probe("a").failingIn("finish").failingIn("remove"));
        running(child(door, "handle"), new Probe("b").failingIn("detach"));

        assertThatThrownBy(door::destroy)
                .isInstanceOf(BehaviourException.class)
                .hasMessageContainingAll("behaviour a of", "\"door\"", "failed in onFinish")
                .satisfies(failure -> assertThat(failure.getSuppressed()).hasSize(2));

        expect(
                "a.finish",
                "a.detach",
                "a.remove",
                "b.finish",
                "b.detach",
                "b.remove",
                "BehaviourRemoved door a",
                "BehaviourRemoved handle b");
        assertThat(world.size()).isEqualTo(1);
    }

    @Test
    void aFailedDetachStillPutsAllToSleep() {
        Probe a = running(door, new Probe("a").failingIn("detach"));
        Probe b = running(door, "b");

        assertThatThrownBy(door::detach).hasMessageContaining("failed in onDetach");

        assertThat(List.of(a, b)).map(Probe::lifecycle).containsOnly(Lifecycle.DETACHED);
    }

    @Test
    void anErrorKeepsItsClassAndGainsTheBlame() {
        Probe a = running(door, new Probe("a").on("finish", self -> {
                    throw new AssertionError("broken");
                }));

        assertThatThrownBy(a::finish)
                .isExactlyInstanceOf(AssertionError.class)
                .satisfies(error -> assertThat(error.getSuppressed()[0]).hasMessageContaining("behaviour a of"));
    }

    @Test
    void closingTheWorldEndsAllWhileTheirOwnersCanBeRead() {
        running(door, new Probe("a").on("remove", self -> log.add(self.owner().name())));
        running(scene.stage(), "g");

        world.close();

        expect("g.finish", "g.detach", "g.remove", "a.finish", "a.detach", "a.remove", "door");
    }
}
