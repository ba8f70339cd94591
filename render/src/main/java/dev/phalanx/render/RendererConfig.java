package dev.phalanx.render;

import dev.phalanx.render.gl.PainterSettings;
import dev.phalanx.render.view.FilterEffect;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.SortOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The settings of a {@link Renderer}. */
public final class RendererConfig {
    private final Layout layout;
    final int background;
    final PainterSettings painter;
    final Sampling sampling;
    final boolean wholeScale;
    final boolean reloadFiles;
    final List<FilterEffect> filters;

    private RendererConfig(Builder builder) {
        List<Layer> layers = new ArrayList<>(builder.layers);
        if (builder.overlay) {
            layers.add(Layer.OVERLAY);
        }
        layout = new Layout(builder.width, builder.height, layers, builder.sortOrder);
        background = Objects.requireNonNullElse(builder.background, builder.transparent ? 0 : 0x000000FF);
        painter = new PainterSettings(builder.antialias, builder.transparent, builder.assetRoot);
        sampling = builder.sampling;
        wholeScale = builder.wholeScale;
        reloadFiles = builder.reloadFiles;
        filters = List.copyOf(builder.filters);
    }

    /** Starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** The virtual size and the layers. */
    public Layout layout() {
        return layout;
    }

    /** Whether the picture keeps its alpha. A window that shows it must then be transparent too. */
    public boolean isTransparent() {
        return painter.transparent();
    }

    /** Collects the settings. */
    public static final class Builder {
        private final List<Layer> layers = new ArrayList<>();
        private final List<FilterEffect> filters = new ArrayList<>();
        private int width = 800;
        private int height = 600;
        private @Nullable Integer background;
        private boolean transparent;
        private boolean antialias;
        private boolean overlay;
        private boolean wholeScale;
        private boolean reloadFiles = Boolean.getBoolean("phalanx.reload");
        private SortOrder sortOrder = SortOrder.BOTTOM_RIGHT;
        private Sampling sampling = Sampling.NEAREST;
        private Path assetRoot = Path.of("");

        private Builder() {}

        /** The virtual size, in which the game places things whatever the pixels; 800 x 600 by default. */
        public Builder size(int newWidth, int newHeight) {
            width = newWidth;
            height = newHeight;
            return this;
        }

        /** The colour behind all layers, as {@code 0xRRGGBBAA}; black by default. See {@link #transparent}. */
        public Builder background(int rgba) {
            background = rgba;
            return this;
        }

        /** Whether the picture keeps its alpha, premultiplied. The background is then clear unless one is given. */
        public Builder transparent(boolean on) {
            transparent = on;
            return this;
        }

        /** Whether edges are smoothed, with four samples a pixel. Otherwise a pixel is in or out by its centre. */
        public Builder antialias(boolean on) {
            antialias = on;
            return this;
        }

        /**
         * Whether the picture is enlarged by whole multiples only, so that all pixels of pixel art have one size. A
         * target that is smaller than the virtual size still shows the whole picture.
         */
        public Builder wholeScale(boolean on) {
            wholeScale = on;
            return this;
        }

        /** Adds filters after the earlier ones. */
        public Builder filters(FilterEffect... effects) {
            Arrays.stream(effects).forEach(effect -> filters.add(Objects.requireNonNull(effect, "a filter is null")));
            return this;
        }

        /** Adds layers in front of the earlier ones, back to front. */
        public Builder layers(String... names) {
            Arrays.stream(names).map(Layer::of).forEach(this::layer);
            return this;
        }

        /** Adds a layer in front of the earlier ones. */
        public Builder layer(Layer layer) {
            if (Objects.requireNonNull(layer, "the layer is null").name().equals(Layer.OVERLAY.name())) {
                throw new IllegalArgumentException("the layer \"" + layer.name() + "\" is reserved; take another name");
            }
            layers.add(layer);
            return this;
        }

        /** Whether {@link Layer#OVERLAY} comes after all other layers, as it does in an engine. */
        public Builder overlay(boolean on) {
            overlay = on;
            return this;
        }

        /** The order of layers that have none of their own; {@link SortOrder#BOTTOM_RIGHT} by default. */
        public Builder sortOrder(SortOrder order) {
            sortOrder = order;
            return this;
        }

        /** How files are read, but for those of {@link Renderer#setSampling}; {@link Sampling#NEAREST} by default. */
        public Builder sampling(Sampling mode) {
            sampling = Objects.requireNonNull(mode, "the sampling is null");
            return this;
        }

        /** Where files are looked for before the class path; the working directory by default. */
        public Builder assetRoot(Path folder) {
            assetRoot = Objects.requireNonNull(folder, "the asset root is null");
            return this;
        }

        /**
         * Whether files that change on disk are reloaded while the game runs, which is meant for development. It is off
         * unless the JVM is started with {@code -Dphalanx.reload=true}.
         */
        public Builder reloadFiles(boolean on) {
            reloadFiles = on;
            return this;
        }

        /** Checks the settings and names any that is wrong. */
        public RendererConfig build() {
            return new RendererConfig(this);
        }
    }
}
