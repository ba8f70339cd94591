package dev.phalanx.bench.report;

import dev.phalanx.bench.memory.MemoryBenchmark;
import dev.phalanx.bench.ordinary.OrdinarySystem;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.BenchmarkException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs an entry with JMH: once if its benchmark is a single shot, and else until it has been timed warm. */
public final class JmhMeter implements Meter {
    private static final int ITERATION_MILLIS = 50;
    private static final double MOST_WARM_UP_SECONDS = 10;
    private static final double MOST_QUICK_WARM_UP_SECONDS = 1.5;

    private final boolean quick;

    public JmhMeter(boolean quick) {
        this.quick = quick;
    }

    @Override
    public String method() {
        return "a launch is the median of " + IterationSeries.TIMED + " JMH iterations of " + ITERATION_MILLIS + " ms, "
                + (quick ? "after a short warm-up" : "once the JIT is idle and the time has stopped falling");
    }

    @Override
    public Launch launch(Jvm jvm, Workload workload, Entry entry) {
        try {
            // What a launched JVM prints goes with the progress, and not between the tables.
            OutputFormat output = OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT);
            return singleShot(workload, new Runner(options(jvm, workload, entry).build(), output).runSingle());
        } catch (RunnerException e) {
            Throwable cause = firstCause(e);
            if (cause instanceof WarmUpProfiler.Finished finished) {
                return finished.launch();
            }
            throw new Failure(workload.name() + " failed for " + entry.label() + " on " + jvm.name() + ": " + cause, e);
        }
    }

    private ChainedOptionsBuilder options(Jvm jvm, Workload workload, Entry entry) {
        Class<?> benchmark = entry.heat().benchmark();
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(benchmark.getName()))
                .param("contestant", entry.contestant().name())
                .param("entities", String.valueOf(entry.entities()))
                .jvm(jvm.executable())
                .forks(1)
                .shouldFailOnError(true);
        OrdinarySystem system = entry.heat().system();
        if (system != null) {
            options.param("system", system.name());
        }
        if (List.of(benchmark.getAnnotation(BenchmarkMode.class).value()).contains(Mode.SingleShotTime)) {
            return workload.isTimed() ? options.addProfiler("gc") : options;
        }
        return options.addProfiler(WarmUpProfiler.class, warmUpOf(benchmark))
                .warmupIterations(0)
                .measurementIterations(Short.MAX_VALUE)
                .measurementTime(TimeValue.milliseconds(ITERATION_MILLIS))
                // A launch that ends early tears nothing down, so JMH must not wait for its threads.
                .jvmArgsPrepend("-Djmh.shutdownTimeout=0");
    }

    /** A benchmark may declare a warm-up, which all its contestants get at least, unless the run is to be quick. */
    private String warmUpOf(Class<?> benchmark) {
        if (quick) {
            return WarmUpProfiler.options(0, MOST_QUICK_WARM_UP_SECONDS);
        }
        Warmup own = benchmark.getDeclaredAnnotation(Warmup.class);
        double least = own == null ? 0 : own.iterations() * own.timeUnit().toMillis(own.time()) / 1e3;
        return WarmUpProfiler.options(least, Math.max(least, MOST_WARM_UP_SECONDS));
    }

    private static Launch singleShot(Workload workload, RunResult run) {
        Result<?> cost = workload.isTimed()
                ? run.getPrimaryResult()
                : Objects.requireNonNull(run.getSecondaryResults().get(MemoryBenchmark.COUNTER));
        // JMH leaves the figure out when nothing at all was allocated.
        Result<?> garbage = run.getSecondaryResults().get("gc.alloc.rate.norm");
        return new Launch(cost.getScore(), garbage == null ? 0 : garbage.getScore());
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
}
