package dev.phalanx.render.batch;

import dev.phalanx.ecs.Entity;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.LayerName;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The queues of all layers, found by the number of their names. */
final class LayerQueues {
    final LayerQueue[] backToFront;
    private final @Nullable LayerQueue[] byName;

    LayerQueues(Layout layout) {
        List<Layer> layers = layout.layers();
        backToFront = new LayerQueue[layers.size()];
        byName = new LayerQueue
                [layers.stream().mapToInt(layer -> layer.name().number()).max().orElseThrow() + 1];
        for (int i = 0; i < layers.size(); i++) {
            Layer layer = layers.get(i);
            backToFront[i] = new LayerQueue(layer, i, Objects.requireNonNullElse(layer.order(), layout.sortOrder()));
            byName[layer.name().number()] = backToFront[i];
        }
    }

    LayerQueue of(LayerName name, long entity) {
        LayerQueue queue = name.number() < byName.length ? byName[name.number()] : null;
        if (queue == null) {
            throw unknown(name, entity);
        }
        return queue;
    }

    private IllegalStateException unknown(LayerName name, long entity) {
        return new IllegalStateException(Entity.toString(entity) + " is in the layer \"" + name
                + "\", but the configured layers are "
                + Arrays.stream(backToFront).map(queue -> queue.layer.name()).toList());
    }
}
