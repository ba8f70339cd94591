package dev.phalanx.render.view;

import dev.phalanx.ecs.Codec;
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
        Set<LayerName> taken = new HashSet<>(names);
        taken.add(LayerName.DEFAULT);
        for (Layer layer : layers) {
            for (LayerName alias : layer.aliases()) {
                if (!taken.add(alias)) {
                    throw new IllegalArgumentException("\"" + alias + "\" cannot be an alias of the layer \""
                            + layer.name() + "\": it is a name of another, or its own");
                }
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

    /**
     * For {@code World.Builder.codec}: it loads a layer's {@link Layer#alias alias} as that layer, and fails a save
     * with any other name that is not in this layout. An engine's world has it already.
     */
    public Codec<LayerName, String> layerCodec() {
        return Codec.of(String.class, LayerName::name, this::presentName);
    }

    private LayerName presentName(String stored) {
        LayerName name = LayerName.of(stored);
        return Stream.concat(layers.stream(), Stream.of(Layer.OVERLAY))
                .filter(layer -> layer.name().equals(name) || layer.aliases().contains(name))
                .map(Layer::name)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no layer \"" + stored + "\" among "
                        + layers.stream().map(Layer::name).toList() + "; give the one that has its views now alias(\""
                        + stored + "\")"));
    }

    /** The most layers, the default one included. */
    public static int maxLayers() {
        return MAX_LAYERS;
    }
}
