package dev.phalanx.bench.report;

import dev.phalanx.bench.memory.MemoryBenchmark;
import dev.phalanx.bench.ordinary.OrdinarySystem;
import java.util.Collection;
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

/** Runs an entry with JMH. A benchmark that declares its own measurement keeps it, and its warm-up, in every run. */
public final class JmhMeter implements Meter {
    private static final int ITERATIONS = 5;

    /** What the iterations of a quick workload may take together. Starting JVMs and filling worlds comes on top. */
    private static final int QUICK_MILLIS = 12_000;

    private final boolean quick;
    private final int warmups;
    private final int millis;

    public JmhMeter(boolean quick) {
        this.quick = quick;
        warmups = quick ? 7 : 5;
        millis = quick ? 250 : 300;
    }

    @Override
    public String method() {
        return "a launch is the median of " + ITERATIONS + " JMH iterations of up to " + millis
                + " ms, after a warm-up";
    }

    @Override
    public Launch launch(Workload workload, Entry entry) {
        Collection<IterationResult> iterations = fork(workload, entry);
        return Launch.ofIterations(
                iterations.stream()
                        .map(iteration -> costOf(workload, iteration))
                        .toList(),
                iterations.stream().map(JmhMeter::garbageOf).toList());
    }

    private Collection<IterationResult> fork(Workload workload, Entry entry) {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(entry.heat().benchmark().getName()))
                .param("contestant", entry.contestant().name())
                .param("entities", String.valueOf(entry.entities()))
                .forks(1)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        OrdinarySystem system = entry.heat().system();
        if (system != null) {
            options.param("system", system.name());
        }
        if (workload.isTimed()) {
            options.addProfiler("gc");
        }
        if (entry.heat().benchmark().getDeclaredAnnotation(org.openjdk.jmh.annotations.Measurement.class) == null) {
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

    private static double costOf(Workload workload, IterationResult iteration) {
        var cost = workload.isTimed()
                ? iteration.getPrimaryResult()
                : Objects.requireNonNull(iteration.getSecondaryResults().get(MemoryBenchmark.COUNTER));
        return cost.getScore();
    }

    /** JMH leaves the figure out when nothing at all was allocated. */
    private static double garbageOf(IterationResult iteration) {
        var allocated = iteration.getSecondaryResults().get("gc.alloc.rate.norm");
        return allocated == null ? 0 : allocated.getScore();
    }
}
