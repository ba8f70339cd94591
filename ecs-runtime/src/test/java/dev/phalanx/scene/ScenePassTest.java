package dev.phalanx.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.SystemException;
import dev.phalanx.ecs.SystemHandle;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The order of a pass, fixed frequencies and delayed tasks. */
class ScenePassTest extends SceneFixture {
    private final GameObject first = object("first");
    private final GameObject second = object("second");

    @Test
    void theStageComesFirstThenParentsThenChildrenAsAttached() {
        GameObject elder = child(first, "elder");
        GameObject middle = child(first, "middle");
        GameObject younger = child(first, "younger");
        younger.addBehaviour(new Probe("y"));
        child(elder, "grandchild").addBehaviour(new Probe("g"));
        middle.addBehaviour(new Probe("m"));
        first.addBehaviour(new Probe("p1"));
        first.addBehaviour(new Probe("p2"));
        scene.addGlobalBehaviour(new Probe("s"));

        update();
        assertThat(log)
                .filteredOn(call -> call.endsWith("init"))
                .containsExactly("s.init", "p1.init", "p2.init", "g.init", "m.init", "y.init");
        log.clear();

        second.addChild(elder);
        first.addChild(elder);
        update();
        expect("s.update", "p1.update", "p2.update", "m.update", "y.update", "g.update");
    }

    @Test
    void rootsGoInTheOrderThatTheirSubtreesFirstGotABehaviour() {
        Probe early = running(child(second, "below"), "early");
        running(first, "a");
        running(second, "b");
        update();
        expect("b.update", "early.update", "a.update");

        second.findBehaviour("b").finish();
        early.finish();
        update();
        running(second, "again");
        update();
        expect("again.update", "a.update");
    }

    @Test
    void adoptingAnObjectWhoseBehavioursHaveGoneGivesARootNoPlace() {
        GameObject spent = object("spent");
        running(spent, "gone").finish();
        first.addChild(spent);
        running(second, "b");
        running(first, "a");

        update();

        expect("b.update", "a.update");
    }

    @Test
    void theOrderHoldsWhileAFewOfManyComeAndGo() {
        Random random = new Random(1);
        List<Probe> expected = new ArrayList<>();
        for (int frame = 0; frame < 400; frame++) {
            GameObject root = object("root");
            for (GameObject owner : List.of(root, child(root, "child"))) {
                expected.add(owner.addBehaviour(new Probe("p" + frame + owner.name())));
                expected.get(expected.size() - 1).fixedFrequency(8);
            }
            while (expected.size() > 40) {
                expected.remove(random.nextInt(expected.size())).finish();
            }
            world.step();
            log.clear();

            update();

            assertThat(log)
                    .isEqualTo(Stream.of(".fixed(0.125)", ".fixed(0.125)", ".update")
                            .flatMap(call -> expected.stream().map(probe -> probe.name() + call))
                            .toList());
        }
    }

    @Test
    void whatAnOnInitQueuesStartsWithTheNextPass() {
        first.addBehaviour(new Probe("a").on("init", self -> first.addBehaviour(new Probe("b"))));

        world.step();
        expect("a.init", "a.attach");
        world.step();
        expect("b.init", "b.attach");
    }

    @Test
    void aBehaviourThatEndsItselfAndThenFailsIsStillNamed() {
        running(first, "a").on("update", Probe::finish).failingIn("update");

        assertThatThrownBy(this::update).hasMessageContainingAll("behaviour a of", "\"first\"");
    }

    @Test
    void whatIsAddedDuringAPassWaitsForTheNext() {
        running(first, "a").once("update", self -> {
            second.addBehaviour(new Probe("queued"));
            second.addBehaviourAndRun(new Probe("now"));
        });

        update();
        expect("a.update", "now.init", "now.attach", "now.update(0.0)");

        update();
        expect("queued.init", "queued.attach", "a.update", "queued.update", "now.update");
    }

    @Test
    void aPassRunsOnceThoseThatWereRunningAndStillAre() {
        GameObject sleeper = object("sleeper");
        GameObject blinker = object("blinker");
        Probe a = running(first, "a");
        Probe ended = running(second, "ended");
        running(sleeper, "woken");
        running(blinker, "blinked");
        sleeper.detach();
        a.once("update", self -> {
            ended.finish();
            second.addBehaviourAndRun(ended);
            sleeper.attach();
            blinker.detach();
            blinker.attach();
            blinker.addChild(first);
            log.clear();
        });

        update();
        expect("blinked.update");

        update();
        expect("ended.update", "woken.update", "blinked.update", "a.update");
    }

    @Test
    void aBehaviourThatDestroysItsOwnerCanStillNameIt() {
        running(first, "a").on("update", self -> {
            self.owner().destroy();
            log.add("alive " + self.owner().isAlive());
        });
        running(second, "b");

        update();

        expect("a.update", "a.finish", "a.detach", "a.remove", "alive false", "b.update");
    }

    @Test
    void aFailedUpdateEndsThePassAndTheNextIsWhole() {
        running(first, "a").failingIn("update");
        running(second, "b");
        scene.callWithDelay(0, () -> log.add("task"));

        assertThatThrownBy(this::update)
                .isInstanceOf(SystemException.class)
                .hasMessageContainingAll("behaviour a of", "\"first\"", "failed in onUpdate")
                .hasRootCauseMessage("a in update");
        expect("a.update");

        update();
        expect("a.update", "b.update", "task");
    }

