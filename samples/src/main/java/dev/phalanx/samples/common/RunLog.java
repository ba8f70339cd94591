package dev.phalanx.samples.common;

import java.io.PrintWriter;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Prints a line for each minute of a timed run, or for each tenth of a short one, to show whether anything drifts. */
final class RunLog {
    private static final long MINUTE = TimeUnit.MINUTES.toNanos(1);

    private final List<GarbageCollectorMXBean> collectors = ManagementFactory.getGarbageCollectorMXBeans();
    private final PrintWriter out;
    private final long interval;
    private long lastFrame;
    private long lastLine;
    private long slowest;
    private int frames;
    private long collections;

    /** Prints the heading. All times are in nanoseconds from the start of the run. */
    RunLog(PrintWriter out, long length) {
        this.out = out;
        interval = Math.max(1, Math.min(MINUTE, length / 10));
        out.println("  time   frames   mean ms   slowest ms   heap MB   collections");
        collections = collectionsSoFar();
    }

    void frameEnded(long now) {
        frames++;
        slowest = Math.max(slowest, now - lastFrame);
        lastFrame = now;
        if (now / interval > lastLine / interval) {
            flush();
        }
    }

    /** Prints the frames that are in no line yet. */
    void flush() {
        if (frames == 0) {
            return;
        }
        long seconds = TimeUnit.NANOSECONDS.toSeconds(lastFrame);
        long collected = collectionsSoFar();
        Runtime runtime = Runtime.getRuntime();
        out.println(String.format(
                Locale.ROOT,
                "%3d:%02d %,8d %9.2f %12.2f %9.1f %13d",
                seconds / 60,
                seconds % 60,
                frames,
                (lastFrame - lastLine) / 1e6 / frames,
                slowest / 1e6,
                (runtime.totalMemory() - runtime.freeMemory()) / 1e6,
                collected - collections));
        collections = collected;
        lastLine = lastFrame;
        slowest = 0;
        frames = 0;
    }

    private long collectionsSoFar() {
        return collectors.stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionCount)
                .sum();
    }
}
