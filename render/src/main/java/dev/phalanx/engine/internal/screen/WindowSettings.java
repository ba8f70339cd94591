package dev.phalanx.engine.internal.screen;

/** How the window, or the offscreen picture, is opened. The size is that on a desktop at 100%. */
public record WindowSettings(
        String title,
        int width,
        int height,
        boolean resizable,
        boolean fullscreen,
        boolean transparent,
        boolean vsync,
        boolean offscreen) {}