    @Test
    void installingAddsTwoSystemsThatOthersCanBeOrderedBy() {
        assertThat(world.schedule().systems()).map(SystemHandle::phase).containsExactly(Phase.FIXED, Phase.UPDATE);
        assertThatIllegalStateException().isThrownBy(() -> Scene.install(world)).withMessageContaining("already");
        assertThat(world.resource(Scene.class)).isSameAs(scene);
        running(first, "a");
        world.addSystem(Phase.UPDATE, context -> delta -> log.add("after"));
        world.addSystem(Phase.UPDATE, context -> delta -> log.add("before")).before(Scene.UpdatePass.class);

        update();

        assertThat(log).containsSubsequence("before", "a.update").containsSubsequence("a.update", "after");
    }

    @Test
    void onlyThoseWithAFrequencyGetFixedUpdates() {
        running(first, "plain");
        running(second, "fast").fixedFrequency(16);
        running(second, "slow").fixedFrequency(4);

        update();

        expect(
                "fast.fixed(0.0625)",
                "fast.fixed(0.0625)",
                "fast.fixed(0.0625)",
                "fast.fixed(0.0625)",
                "slow.fixed(0.25)",
                "plain.update",
                "fast.update",
                "slow.update");
    }

    @Test
    void aPeriodCountsOnlyTheTimeSpentRunning() {
        running(first, "a").fixedFrequency(2);
        update();
        first.detach();
        update();
        update();
        first.attach();
        world.step();
        expect("a.update", "a.detach", "a.attach");

        world.step();
        expect("a.fixed(0.5)");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 50, 60, 144})
    void aFrequencyDoesNotDriftInAnHour(int hz) {
        World usual = new World();
        long[] calls = {0};
        Scene.install(usual)
                .addGlobalBehaviour(new Behaviour() {
                    @Override
                    protected void onFixedUpdate(float delta) {
                        calls[0]++;
                    }
                })
                .fixedFrequency(hz);

        for (long step = 1; step <= 60 * 3600; step++) {
            usual.step();
            if (calls[0] != step * hz / 60) {
                assertThat(calls[0]).as("after step %d", step).isEqualTo(step * hz / 60);
            }
        }
        assertThat(calls[0]).isEqualTo(3600L * hz);
    }

    @Test
    void aNewFrequencyStartsANewPeriodEvenFromTheCallback() {
        float[] hz = {1e6f};
        running(first, "a").on("fixed", self -> self.fixedFrequency(--hz[0])).fixedFrequency(hz[0]);

        world.step();

        assertThat(log).hasSize(1);
    }

    @Test
    void badTimesAreRefused() {
        Probe a = new Probe("a");
        for (float bad : new float[] {-1, Float.NaN}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> a.fixedFrequency(bad))
                    .withMessageContaining("frequency of a is " + bad);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> scene.callWithDelay(bad, () -> {}))
                    .withMessageContaining("delay is " + bad);
        }
        assertThatIllegalArgumentException().isThrownBy(() -> a.fixedFrequency(0));
    }

    @Test
    void timesAreWorldTime() {
        running(first, "a");
        scene.callWithDelay(FRAME, () -> log.add("task at " + scene.time()));
        world.time().setSpeed(0.5f);

        update();
        update();

        expect("a.update(0.125)", "a.update(0.125)", "task at 0.25");
    }

    @Test
    void tasksRunAtTheEndOfAPassByDueTimeAndThenAsScheduled() {
        running(first, "a");
        scene.callWithDelay(0.5f, () -> log.add("late"));
        scene.callWithDelay(0.3f, () -> log.add("early"));
        scene.callWithDelay(0.5f, () -> log.add("late too"));
        update();
        scene.callWithDelay(0.25f, () -> log.add("last"));

        update();

        expect("a.update", "a.update", "early", "late", "late too", "last");
    }

    @Test
    void aDelayCountsThePassesThatBeginLater() {
        running(first, "a").once("update", self -> {
            scene.callWithDelay(FRAME, () -> log.add("a frame on"));
            scene.callWithDelay(0, () -> {
                log.add("at once");
                scene.callWithDelay(0, () -> log.add("its own"));
            });
        });
        running(second, "b");

        update();
        expect("a.update", "b.update", "at once");
        update();
        expect("a.update", "b.update", "its own", "a frame on");
    }

    @Test
    void framesThatAddUpToADelayInexactlyStillCoverIt() {
        scene.callWithDelay(0.3f, () -> log.add("task"));

        world.update(0.1f);
        world.update(0.1f);
        expect();
        world.update(0.1f);
        expect("task");
    }

    @Test
    void aCancelledTaskNeverRuns() {
        DelayedCall[] calls = new DelayedCall[2];
        calls[0] = scene.callWithDelay(0, () -> log.add("cancelled " + calls[1].cancel()));
        calls[1] = scene.callWithDelay(0, () -> log.add("second"));

        update();

        expect("cancelled true");
        assertThat(calls).noneMatch(DelayedCall::cancel);
    }

    @Test
    void theTasksAfterOneThatThrowsAreNotLost() {
        scene.callWithDelay(0, () -> {
            throw new ArithmeticException("task");
        });
        scene.callWithDelay(0, () -> log.add("second"));

        assertThatThrownBy(this::update).hasRootCauseMessage("task");
        update();

        expect("second");
    }
}
