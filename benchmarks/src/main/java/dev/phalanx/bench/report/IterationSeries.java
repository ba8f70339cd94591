package dev.phalanx.bench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a launch is warm. A fixed warm-up would be too short for a large game, and would waste most of its time
 * on a single loop. The last {@value #TIMED} iterations count once the JIT has been idle since before they began, and
 * they are no faster than the few before them.
 */
final class IterationSeries {
    static final int TIMED = 5;
    private static final int BEFORE = 4;

    /** The share of a core that the JVM's own threads may take. JMH's bookkeeping keeps them a little busy. */
    private static final double QUIET = 0.2;

    /** A collector or a graphics driver may never rest. The JIT is then judged by what it has finished lately. */
    private static final double LATELY_SECONDS = 1.5;

    private static final double LATELY_QUIET = 0.03;
    private static final double STILL_FALLING = 0.95;

    /**
     * @param backgroundSeconds the processor time of the threads that run no Java code
     * @param compilerSeconds the time of the compilations that ended in it
     */
    record Sample(double cost, double garbage, double seconds, double backgroundSeconds, double compilerSeconds) {}

    private final List<Sample> samples = new ArrayList<>();
    private final double leastWarmUpSeconds;
    private final double mostWarmUpSeconds;

    IterationSeries(double leastWarmUpSeconds, double mostWarmUpSeconds) {
        this.leastWarmUpSeconds = leastWarmUpSeconds;
        this.mostWarmUpSeconds = mostWarmUpSeconds;
    }

    /** Adds an iteration, and returns the result if no more are needed. */
    @Nullable
    Launch add(Sample sample) {
        samples.add(sample);
        int first = samples.size() - TIMED;
        if (first < 1) {
            return null;
        }
        double warmUp = sum(samples.subList(0, first), Sample::seconds);
        List<Sample> timed = last(TIMED);
        if (warmUp < mostWarmUpSeconds && (warmUp < leastWarmUpSeconds || first < BEFORE || !isSteady(first))) {
            return null;
        }
        return new Launch(median(timed, Sample::cost), median(timed, Sample::garbage));
    }

    private boolean isSteady(int first) {
        double before = median(samples.subList(first - BEFORE, first), Sample::cost);
        return median(last(TIMED), Sample::cost) >= STILL_FALLING * before
                && (isUnder(QUIET, last(TIMED + 1), Sample::backgroundSeconds) || hasCompiledLittleLately());
    }

    private boolean hasCompiledLittleLately() {
        for (int count = TIMED + 1; count < samples.size(); count++) {
            if (sum(last(count), Sample::seconds) >= LATELY_SECONDS) {
                return isUnder(LATELY_QUIET, last(count), Sample::compilerSeconds);
            }
        }
        return false;
    }

    private List<Sample> last(int count) {
        return samples.subList(samples.size() - count, samples.size());
    }

    private static boolean isUnder(double share, List<Sample> samples, ToDoubleFunction<Sample> busy) {
        return sum(samples, busy) < share * sum(samples, Sample::seconds);
    }

    private static double sum(List<Sample> samples, ToDoubleFunction<Sample> figure) {
        return samples.stream().mapToDouble(figure).sum();
    }

    private static double median(List<Sample> samples, ToDoubleFunction<Sample> figure) {
        return Estimate.medianOf(samples.stream().map(figure::applyAsDouble).toList());
    }
}
