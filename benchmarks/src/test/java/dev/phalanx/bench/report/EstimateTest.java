package dev.phalanx.bench.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class EstimateTest {
    @Test
    void anOutlierMovesTheRangeAndNotTheMedian() {
        assertThat(of(1000, 11, 12).rounded()).isEqualTo("12.0 (11.0–1,000.0)");
        assertThat(of(4, 1, 100, 2).median()).isEqualTo(3);
        assertThat(of(2.5).rounded()).isEqualTo("2.50");
    }

    @Test
    void oneSlowValueDoesNotMoveTheMedian() {
        assertThat(Estimate.medianOf(List.of(90.0, 5.0, 7.0, 6.0, 8.0))).isEqualTo(7);
    }

    @Test
    void aRatioPairsTheLaunchesOfARound() {
        assertThat(of(10, 40, 90).over(of(1, 20, 30))).isEqualTo(of(10, 2, 3));
        assertThat(of(10).over(of(2, 20, 30))).isEqualTo(of(5));
    }

    @Test
    void theExtremesOfARoundAreAmongThoseWhoRanInIt() {
        List<Estimate> estimates = List.of(of(1), of(5, 2, 9), of(3, 4, 8));
        assertThat(Estimate.lowestOf(estimates)).isEqualTo(of(1, 2, 8));
        assertThat(Estimate.highestOf(estimates)).isEqualTo(of(5, 4, 9));
    }

    @Test
    void aGeometricMeanIsTakenInEachRound() {
        Estimate mean = Estimate.geometricMeanOf(List.of(of(1, 2), of(100, 8)));
        assertThat(mean.launches().get(0)).isCloseTo(10, within(1e-9));
        assertThat(mean.launches().get(1)).isCloseTo(4, within(1e-9));
    }

    private static Estimate of(double... launches) {
        return new Estimate(Arrays.stream(launches).boxed().toList());
    }
}
