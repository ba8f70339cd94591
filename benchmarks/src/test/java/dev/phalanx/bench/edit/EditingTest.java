package dev.phalanx.bench.edit;

import static dev.phalanx.bench.edit.Editing.BOOST;
import static dev.phalanx.bench.edit.Editing.DRAG;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.edit.Editing.Held;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EditingTest {
    /** More than two of Dominion's chunks. */
    private static final int ENTITIES = 10_000;

    private static final int PASSES = 3;

    @ParameterizedTest
    @EnumSource(names = {"PHALANX", "PHALANX_BY_QUERY", "BARE", "ARTEMIS", "ARTEMIS_POOLED", "DOMINION", "ASHLEY"})
    void everyContestantAddsAndRemovesTheComponent(Contestant contestant) {
        assertGivesAndTakes(AddRemoveBenchmark.editing(contestant, ENTITIES), x -> new Held(x, BOOST, null, false));
    }

    @ParameterizedTest
    @EnumSource(names = {"PHALANX", "BARE", "ARTEMIS", "ARTEMIS_POOLED", "DOMINION", "DOMINION_STATES", "ASHLEY"})
    void everyContestantTogglesTheMarker(Contestant contestant) {
        assertGivesAndTakes(ToggleBenchmark.editing(contestant, ENTITIES), x -> new Held(x, null, null, true));
    }

    @ParameterizedTest
    @EnumSource(names = {"PHALANX", "BARE", "ARTEMIS", "ARTEMIS_POOLED", "DOMINION", "ASHLEY"})
    void everyContestantChurnsHalfEachWayAndUndoesIt(Contestant contestant) {
        Editing editing = ChurnBenchmark.editing(contestant, ENTITIES);
        for (int pass = 0; pass < PASSES; pass++) {
            editing.edit();
            // Which half an entity falls in depends on the contestant's visiting order.
            List<Held> held = editing.held();
            assertThat(held).filteredOn(entity -> entity.boost() != null).hasSize(ENTITIES / 2);
            assertHolds(
                    editing,
                    ENTITIES / 2,
                    x -> held.get(x).boost() != null
                            ? new Held(x, BOOST, DRAG, false)
                            : new Held(x, null, null, false));
            editing.undo();
            assertHolds(editing, ENTITIES, x -> new Held(x, null, DRAG, false));
        }
    }

    private static void assertGivesAndTakes(Editing editing, IntFunction<Held> edited) {
        for (int pass = 0; pass < PASSES; pass++) {
            editing.edit();
            assertHolds(editing, ENTITIES, edited);
            editing.undo();
            assertHolds(editing, 0, x -> new Held(x, null, null, false));
        }
    }

    private static void assertHolds(Editing editing, int queried, IntFunction<Held> expected) {
        assertThat(editing.queried()).isEqualTo(queried);
        assertThat(editing.held())
                .isEqualTo(IntStream.range(0, ENTITIES).mapToObj(expected).toList());
    }
}
