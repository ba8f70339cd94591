package dev.phalanx.rollback;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.save.SaveFormat;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConfirmedEventsTest extends Digits {
    private final List<Integer> heard = listen(Phase.UPDATE, true);

    @Test
    void theFinalTimelinesEventsComeOnceWhenTheirStepIsConfirmed() {
        List<Integer> eager = listen(Phase.UPDATE, false);
        advance(1, 2, 3);
        assertThat(heardByNow()).isEmpty();
        rollback.correct(1, 7);

        rollback.confirm(0);
        assertThat(heardByNow()).containsExactly(1);
        rollback.confirm(1);
        rollback.confirm(0);
        rollback.confirm(1);

        assertThat(heardByNow()).containsExactly(1, 7);
        assertThat(eager).containsExactly(1, 2, 3, 7, 3);
        assertThat(rollback.confirmedStep()).isEqualTo(1);
    }

    @Test
    void aStepThatLeavesTheRingIsConfirmed() {
        advance(1, 2, 3, 4);
        rollback.correct(0, 7);
        assertThat(heardByNow()).isEmpty();

        advance(5, 6);

        assertThat(heardByNow()).containsExactly(7, 2);
        assertThat(rollback.confirmedStep()).isEqualTo(1);
    }

    @Test
    void aLoadDropsTheUnconfirmedEventsOfTheGameThatItReplaces() {
        SaveFormat format = SaveFormat.builder().type("spelled", Spelled.class).build();
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        advance(1, 2, 3);
        format.save(world, file);
        rollback.rewindTo(0);
        advance(7, 8);

        format.load(world, new ByteArrayInputStream(file.toByteArray()));
        advance(4);
        rollback.confirm(3);

        assertThat(spelled()).isEqualTo("1234");
        assertThat(heardByNow()).containsExactly(4);
    }

    @Test
    void aFixedSystemsConfirmedInboxIsNotRewound() {
        List<Integer> inSteps = listen(Phase.FIXED, true);
        advance(1, 2);
        rollback.confirm(0);
        advance(3);
        rollback.correct(1, 7);
        rollback.confirm(1);
        rollback.correct(2, 8);
        advance(4);
        rollback.correct(2, 9);
        rollback.confirm(3);
        advance(5);

        assertThat(inSteps).containsExactly(1, 7, 9, 4);
    }

    @Test
    void theEventsOfForgottenStepsNeverCome() {
        advance(1, 2, 3);
        rollback.rewindTo(2);
        Snapshot early = world.snapshot();
        advance(4, 5);
        world.restore(early);
        advance(6);

        rollback.close();

        assertThat(heardByNow()).containsExactly(1, 2, 6);
    }

    @Test
    void theSelfCheckRepeatsNone() {
        rollback.selfCheck(true);
        advance(1, 2, 3, 4, 5, 6);
        rollback.confirm(5);

        assertThat(heardByNow()).containsExactly(1, 2, 3, 4, 5, 6);
    }

    @Test
    void anEventFromOutsideAStepIsFinalAtOnce() {
        advance(1);
        world.send(new Beep(9));

        assertThat(heardByNow()).containsExactly(9);
    }

    private List<Integer> heardByNow() {
        world.update(0);
        return heard;
    }
}
