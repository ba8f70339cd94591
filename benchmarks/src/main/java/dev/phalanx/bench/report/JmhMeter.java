package dev.phalanx.bench.report;

import dev.phalanx.bench.memory.MemoryBenchmark;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.BenchmarkException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.ListStatistics;

/**
 * Runs each entry in JVMs of its own. The entries take turns, so that a machine's drift falls on all alike. To save
 * time, a peer or limit that no target depends on runs only once. A single shot runs in as many JVMs a turn as its
 * benchmark asks for.
 */
public final class JmhMeter implements Meter {
    private static final double CONFIDENCE = 0.99;

    private static final int ITERATIONS = 5;

    /** What the iterations of a quick workload may take together. Starting JVMs and filling worlds comes on top. */
    private static final int QUICK_MILLIS = 12_000;

    private final boolean quick;
    private final int rounds;
    private final int warmups;
    private final int millis;
    private final PrintWriter progress;

    public JmhMeter(boolean quick, PrintWriter progress) {
        this.quick = quick;
        rounds = quick ? 1 : 3;
        warmups = quick ? 7 : 5;
        millis = quick ? 250 : 300;
        this.progress = progress;
    }

    @Override
    public String method() {
        return "JMH, " + (quick ? "" : "up to ") + rounds + " x " + ITERATIONS + " iterations of "
                + (quick ? "up to " : "") + millis + " ms after " + warmups + (quick ? "" : " or more")
                + " to warm up; errors are 99% intervals";
    }

    @Override
    public Map<Entry, Measurement> measure(Workload workload) {
        Map<Entry, List<IterationResult>> samples = new LinkedHashMap<>();
        Map<Entry, Measurement> results = new LinkedHashMap<>();
        List<Entry> running = workload.entries();
        for (int round = 1; round <= rounds; round++) {
            for (Entry entry : running) {
                progress.printf(
                        Locale.ROOT,
                        "%s, round %d of %d: %s, %,d%n",
                        workload.name(),
                        round,
                        rounds,
                        entry.label(),
                        entry.entities());
                List<IterationResult> measured = samples.computeIfAbsent(entry, key -> new ArrayList<>());
                measured.addAll(fork(workload, entry));
                results.put(entry, summarise(workload, measured));
            }
            running = new Outcome(workload, results).contenders();
        }
        return results;
    }

    private Collection<IterationResult> fork(Workload workload, Entry entry) {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(entry.heat().benchmark().getName()))
                .param("contestant", entry.contestant().name())
                .param("entities", String.valueOf(entry.entities()))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        if (workload.isTimed()) {
            options.addProfiler("gc");
        }
        if (!entry.heat().isSingleShot()) {
            TimeValue time = iterationTime(workload);
            options.warmupIterations(warmupsOf(entry))
                    .warmupTime(time)
                    .measurementIterations(ITERATIONS)
                    .measurementTime(time);
        }
        try {
            return new Runner(options.build()).runSingle().getAggregatedResult().getIterationResults();
        } catch (RunnerException e) {
            throw new Failure(workload.name() + " failed for " + entry.label() + ": " + firstCause(e), e);
        }
    }

    /** JMH hands over what a benchmark threw as a suppressed exception of its own. */
    private static Throwable firstCause(Throwable thrown) {
        if (thrown.getCause() != null) {
            return firstCause(thrown.getCause());
        }
        return thrown instanceof BenchmarkException && thrown.getSuppressed().length > 0
                ? thrown.getSuppressed()[0]
                : thrown;
    }

    /** A benchmark may ask for more, which all its contestants get, unless the run is to be quick. */
    private int warmupsOf(Entry entry) {
        Warmup own = entry.heat().benchmark().getDeclaredAnnotation(Warmup.class);
        return quick || own == null ? warmups : Math.max(warmups, own.iterations());
    }

    private TimeValue iterationTime(Workload workload) {
        int share = QUICK_MILLIS / (workload.entries().size() * (warmups + ITERATIONS));
        return TimeValue.milliseconds(quick ? Math.min(millis, share) : millis);
    }

    private static Measurement summarise(Workload workload, List<IterationResult> samples) {
        ListStatistics costs = new ListStatistics();
        ListStatistics garbage = new ListStatistics();
        for (IterationResult sample : samples) {
            var cost = workload.isTimed()
                    ? sample.getPrimaryResult()
                    : Objects.requireNonNull(sample.getSecondaryResults().get(MemoryBenchmark.COUNTER));
            costs.addValue(cost.getScore());
            // JMH leaves the figure out when nothing at all was allocated.
            var allocated = sample.getSecondaryResults().get("gc.alloc.rate.norm");
            garbage.addValue(allocated == null ? 0 : allocated.getScore());
        }
        // A world that was weighed once has no interval.
        double error = samples.size() == 1 ? 0 : costs.getMeanErrorAt(CONFIDENCE);
        return new Measurement(new Estimate(costs.getMean(), error), garbage.getPercentile(50));
    }
}
