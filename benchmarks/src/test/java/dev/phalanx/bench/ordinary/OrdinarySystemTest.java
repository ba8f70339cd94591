package dev.phalanx.bench.ordinary;

import static dev.phalanx.bench.common.Contestant.ARTEMIS;
import static dev.phalanx.bench.common.Contestant.BARE;
import static dev.phalanx.bench.common.Contestant.PHALANX;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.ordinary.common.Simulation;
import dev.phalanx.bench.ordinary.common.Versions;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OrdinarySystemTest {
    /** In an order of their own, since the contestants keep their entities in different ones. */
    private record State(List<String> entities, List<Number> totals) {}

    private record Run(Versions versions, Simulation simulation) {
        static Run of(OrdinarySystem system, Contestant contestant, int size) {
            Versions versions = system.newVersions();
            return new Run(versions, Simulation.of(contestant, versions, size));
        }

        /** No two floats print alike, so equal states have equal bits. */
        State after(int steps) {
            IntStream.range(0, steps).forEach(step -> simulation.step());
            return new State(
                    simulation.entities().stream()
                            .map(Object::toString)
                            .sorted()
                            .toList(),
                    versions.totals());
        }
    }

    @ParameterizedTest
    @EnumSource
    void allThreeVersionsGoThroughTheSameStates(OrdinarySystem system) {
        Run ours = Run.of(system, PHALANX, 1000);
        Run peer = Run.of(system, ARTEMIS, 1000);
        Run bare = Run.of(system, BARE, 1000);
        State before = bare.after(0);
        for (int steps : new int[] {1, 100, 499}) {
            State expected = bare.after(steps);
            assertThat(expected).isNotEqualTo(before);
            assertSame(ours.after(steps), expected, PHALANX);
            assertSame(peer.after(steps), expected, ARTEMIS);
            before = expected;
        }
    }

    @ParameterizedTest
    @EnumSource
    void aLongRunKeepsItsEntitiesAndItsNumbersInBounds(OrdinarySystem system) {
        Run run = Run.of(system, BARE, 200);
        int count = run.after(0).entities().size();
        State late = run.after(100_000);
        assertThat(late.entities().size()).isCloseTo(count, withinPercentage(5));
        assertThat(run.after(1)).isNotEqualTo(late);
        assertThat(run.simulation().entities().stream().flatMap(entity -> entity.values().stream()))
                .filteredOn(value -> value instanceof Float || value instanceof Double)
                .map(value -> Math.abs(((Number) value).doubleValue()))
                .allMatch(size -> size == 0 || (size > 1e-20 && size < 1e4));
    }

    @Test
    void theVillageHasSixtyKindsOfEntityAndFortySystems() {
        Run run = Run.of(OrdinarySystem.VILLAGE, PHALANX, 10_000);
        assertThat(run.simulation().entities()).hasSize(2000);
        assertThat(run.simulation().entities().stream().map(Map::keySet).distinct())
                .hasSize(60);
        assertThat(run.versions().artemis()).hasSize(40);
    }

    @Test
    void anotherContestantIsRefused() {
        assertThatThrownBy(() -> Run.of(OrdinarySystem.ORBIT, Contestant.ASHLEY, 10))
                .hasMessage("ASHLEY takes no part in ordinary");
    }

    /** Entity by entity, so that a failure prints one and not a thousand. */
    private static void assertSame(State actual, State expected, Contestant contestant) {
        assertThat(actual.totals()).as(contestant.label()).isEqualTo(expected.totals());
        assertThat(actual.entities().size())
                .as(contestant.label())
                .isEqualTo(expected.entities().size());
        for (int i = 0; i < expected.entities().size(); i++) {
            assertThat(actual.entities().get(i))
                    .as(contestant.label())
                    .isEqualTo(expected.entities().get(i));
        }
    }
}
