package dev.phalanx.bench.grid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.grid.Separation.Push;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SeparationTest {
    private static final int ENTITIES = 2000;

    private final Crowd crowd = new Crowd(ENTITIES);

    @ParameterizedTest
    @EnumSource(names = {"PHALANX", "PHALANX_VISITOR", "PHALANX_OUTLIER", "BARE"})
    void allGiveThePushesOfBruteForce(Contestant contestant) {
        Separation separation = GridBenchmark.of(contestant, crowd);
        separation.pass();
        separation.pass();

        List<Push> expected =
                IntStream.range(0, ENTITIES).mapToObj(this::bruteForce).toList();
        assertThat(expected).filteredOn(push -> push.x() != 0).hasSizeGreaterThan(ENTITIES * 9 / 10);
        assertThat(separation.pushes()).isEqualTo(expected);
    }

    // Sums of sixteenths are exact, so their order does not matter.
    private Push bruteForce(int entity) {
        float sumX = 0;
        float sumY = 0;
        for (int other = 0; other < ENTITIES; other++) {
            float dx = crowd.xs[entity] - crowd.xs[other];
            float dy = crowd.ys[entity] - crowd.ys[other];
            if (dx * dx + dy * dy <= Crowd.RADIUS * Crowd.RADIUS) {
                sumX += dx;
                sumY += dy;
            }
        }
        return new Push(sumX, sumY);
    }
}
