package dev.phalanx.bench.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.bench.report.IterationSeries.Sample;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

/** Made-up iterations of an eighth of a second. The garbage of each is its number, from 1. */
class IterationSeriesTest {
    private static final double SECONDS = 0.125;

    private static Launch run(double leastWarmUp, IntFunction<Sample> iteration) {
        IterationSeries series = new IterationSeries(leastWarmUp, 10);
        for (int number = 1; ; number++) {
            Launch launch = series.add(iteration.apply(number));
            if (launch != null) {
                return launch;
            }
        }
    }

    private static Sample quiet(int number, double cost) {
        return new Sample(cost, number, SECONDS, 0, 0);
    }

    /** The result of the five iterations that begin with the given one. */
    private static Launch timedFrom(int number, double cost) {
        return new Launch(cost, number + 2);
    }

    @Test
    void aLaunchThatIsWarmAtOnceIsTimedAfterFourIterations() {
        assertThat(run(0, number -> quiet(number, 7))).isEqualTo(timedFrom(5, 7));
    }

    @Test
    void aDeclaredWarmUpIsKept() {
        assertThat(run(2, number -> quiet(number, 7))).isEqualTo(timedFrom(17, 7));
    }

    @Test
    void aLevelTimeDoesNotCountWhileACompilerWorksThoughItHasFinishedNothing() {
        Launch launch = run(0, number -> number <= 10 ? new Sample(70, number, SECONDS, SECONDS, 0) : quiet(number, 7));
        assertThat(launch).isEqualTo(timedFrom(14, 7));
    }

    @Test
    void aTimeThatStillFallsDoesNotCount() {
        assertThat(run(0, number -> quiet(number, Math.max(7, 27 - number)))).isEqualTo(timedFrom(23, 7));
    }

    @Test
    void aCollectorThatNeverRestsIsNotTakenForTheJit() {
        Launch launch = run(0, number -> new Sample(7, number, SECONDS, SECONDS, number <= 10 ? SECONDS : 0));
        assertThat(launch).isEqualTo(timedFrom(18, 7));
    }

    @Test
    void aJitThatNeverRestsIsGivenUpOn() {
        assertThat(run(0, number -> new Sample(7, number, SECONDS, SECONDS, SECONDS)))
                .isEqualTo(timedFrom(81, 7));
    }
}
