package dev.phalanx.engine;

import dev.phalanx.ecs.World;
import dev.phalanx.engine.internal.screen.WindowSettings;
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
    final WindowSettings window;
    final int frameRateCap;

    final boolean debug;
    final LoopType loopType;
    final List<Consumer<? super World.Builder>> worldSettings;

    private EngineConfig(Builder builder) {
        renderer = builder.renderer.overlay(true).build();
        int width = Math.round(renderer.layout().width() * builder.resolution);
        int height = Math.round(renderer.layout().height() * builder.resolution);
        if (Math.min(width, height) < 1 || Math.max(width, height) > Short.MAX_VALUE) {
            throw new IllegalArgumentException("the size times the resolution of " + builder.resolution + " is " + width
                    + " x " + height + ", but each side must be from 1 to " + Short.MAX_VALUE);
        }
        boolean resizable = overridden("phalanx.resizeToScreen", builder.resizeToScreen);

        boolean transparent = renderer.isTransparent();
        // Waiting for a monitor that is slower than the steps would slow the game down.
        boolean vsync = Objects.requireNonNullElse(builder.vsync, builder.loopType != LoopType.ONE_STEP);
        window = new WindowSettings(
                builder.title, width, height, resizable, builder.fullscreen, transparent, vsync, builder.offscreen);
        frameRateCap = Display.checkedCap(builder.frameRateCap);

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
        private final RendererConfig.Builder renderer = RendererConfig.builder();
        private final List<Consumer<? super World.Builder>> worldSettings = new ArrayList<>();
        private String title = "Phalanx";
        private float resolution = 1;
        private boolean resizeToScreen;
        private boolean fullscreen;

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

        /** Short for {@link RendererConfig.Builder#size}. */
        public Builder size(int width, int height) {
            return renderer(settings -> settings.size(width, height));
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

        /** Short for {@link RendererConfig.Builder#wholeScale}. */
        public Builder wholeScale(boolean on) {
            return renderer(settings -> settings.wholeScale(on));
        }

        /** Short for {@link RendererConfig.Builder#background}. */
        public Builder background(int rgba) {
            return renderer(settings -> settings.background(rgba));
        }

        /** Whether the window takes the whole of the main monitor, in its present mode. The picture fits, centred. */
        public Builder fullscreen(boolean on) {
            fullscreen = on;
            return this;
        }

        /** Short for {@link RendererConfig.Builder#transparent}. */
        public Builder transparent(boolean on) {
            return renderer(settings -> settings.transparent(on));
        }

        /** Short for {@link RendererConfig.Builder#antialias}. */
        public Builder antialias(boolean on) {
            return renderer(settings -> settings.antialias(on));
        }

        /** Short for {@link RendererConfig.Builder#filters}. */
        public Builder filters(FilterEffect... effects) {
            return renderer(settings -> settings.filters(effects));
        }

        /** Short for {@link RendererConfig.Builder#sampling}. */
        public Builder sampling(Sampling mode) {
            return renderer(settings -> settings.sampling(mode));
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

        /** Short for {@link RendererConfig.Builder#layers}. */
        public Builder layers(String... names) {
            return renderer(settings -> settings.layers(names));
        }

        /** Short for {@link RendererConfig.Builder#layer}. */
        public Builder layer(Layer layer) {
            return renderer(settings -> settings.layer(layer));
        }

        /** Short for {@link RendererConfig.Builder#sortOrder}. */
        public Builder sortOrder(SortOrder order) {
            return renderer(settings -> settings.sortOrder(order));
        }

        /** Short for {@link RendererConfig.Builder#assetRoot}. */
        public Builder assetRoot(Path folder) {
            return renderer(settings -> settings.assetRoot(folder));
        }

        /** Short for {@link RendererConfig.Builder#reloadFiles}. */
        public Builder reloadFiles(boolean on) {
            return renderer(settings -> settings.reloadFiles(on));
        }

        /**
         * Configures the renderer, as in {@code renderer(r -> r.antialias(true))}. The layer of the overlay is always
         * there, and a transparent picture gets a transparent window where the desktop can show one.
         */
        public Builder renderer(Consumer<? super RendererConfig.Builder> setting) {
            Objects.requireNonNull(setting, "the setting is null").accept(renderer);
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
