package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** When a system has its turn. */
class ScheduleTest {
    private final World world = new World();
    private final List<Object> log = new ArrayList<>();

    @Test
    void everyKeepsItsPeriodAndPassesTheTimeCovered() {
        world.addSystem(Phase.FIXED, context -> {
                    Time time = context.time();
                    return delta -> log.add(time.stepCount() + ":" + Math.round(delta * 60));
                })
                .every(2.5f / 60);

        IntStream.range(0, 10).forEach(i -> world.step());

        assertThat(log).containsExactly("2:3", "4:2", "7:3", "9:2");
    }

    @Test
    void aWholeNumberOfStepsNeverDrifts() {
        world.addSystem(Phase.FIXED, context -> delta -> log.add(world.time().stepCount() % 6))
                .every(0.1f);

        IntStream.range(0, 600_000).forEach(i -> world.step());

        assertThat(log).hasSize(100_000).containsOnly(5L);
    }

    @Test
    void aLongFrameGivesOneTurnAndAPauseNone() {
        world.addSystem(Phase.UPDATE, context -> log::add).every(0.1f);

        world.update(0.25f);
        world.time().setSpeed(0);
        world.update(0.25f);

        assertThat(log).containsExactly(0.25f);
        assertThatThrownBy(() -> world.schedule().systems().get(0).every(0)).hasMessageContaining("the period of");
    }

    @Test
    void aSkippedSystemMissesNothing() {
        world.addSystem(Phase.FIXED, context -> {
            World whole = context.world();
            return delta -> whole.spawn();
        });
        world.addSystem(Phase.FIXED, context -> {
                    Watch watch = context.watch(Aspect.all());
                    return delta -> log.add(watch.added().size());
                })
                .runIf(() -> world.size() % 3 == 0);

        IntStream.range(0, 7).forEach(i -> world.step());

        assertThat(log).containsExactly(3, 3);
    }

    @Test
    void aSystemMayRemoveItselfInParallelWork() {
        AtomicReference<SystemHandle> self = new AtomicReference<>();
        self.set(world.addSystem(Phase.FIXED, context -> delta -> {
            log.add("ran");
            self.get().remove();
        }));

        world.step();
        world.step();

        assertThat(log).containsExactly("ran");
        assertThat(world.schedule().systems()).isEmpty();
    }

    @Test
    void theScheduleListsSystemsInOrderAndTimesThemWhenAsked() {
        class Draw implements EntitySystem {
            @Override
            public void update(float delta) {
                log.add(delta);
            }
        }
        SystemHandle draw = world.addSystem(Phase.RENDER, context -> new Draw());
        SystemHandle idle = world.addSystem(Phase.INPUT, context -> delta -> {}).setEnabled(false);
        world.update(0);
        assertThat(draw.timing().runs()).isZero();

        world.schedule().setTimed(true);
        world.update(0);
        world.update(0);

        assertThat(world.schedule().systems()).containsExactly(idle, draw);
        assertThat(draw.timing().runs()).isEqualTo(2);
        assertThat(draw.timing().total()).isGreaterThanOrEqualTo(draw.timing().last());
        assertThat(world.schedule().toString())
                .matches("INPUT +group 1 +\\(a lambda in ScheduleTest\\) \\(disabled\\)\n"
                        + "RENDER group 1 +Draw: [0-9.]+ ms");
    }

    @Test
    void failedFramesLeaveNoStepsToCatchUp() {
        SystemHandle faulty = world.addSystem(Phase.INPUT, context -> delta -> {
            throw new AssertionError("boom");
        });
        for (int frame = 0; frame < 100; frame++) {
            assertThat(catchThrowable(() -> world.update(1 / 60f)).getSuppressed()[0])
                    .hasMessageContaining("ScheduleTest");
        }
        faulty.remove();

        world.update(1 / 60f);

        assertThat(world.time().stepCount()).isEqualTo(1);
    }
}
