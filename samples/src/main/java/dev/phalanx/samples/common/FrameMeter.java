package dev.phalanx.samples.common;

import com.sun.management.ThreadMXBean;
import dev.phalanx.ecs.Phase;
import dev.phalanx.engine.Engine;
import dev.phalanx.render.RenderStats;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Measures an engine's frames, and keeps the figures in the window's title. */
public final class FrameMeter {
    private static final long TITLE_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    /** The figures are medians of this many last frames, which leaves out the warm-up. */
    private static final int KEPT = 120;

    private final Engine engine;
    private final String name;
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final double[] frameMillis = new double[KEPT];
    private final double[] updateMillis = new double[KEPT];
    private final double[] buildMillis = new double[KEPT];
    private final double[] garbage = new double[KEPT];
    private long started;
    private long updated;
    private long allocated;
    private int frames;
    private boolean inFrame;
    private long titled;
    private int titledFrames;

    /** Starts measuring, after the systems that the world has now. */
    public FrameMeter(Engine engine, String name) {
        this.engine = engine;
        this.name = name;
        titled = System.nanoTime();
        engine.world().extensions().onPhaseStart(Phase.INPUT, this::beginFrame);
        engine.world().addSystem(Phase.RENDER, context -> delta -> updated = System.nanoTime());
    }

    /** The bytes that a typical recent frame allocated. */
    public long garbagePerFrame() {
        return (long) median(garbage);
    }

    /** The figures as lines of text. */
    public String summary() {
        endFrame();
        RenderStats stats = engine.renderer().stats();
        return String.format(
                        Locale.ROOT,
                        "%s: %,d sprites, %,d frames %s on %s%n",
                        name,
                        views(),
                        frames,
                        engine.isOffscreen() ? "offscreen" : "in a window",
                        engine.renderer().context().driver())
                + String.format(
                        Locale.ROOT,
                        "median frame: %.2f ms, of which systems %.2f ms, cull and sort %.2f ms%n",
                        median(frameMillis),
                        median(updateMillis),
                        median(buildMillis))
                + String.format(
                        Locale.ROOT,
                        "draw calls: %d; garbage: %,d bytes a frame",
                        stats.drawCalls(),
                        garbagePerFrame());
    }

    private void beginFrame() {
        endFrame();
        started = System.nanoTime();
        allocated = threads.getCurrentThreadAllocatedBytes();
        inFrame = true;
        if (started - titled > TITLE_NANOS && frames > titledFrames && !engine.isOffscreen()) {
            long tenths = (started - titled) / (frames - titledFrames) / 100_000;
            int calls = engine.renderer().stats().drawCalls();
            engine.setTitle("Phalanx " + name + " | " + views() + " sprites | " + tenths / 10 + "." + tenths % 10
                    + " ms | " + calls + (calls == 1 ? " draw call" : " draw calls"));
            titled = started;
            titledFrames = frames;
        }
    }

    private void endFrame() {
        if (inFrame) {
            RenderStats stats = engine.renderer().stats();
            int slot = frames++ % KEPT;
            frameMillis[slot] = (System.nanoTime() - started) / 1e6;
            updateMillis[slot] = (updated - started) / 1e6;
            buildMillis[slot] = (stats.placeTime() + stats.sortTime() + stats.packTime()) * 1e3;
            garbage[slot] = (double) (threads.getCurrentThreadAllocatedBytes() - allocated);
            inFrame = false;
        }
    }

    private int views() {
        return engine.renderer().stats().views() + engine.renderer().stats().culled();
    }

    private double median(double[] values) {
        double[] recent = Arrays.copyOf(values, Math.min(frames, KEPT));
        Arrays.sort(recent);
        return recent.length == 0 ? 0 : recent[recent.length / 2];
    }
}
