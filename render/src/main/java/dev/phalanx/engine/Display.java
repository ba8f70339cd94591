package dev.phalanx.engine;

import dev.phalanx.engine.internal.screen.Screen;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/**
 * The monitors, full screen and the rate of frames: what a settings screen lets the player choose. Offscreen there is
 * one monitor of the picture's size, and each setting is remembered. It belongs to the engine's thread.
 */
public final class Display {
    private final Screen screen;
    private final Runnable requireUsable;
    private boolean vsync;
    private int frameRateCap;

    Display(Screen screen, EngineConfig config, Runnable requireUsable) {
        this.screen = screen;
        this.requireUsable = requireUsable;
        vsync = config.window.vsync();
        frameRateCap = config.frameRateCap;
    }

    /** The monitors that are connected now, the main one first. The list is never empty. */
    public List<Monitor> monitors() {
        requireUsable.run();
        return screen.monitors();
    }

    /** The monitor that the window fills, or else the one that holds most of it. */
    public Monitor monitor() {
        requireUsable.run();
        return screen.monitor();
    }

    /** Whether the window fills a monitor. */
    public boolean isFullscreen() {
        requireUsable.run();
        return screen.isFullscreen();
    }

    /**
     * Fills the window's {@link #monitor}, or brings the window back to its earlier place and size. The desktop may
     * take a few frames over it.
     */
    public void setFullscreen(boolean on) {
        requireUsable.run();
        screen.setFullscreen(on ? screen.monitor() : null);
    }

    /**
     * Fills a monitor, in its present mode. It is found by its name, and among namesakes by its index. If it is no
     * longer connected, the window's own {@link #monitor} stands in, so an old setting does no harm.
     */
    public void setFullscreenOn(Monitor wanted) {
        Objects.requireNonNull(wanted, "the monitor is null");
        screen.setFullscreen(monitors().stream()
                .filter(monitor -> monitor.name().equals(wanted.name()))
                .min(Comparator.comparing(monitor -> monitor.index() != wanted.index()))
                .orElseGet(screen::monitor));
    }

    /** Whether frames wait for the monitor. */
    public boolean isVsync() {
        requireUsable.run();
        return vsync;
    }

    /** Makes frames wait for the monitor, or not. The player's driver may override this. */
    public void setVsync(boolean on) {
        requireUsable.run();
        screen.setVsync(on);
        vsync = on;
    }

    /** The most frames a second, or 0 for no cap. */
    public int frameRateCap() {
        requireUsable.run();
        return frameRateCap;
    }

    /**
     * Sets the most frames a second; 0 lifts the cap. It does not hold back {@link Engine#run} with
     * {@link LoopType#ONE_STEP}, where fewer frames would mean a slower game.
     */
    public void setFrameRateCap(int framesPerSecond) {
        requireUsable.run();
        frameRateCap = checkedCap(framesPerSecond);
    }

    static int checkedCap(int framesPerSecond) {
        if (framesPerSecond < 0) {
            throw new IllegalArgumentException(
                    "the frame-rate cap is " + framesPerSecond + ", but must be positive, or 0 for none");
        }
        return framesPerSecond;
    }
}
