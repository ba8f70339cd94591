package dev.phalanx.bench.report;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.ListStatistics;

/** Runs each entry in JVMs of its own. The entries take turns, so that a machine's drift falls on all alike. */
public final class JmhMeter implements Meter {
    private static final double CONFIDENCE = 0.99;

    private final int rounds;
    private final int warmups;
    private final int iterations;
    private final int millis;
    private final PrintWriter progress;

    public JmhMeter(boolean quick, PrintWriter progress) {
        rounds = quick ? 1 : 3;
        warmups = quick ? 7 : 5;
        iterations = 5;
        millis = quick ? 250 : 700;
        this.progress = progress;
    }

    @Override
    public String method() {
        return "JMH, " + rounds + " x " + iterations + " iterations of " + millis + " ms after " + warmups
                + " to warm up; errors are 99% intervals";
    }

    @Override
    public Map<Entry, Measurement> measure(Workload workload) {
        Map<Entry, List<IterationResult>> samples = new LinkedHashMap<>();
        int done = 0;
        for (int round = 0; round < rounds; round++) {
            for (Entry entry : workload.entries()) {
                progress.printf(
                        Locale.ROOT,
                        "%s %d/%d: %s, %,d%n",
                        workload.name(),
                        ++done,
                        rounds * workload.entries().size(),
                        entry.contestant().label(),
                        entry.entities());
                samples.computeIfAbsent(entry, key -> new ArrayList<>()).addAll(fork(workload, entry));
            }
        }
        Map<Entry, Measurement> results = new LinkedHashMap<>();
        samples.forEach((entry, measured) -> results.put(entry, summarise(measured)));
        return results;
    }

    private Collection<IterationResult> fork(Workload workload, Entry entry) {
        Options options = new OptionsBuilder()
                .include(Pattern.quote(workload.benchmark().getName()))
                .param("contestant", entry.contestant().name())
                .param("entities", String.valueOf(entry.entities()))
                .forks(1)
                .warmupIterations(warmups)
                .warmupTime(TimeValue.milliseconds(millis))
                .measurementIterations(iterations)
                .measurementTime(TimeValue.milliseconds(millis))
                .addProfiler("gc")
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        try {
            return new Runner(options).runSingle().getAggregatedResult().getIterationResults();
        } catch (RunnerException e) {
            throw new IllegalStateException(workload.name() + " failed for " + entry, e);
        }
    }

    private static Measurement summarise(List<IterationResult> samples) {
        ListStatistics times = new ListStatistics();
        ListStatistics garbage = new ListStatistics();
        for (IterationResult sample : samples) {
            times.addValue(sample.getPrimaryResult().getScore());
            // JMH leaves the figure out when nothing at all was allocated.
            var allocated = sample.getSecondaryResults().get("gc.alloc.rate.norm");
            garbage.addValue(allocated == null ? 0 : allocated.getScore());
        }
        return new Measurement(
                new Estimate(times.getMean(), times.getMeanErrorAt(CONFIDENCE)), garbage.getPercentile(50));
    }
}
