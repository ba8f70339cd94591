package dev.phalanx.rollback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.phalanx.ecs.Difference;
import dev.phalanx.ecs.Phase;
import dev.phalanx.rollback.Arena.Moves;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;

class SelfCheckTest extends Digits {
    record Reading(int steady, long value) {}

    @Test
    void itFindsASystemThatKeepsStateInAField() {
        keepReading(new AtomicLong()::incrementAndGet);

        DesyncException desync = catchThrowableOfType(DesyncException.class, () -> advance(1));

        assertThat(desync).hasMessageContainingAll("step 0", "Reading.value", "1 against 2", "keeps state in a field");
        assertThat(desync.step()).isZero();
        assertThat(desync.differences()).containsExactly(new Difference(entity, "Reading.value", "1", "2"));
        assertThat(rollback.nextStep()).isEqualTo(world.time().stepCount()).isEqualTo(1);
    }

    @Test
    void itFindsASystemThatReadsTheWallClock() {
        keepReading(System::currentTimeMillis);

        for (int step = 0; step < 20; step++) {
            assertThatThrownBy(() -> advance(1))
                    .isInstanceOf(DesyncException.class)
                    .hasMessageContaining("Reading.value");
        }
    }

    @Test
    void itFindsASystemThatReadsTheFramesTime() {
        keepReading(() -> (long) (world.time().realDelta() * 1000));
        rollback.drive(step -> 1);
        world.update(0.017f);

        DesyncException desync = catchThrowableOfType(DesyncException.class, () -> world.update(0.025f));

        assertThat(desync).hasMessageContainingAll("step 0", "Reading.value", "17 against 25");
        assertThat(spelled()).isEqualTo("11");
    }

    @Test
    void itFindsAChangeInPlaceThatAReplayWouldUndoAndAllowsOneAfterAConfirmedStep() {
        record Gauge(int[] value) {}
        rollback.selfCheck(true);
        advance(1);
        rollback.confirm(0);
        world.set(entity, new Gauge(new int[] {1}));
        advance(2);
        world.get(entity, Gauge.class).value()[0] = 2;

        assertThatThrownBy(() -> advance(3))
                .isInstanceOf(DesyncException.class)
                .hasMessageContainingAll("between steps 1 and 2", "Gauge.value");
        assertThat(spelled()).isEqualTo("123");
    }

    @Test
    void itCanBeSwitchedOff() {
        keepReading(System::nanoTime);
        rollback.selfCheck(false);
        advance(1, 2);

        assertThat(runs).containsExactly("0", "1");
    }

    @Test
    void itIsSilentOnACleanGameAndChangesNothing() {
        Arena checked = play(true);
        Arena plain = play(false);

        assertThat(checked.world.checksum()).isEqualTo(plain.world.checksum());
        assertThat(checked.heard).isNotEmpty().isEqualTo(plain.heard);
        assertThat(checked.world.time().elapsed()).isEqualTo(plain.world.time().elapsed());
    }

    private static Arena play(boolean selfCheck) {
        Arena arena = new Arena(1);
        Random random = new Random(1);
        Rollback<Moves> steps = Rollback.of(arena.world, 5, arena::apply)
                .selfCheck(selfCheck)
                .drive(step -> new Moves(random.nextInt(3), random.nextInt(3)));
        for (int frame = 0; frame < 150; frame++) {
            arena.world.update(random.nextFloat() / 25);
            long step = steps.nextStep() - 1 - random.nextInt(4);
            switch (step > steps.confirmedStep() ? random.nextInt(8) : -1) {
                case 0 -> steps.correct(step, new Moves(2, 2));
                case 1 -> steps.confirm(step);
                case 2 -> steps.rewindTo(step);
                default -> {}
            }
        }
        return arena;
    }

    private void keepReading(LongSupplier source) {
        rollback.selfCheck(true);
        inPhase(Phase.FIXED, () -> world.set(entity, new Reading(5, source.getAsLong())));
    }
}
