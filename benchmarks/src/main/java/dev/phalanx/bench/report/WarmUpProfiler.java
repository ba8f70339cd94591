package dev.phalanx.bench.report;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;

/**
 * Runs in the launched JVM, where it feeds an {@link IterationSeries}. JMH knows only fixed numbers of iterations, so
 * it is asked for very many, and this ends them by throwing {@link Finished}.
 */
public final class WarmUpProfiler implements InternalProfiler {
    /** Takes the result to the JVM that writes the report. */
    static final class Finished extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final double cost;
        private final double garbage;

        private Finished(Launch launch) {
            cost = launch.cost();
            garbage = launch.garbage();
        }

        Launch launch() {
            return new Launch(cost, garbage);
        }
    }

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final Map<Long, Long> allocatedByThread = new HashMap<>();
    private final IterationSeries series;
    private long backgroundBefore;
    private long compilerBefore;

    /** JMH calls this with the text of {@link #options}. */
    public WarmUpProfiler(String options) {
        String[] seconds = options.split(" ", -1);
        series = new IterationSeries(Double.parseDouble(seconds[0]), Double.parseDouble(seconds[1]));
    }

    static String options(double leastWarmUpSeconds, double mostWarmUpSeconds) {
        return leastWarmUpSeconds + " " + mostWarmUpSeconds;
    }

    @Override
    public String getDescription() {
        return "Ends a launch as soon as it has been timed warm";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        backgroundBefore = backgroundNanos();
        compilerBefore = compilerNanos();
        takeAllocatedBytes();
    }

    @Override
    public List<Result<?>> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        double micros = result.getPrimaryResult().getScore();
        long passes = result.getMetadata().getAllOps();
        IterationSeries.Sample sample = new IterationSeries.Sample(
                micros,
                (double) takeAllocatedBytes() / passes,
                micros * passes / 1e6,
                (backgroundNanos() - backgroundBefore) / 1e9,
                (compilerNanos() - compilerBefore) / 1e9);
        Launch launch = series.add(sample);
        if (launch != null) {
            throw new Finished(launch);
        }
        return List.of();
    }

    /** Since the last call. JMH's own profiler would count this thread too, whose kilobytes swamp a short iteration. */
    private long takeAllocatedBytes() {
        long bytes = 0;
        for (long thread : threads.getAllThreadIds()) {
            long total = threads.getThreadAllocatedBytes(thread);
            if (total >= 0 && thread != Thread.currentThread().getId()) {
                bytes += total - allocatedByThread.getOrDefault(thread, 0L);
                allocatedByThread.put(thread, total);
            }
        }
        return bytes;
    }

    private long backgroundNanos() {
        long nanos = ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getProcessCpuTime();
        for (long thread : threads.getAllThreadIds()) {
            nanos -= threads.getThreadCpuTime(thread);
        }
        return nanos;
    }

    private static long compilerNanos() {
        return ManagementFactory.getCompilationMXBean().getTotalCompilationTime() * 1_000_000;
    }
}
