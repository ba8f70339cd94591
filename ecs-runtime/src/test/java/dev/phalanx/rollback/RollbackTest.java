package dev.phalanx.rollback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Registration;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.SystemException;
import dev.phalanx.ecs.Transient;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RollbackTest extends Digits {
    record Mark() {}

    @Test
    void untilItIsDrivenOnlyAdvanceRunsAStep() {
        world.update(3 * STEP);
        advance(1, 2);

        assertThat(spelled()).isEqualTo("12");
        assertThat(List.of(rollback.oldestStep(), rollback.nextStep(), rollback.confirmedStep()))
                .containsExactly(0L, 2L, -1L);
        assertThat(rollback.input(1)).isEqualTo(2);
    }

    @Test
    void aStalledStepIsAskedForAgainAndItsTimeIsDropped() {
        List<Long> asked = new ArrayList<>();
        rollback.drive(step -> {
            asked.add(step);
            return asked.size() == 2 || asked.size() == 3 ? null : (Integer) asked.size();
        });

        world.update(3 * STEP);
        world.update(STEP);

        assertThat(asked).containsExactly(0L, 1L, 1L, 1L);
        assertThat(spelled()).isEqualTo("14");
    }

    @Test
    void correctionsMakeOneReplayBeforeTheNextStep() {
        advance(1, 2, 3, 4);
        rollback.correct(2, 8);
        rollback.correct(1, 7);
        rollback.correct(0, 1);
        assertThat(spelled()).isEqualTo("1234");

        advance(5);

        assertThat(spelled()).isEqualTo("17845");
        assertThat(runs).containsExactly("0", "1", "2", "3", "1r", "2r", "3r", "4");
        assertThat(world.time().elapsed()).isCloseTo(5 * STEP, within(1e-6));
    }

    @Test
    void aSecondCorrectionStartsFromTheCorrectedPast() {
        advance(1, 2, 3);
        rollback.correct(0, 7);
        rollback.catchUp();
        rollback.correct(2, 9);
        rollback.catchUp();

        assertThat(spelled()).isEqualTo("729");
    }

    @Test
    void aStalledWorldStillReplaysWhatASystemOrATaskHasCorrected() {
        advance(1, 2);
        rollback.drive(step -> null);
        world.submit(() -> rollback.correct(0, 7));
        world.addSystem(Phase.INPUT, context -> delta -> {
            rollback.correct(1, 8);
            rollback.confirm(1);
        });
        List<Integer> heard = listen(Phase.UPDATE, true);

        world.update(STEP);

        assertThat(spelled()).isEqualTo("78");
        assertThat(heard).containsExactly(7, 8);
    }

    @Test
    void aStepOlderThanTheRingIsRefusedWithBothNumbers() {
        advance(1, 2, 3, 4, 5, 6, 7);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> rollback.correct(2, 9))
                .withMessage("cannot correct step 2: the oldest step that is kept is 3; keep more than 4"
                        + " steps, or stall sooner");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> rollback.checksum(1))
                .withMessageContainingAll("step 1", "is 3");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> rollback.rewindTo(0))
                .withMessageContainingAll("step 0", "is 3");
        rollback.correct(3, 9);
        advance(8);
        assertThat(spelled()).isEqualTo("12395678");
    }

    @Test
    void aStepThatHasNotRunOrIsConfirmedIsRefused() {
        advance(1, 2);
        rollback.confirm(0);
        rollback.correct(0, 1);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> rollback.correct(2, 9))
                .withMessage("cannot correct step 2, which has not run: the next step is 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> rollback.confirm(2))
                .withMessageContaining("has not run");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> rollback.correct(0, 9))
                .withMessageContaining("up to 0 are confirmed");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> rollback.rewindTo(0))
                .withMessageContaining("up to 0 are confirmed");
    }

    @Test
    void aStepsChecksumIsTheWorldsAfterItWithAllCorrections() {
        Digits straight = new Digits() {};
        List<Long> expected = new ArrayList<>();
        for (int digit : new int[] {1, 7, 3}) {
            straight.advance(digit);
            expected.add(straight.world.checksum());
        }
        advance(1, 2, 3);
        rollback.correct(1, 7);

        assertThat(List.of(rollback.checksum(0), rollback.checksum(1), rollback.checksum(2)))
                .isEqualTo(expected);
    }

    @Test
    void rewindToGoesToBeforeAStepAndKeepsEarlierCorrections() {
        advance(1, 2, 3, 4);
        rollback.correct(0, 7);
        rollback.correct(3, 8);

        rollback.rewindTo(2);

        assertThat(spelled()).isEqualTo("72");
        assertThat(rollback.nextStep()).isEqualTo(world.time().stepCount()).isEqualTo(2);
        advance(5);
        rollback.correct(2, 6);
        rollback.rewindTo(3);
        assertThat(spelled()).isEqualTo("726");
    }

    @Test
    void aReplayGoesOnPastASystemThatThrowsAndThenThrows() {
        inPhase(Phase.FIXED, () -> {
            if (spelled().endsWith("9")) {
                throw new ArithmeticException("nine");
            }
        });
        advance(1, 2, 3);
        rollback.correct(1, 9);

        assertThatThrownBy(() -> rollback.advance(4))
                .isInstanceOf(SystemException.class)
                .hasRootCauseMessage("nine");

        assertThat(spelled()).isEqualTo("193");
        assertThatThrownBy(() -> rollback.advance(9)).hasRootCauseMessage("nine");
        rollback.correct(3, 4);
        advance(5);
        assertThat(spelled()).isEqualTo("19345");
    }

    @Test
    void aHookThatThrowsInTheRestoreDoesNotStopTheReplay() {
        inPhase(Phase.FIXED, () -> world.set(entity, new Mark()));
        world.onRemove(Mark.class, (owner, mark) -> {
            throw new ArithmeticException("hook");
        });
        advance(1, 2);
        rollback.correct(0, 7);

        assertThatThrownBy(rollback::catchUp).hasMessage("hook");

        assertThat(spelled()).isEqualTo("72");
    }

    @Transient
    static final class Voice {}

    @Test
    void aReplayWhoseSnapshotIsRefusedCanBeTriedAgain() {
        Registration hook = world.onRemove(Voice.class, (owner, voice) -> {});
        inPhase(Phase.FIXED, () -> {
            if (spelled().equals("19")) {
                world.spawn(new Voice());
            }
        });
        advance(1, 2, 3, 4);
        rollback.correct(1, 9);
        assertThatIllegalStateException().isThrownBy(rollback::catchUp).withMessageContaining("copier");

        hook.close();
        advance(5);

        assertThat(spelled()).isEqualTo("19345");
        assertThat(world.size()).isEqualTo(2);
    }

    @Test
    void afterARestoreBySomeoneElseItStartsOverFromThere() {
        advance(1);
        Snapshot early = world.snapshot();
        advance(2, 3);
        rollback.correct(0, 7);

        world.restore(early);

        assertThat(List.of(rollback.oldestStep(), rollback.nextStep(), rollback.confirmedStep()))
                .containsExactly(1L, 1L, 0L);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> rollback.correct(0, 8))
                .withMessage("cannot correct step 0: the oldest step that is kept is 1");
        advance(4, 5);
        rollback.correct(1, 6);
        world.submit(() -> world.restore(early));
        advance(8);
        assertThat(spelled()).isEqualTo("18");
    }

    @Test
    void aSourceThatMovesTheWorldIsAskedAgain() {
        advance(7, 8, 9);
        rollback.drive(step -> {
            if (step == 3) {
                rollback.rewindTo(1);
            }
            return (int) step;
        });
        world.update(STEP);
        world.update(STEP);

        assertThat(spelled()).isEqualTo("71");
    }

    @Test
    void closeReplaysAndGivesTheStepsBack() {
        advance(1, 2);
        rollback.correct(0, 7);

        rollback.close();
        rollback.close();
        world.step();
        world.update(STEP);

        assertThat(spelled()).isEqualTo("72");
        assertThat(world.time().stepCount()).isEqualTo(4);
        assertThatIllegalStateException().isThrownBy(() -> rollback.advance(1)).withMessage("this Rollback is closed");
        assertThat(Rollback.of(world, 1, (step, input) -> {}).nextStep()).isEqualTo(4);
    }

    @Test
    void closeFromATaskLosesNoCorrection() {
        List<Integer> heard = listen(Phase.UPDATE, true);
        advance(1, 2);
        rollback.correct(0, 7);
        world.submit(rollback::close);

        world.update(STEP);

        assertThat(spelled()).isEqualTo("72");
        assertThat(heard).containsExactly(7, 2);
        assertThat(world.time().stepCount()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({"0, false, 9", "2, false, 119", "2, true, 179", "8, false, 111111119"})
    void closeFromATaskThatAdvanceRunsWaitsForThatStep(int before, boolean corrected, String expected) {
        for (int step = 0; step < before; step++) {
            rollback.advance(1);
        }
        if (corrected) {
            rollback.correct(1, 7);
        }
        world.submit(rollback::close);

        rollback.advance(9);
        world.step();

        assertThat(spelled()).isEqualTo(expected);
        assertThat(world.time().stepCount()).isEqualTo(before + 2);
    }

    @Test
    void itMayBeClosedByItsSourceOrAfterItsWorld() {
        rollback.drive(step -> {
            rollback.close();
            return 1;
        });
        world.update(2 * STEP);
        assertThat(spelled()).isEmpty();
        assertThat(world.time().stepCount()).isEqualTo(2);

        Rollback<Integer> second = Rollback.of(world, 2, (step, input) -> {});
        second.advance(1);
        second.correct(2, 5);
        world.close();
        second.close();
        assertThatIllegalStateException().isThrownBy(second::nextStep).withMessageContaining("closed");
    }

    @Test
    void insideAStepItOnlyAnswersQuestions() {
        List<Runnable> calls = List.of(
                () -> rollback.advance(1),
                () -> rollback.correct(0, 9),
                () -> rollback.confirm(0),
                () -> rollback.checksum(0),
                () -> rollback.rewindTo(world.time().stepCount()),
                rollback::catchUp,
                rollback::close);
        List<Integer> inputs = new ArrayList<>();
        inPhase(Phase.FIXED, () -> {
            inputs.add(rollback.input(world.time().stepCount()));
            calls.forEach(call -> assertThatIllegalStateException()
                    .isThrownBy(call::run)
                    .withMessageContaining("inside one of its own steps"));
        });

        advance(1, 2);
        rollback.correct(0, 7);
        advance(3);

        assertThat(inputs).containsExactly(1, 2, 7, 2, 3);
        assertThat(spelled()).isEqualTo("723");
    }

    @Test
    void misuseIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rollback.of(new World(), 0, (step, input) -> {}))
                .withMessageContaining("at least 1 step, not 0");
        assertThatIllegalStateException()
                .isThrownBy(() -> Rollback.of(world, 1, (step, input) -> {}))
                .withMessageContaining("already");
        assertThatNullPointerException()
                .isThrownBy(() -> rollback.advance(null))
                .withMessage("the input is null");
        assertThatIllegalStateException().isThrownBy(world::step).withMessageContaining("not world.step");
        assertThat(world.time().stepCount()).isZero();
        assertThat(world.time().elapsed()).isZero();
        inPhase(Phase.UPDATE, () -> rollback.advance(1));
        assertThatThrownBy(() -> world.update(0)).hasMessageContaining("advance cannot run inside a system");
        assertThat(spelled()).isEmpty();
    }
}
