package dev.phalanx.bench.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.bench.common.Contestant;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class InvertingTest {
    @ParameterizedTest
    @EnumSource(names = {"PHALANX", "PHALANX_THREADS", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    void everyContestantInvertsTheRowsOfOneSystem(Contestant contestant) {
        assertInverts(contestant, Matrices.seeded(1001, 1), List.of());
    }

    @ParameterizedTest
    @EnumSource(names = {"PHALANX", "PHALANX_THREADS", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    void everyContestantRunsBothSystems(Contestant contestant) {
        assertInverts(contestant, Matrices.seeded(300, 1), Matrices.seeded(200, 2));
    }

    private static void assertInverts(Contestant contestant, List<Matrix4f> first, List<Matrix4f> second) {
        List<Matrix4f> start = Stream.concat(first.stream(), second.stream()).toList();
        List<Matrix4f> expected = start.stream()
                .map(matrix -> Matrices.invertOften(Matrices.invertOften(new Matrix4f(matrix))))
                .toList();
        // An even number of inversions leaves only rounding errors to show that they were done.
        assertThat(expected).allMatch(Matrix4f::isFinite).doesNotContainAnyElementsOf(start);
        try (Inverting inverting = Inverting.of(contestant, first, second)) {
            inverting.pass();
            inverting.pass();
            assertThat(inverting.matrices()).containsExactlyInAnyOrderElementsOf(expected);
        }
    }
}
