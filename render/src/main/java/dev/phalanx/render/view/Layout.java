package dev.phalanx.render.view;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The fixed shape of a game's picture.
 *
 * @param width the virtual width
 * @param height the virtual height
 * @param layers back to front; unless it is listed, the layer {@code "default"} is put at the very back
 * @param sortOrder that of the layers that have none of their own
 */
public record Layout(int width, int height, List<Layer> layers, SortOrder sortOrder) {
    private static final int MAX_LAYERS = 64;

    /** Checks the size and the layers. */
    public Layout {
        Objects.requireNonNull(sortOrder, "the sort order is null");
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException(
                    "the size is " + width + " x " + height + ", but both must be at least 1");
        }
        Set<LayerName> names = new HashSet<>();
        for (Layer layer : layers) {
            if (!names.add(layer.name())) {
                throw new IllegalArgumentException("the layer \"" + layer.name() + "\" is listed twice");
            }
        }
        Stream<Layer> back =
                names.contains(LayerName.DEFAULT) ? Stream.empty() : Stream.of(Layer.of(LayerName.DEFAULT.name()));
        layers = Stream.concat(back, layers.stream()).toList();
        if (layers.size() > MAX_LAYERS) {
            throw new IllegalArgumentException(
                    "there are " + layers.size() + " layers, and the limit is " + MAX_LAYERS);
        }
        for (int i = 1; i < layers.size(); i++) {
            if (layers.get(i).isFiltered() && !layers.get(i - 1).isFiltered()) {
                throw new IllegalArgumentException(
                        "the layer \"" + layers.get(i).name()
                                + "\" is filtered, but in front of the unfiltered \""
                                + layers.get(i - 1).name()
                                + "\"; list the unfiltered layers last");
            }
        }
    }

    /** The most layers, the default one included. */
    public static int maxLayers() {
        return MAX_LAYERS;
    }
}
