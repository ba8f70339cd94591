package dev.phalanx.render.pipeline.frame;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.Entity;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.LayerName;
import dev.phalanx.render.view.Layout;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The queues of all layers, found by the number of their names. */
public final class LayerQueues {
    public final LayerQueue[] backToFront;
    /** What each of them shows. */
    public final CullBox[] shown;

    /** By the number of a name: its layer's index plus one, or 0. */
    private final int[] byName;

    public LayerQueues(Layout layout) {
        List<Layer> layers = layout.layers();
        backToFront = new LayerQueue[layers.size()];
        byName = new int
                [layers.stream().mapToInt(layer -> layer.name().number()).max().orElseThrow() + 1];
        for (int i = 0; i < layers.size(); i++) {
            Layer layer = layers.get(i);
            backToFront[i] = new LayerQueue(layer, i, Objects.requireNonNullElse(layer.order(), layout.sortOrder()));
            byName[layer.name().number()] = i + 1;
        }
        shown = Arrays.stream(backToFront).map(queue -> queue.shown).toArray(CullBox[]::new);
    }

    /** Makes room for this many more quads in any layer. */
    public void reserve(int more) {
        for (LayerQueue queue : backToFront) {
            queue.reserve(more);
        }
    }

    public boolean has(LayerName name) {
        return name.number() < byName.length && byName[name.number()] != 0;
    }

    /** The index of a view's layer; the row is only for the error. */
    public int indexOf(LayerName name, Chunk chunk, int row) {
        int number = name.number();
        if (number >= byName.length || byName[number] == 0) {
            throw unknown(name, chunk.entities()[row]);
        }
        return byName[number] - 1;
    }

    /** The queue of a view's layer; the entity is only for the error. */
    public LayerQueue of(LayerName name, long entity) {
        if (!has(name)) {
            throw unknown(name, entity);
        }
        return backToFront[byName[name.number()] - 1];
    }

    private IllegalStateException unknown(LayerName name, long entity) {
        return new IllegalStateException(
                (entity == Entity.NONE ? "a quad" : Entity.toString(entity)) + " is in the layer \"" + name
                        + "\", but the configured layers are "
                        + Arrays.stream(backToFront)
                                .filter(queue -> !queue.overlay)
                                .map(queue -> queue.layer.name())
                                .toList());
    }
}
