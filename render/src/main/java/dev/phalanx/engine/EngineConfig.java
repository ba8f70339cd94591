package dev.phalanx.engine;

import dev.phalanx.ecs.World;
import dev.phalanx.render.RendererConfig;
import dev.phalanx.render.Sampling;
import dev.phalanx.render.view.FilterEffect;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.LayerName;
import dev.phalanx.render.view.SortOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The settings of an {@link Engine}. */
public final class EngineConfig {
    final RendererConfig renderer;
    final String title;
    final int windowWidth;
    final int windowHeight;
    final boolean resizeToScreen;
    final boolean fullscreen;
    final boolean transparent;
    final boolean vsync;
    final int frameRateCap;
    final boolean offscreen;
    final boolean debug;
    final LoopType loopType;
    final List<Consumer<? super World.Builder>> worldSettings;

    private EngineConfig(Builder builder) {
        renderer = builder.renderer.build();
        title = builder.title;
        windowWidth = Math.round(renderer.layout().width() * builder.resolution);
        windowHeight = Math.round(renderer.layout().height() * builder.resolution);
        if (Math.min(windowWidth, windowHeight) < 1 || Math.max(windowWidth, windowHeight) > Short.MAX_VALUE) {
            throw new IllegalArgumentException("the size times the resolution of " + builder.resolution + " is "
                    + windowWidth + " x " + windowHeight + ", but each side must be from 1 to " + Short.MAX_VALUE);
        }
        resizeToScreen = overridden("phalanx.resizeToScreen", builder.resizeToScreen);
        fullscreen = builder.fullscreen;
        transparent = builder.transparent;
        // Waiting for a monitor that is slower than the steps would slow the game down.
        vsync = Objects.requireNonNullElse(builder.vsync, builder.loopType != LoopType.ONE_STEP);
        frameRateCap = Display.checkedCap(builder.frameRateCap);
        offscreen = builder.offscreen;
        debug = overridden("phalanx.debug", builder.debug);
        loopType = builder.loopType;
        worldSettings = List.copyOf(builder.worldSettings);
        // Tried now, so that a bad value is named by build and not by open.
        worldBuilder();
    }

    /** Starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    World.Builder worldBuilder() {
        World.Builder builder =
                World.builder().codec(LayerName.class, renderer.layout().layerCodec());
        worldSettings.forEach(setting -> setting.accept(builder));
        // A step may be longer than the longest frame that otherwise counts.
        return loopType == LoopType.ONE_STEP ? builder.maxDelta(Float.MAX_VALUE) : builder;
    }

    private static boolean overridden(String property, boolean configured) {
        String value = System.getProperty(property, String.valueOf(configured));
        return switch (value.toLowerCase(Locale.ROOT)) {
            case "true", "" -> true;
            case "false" -> false;
            default ->
                throw new IllegalArgumentException(
                        "-D" + property + " is \"" + value + "\", but must be true or false");
        };
    }

    /** Collects the settings. */
    public static final class Builder {
        private final RendererConfig.Builder renderer = RendererConfig.builder().overlay(true);
        private final List<Consumer<? super World.Builder>> worldSettings = new ArrayList<>();
        private String title = "Phalanx";
        private float resolution = 1;
        private boolean resizeToScreen;
        private boolean fullscreen;
        private boolean transparent;
        private @Nullable Boolean vsync;
        private int frameRateCap;
        private boolean offscreen;
        private boolean debug;
        private LoopType loopType = LoopType.VARIABLE;

        private Builder() {}

        /** The window's title; "Phalanx" by default. */
        public Builder title(String text) {
            title = Objects.requireNonNull(text, "the title is null");
            return this;
        }

        /** The virtual size, in which the game places things whatever the pixels; 800 x 600 by default. */
        public Builder size(int width, int height) {
            renderer.size(width, height);
            return this;
        }

        /** The window or offscreen picture is the virtual size times this; 1 by default. See {@link Engine#resize}. */
        public Builder resolution(float factor) {
            resolution = factor;
            return this;
        }

        /** Whether the player can resize the window. The picture then fits, centred, between black bars. */
        public Builder resizeToScreen(boolean resizable) {
            resizeToScreen = resizable;
            return this;
        }

        /**
         * Whether the picture is enlarged by whole multiples only, between wider bars, so that all pixels of pixel art
         * have one size. A window that is smaller than the virtual size still shows the whole picture.
         */
        public Builder wholeScale(boolean on) {
            renderer.wholeScale(on);
            return this;
        }

        /** The colour behind all layers, as {@code 0xRRGGBBAA}; black by default. See {@link #transparent}. */
        public Builder background(int rgba) {
            renderer.background(rgba);
            return this;
        }

        /** Whether the window takes the whole of the main monitor, in its present mode. The picture fits, centred. */
        public Builder fullscreen(boolean on) {
            fullscreen = on;
            return this;
        }

        /**
         * Whether screenshots keep their alpha, and the window too where the desktop can show that. The background is
         * then clear unless one is given.
         */
        public Builder transparent(boolean on) {
            transparent = on;
            renderer.transparent(on);
            return this;
        }

        /** Whether edges are smoothed, with four samples a pixel. Otherwise a pixel is in or out by its centre. */
        public Builder antialias(boolean on) {
            renderer.antialias(on);
            return this;
        }

        /** Adds filters after the earlier ones. */
        public Builder filters(FilterEffect... effects) {
            renderer.filters(effects);
            return this;
        }

        /** How images are read; {@link Sampling#NEAREST} by default. */
        public Builder sampling(Sampling mode) {
            renderer.sampling(mode);
            return this;
        }

        /** Whether frames wait for the monitor; by default they do, except with {@link LoopType#ONE_STEP}. */
        public Builder vsync(boolean on) {
            vsync = on;
            return this;
        }

        /** The most frames a second; 0, for no cap, by default. See {@link Display#setFrameRateCap}. */
        public Builder frameRateCap(int framesPerSecond) {
            frameRateCap = framesPerSecond;
            return this;
        }

        /** How {@link Engine#run} measures frames; {@link LoopType#VARIABLE} by default. */
        public Builder loopType(LoopType type) {
            loopType = Objects.requireNonNull(type, "the loop type is null");
            return this;
        }

        /** Configures the world, as in {@code world(w -> w.fixedStep(1 / 30f).seed(7))}. */
        public Builder world(Consumer<? super World.Builder> setting) {
            worldSettings.add(Objects.requireNonNull(setting, "the setting is null"));
            return this;
        }

        /** Adds layers in front of the earlier ones, back to front. */
        public Builder layers(String... names) {
            renderer.layers(names);
            return this;
        }

        /** Adds a layer in front of the earlier ones. */
        public Builder layer(Layer layer) {
            renderer.layer(layer);
            return this;
        }

        /** The order of layers that have none of their own; {@link SortOrder#BOTTOM_RIGHT} by default. */
        public Builder sortOrder(SortOrder order) {
            renderer.sortOrder(order);
            return this;
        }

        /** Where files are looked for before the class path; the working directory by default. */
        public Builder assetRoot(Path folder) {
            renderer.assetRoot(folder);
            return this;
        }

        /** Whether to show no window. With no display, none is shown anyway. */
        public Builder offscreen(boolean hidden) {
            offscreen = hidden;
            return this;
        }

        /** Whether the debug panel is shown at first. {@code -Dphalanx.debug} overrides it. */
        public Builder debug(boolean shown) {
            debug = shown;
            return this;
        }

        /** Checks the settings and names any that is wrong. */
        public EngineConfig build() {
            return new EngineConfig(this);
        }
    }
}
