package dev.phalanx.engine.internal.ui;

import dev.phalanx.ecs.Transient;
import dev.phalanx.ecs.World;
import dev.phalanx.input.Input;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.LayerName;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.SortOrder;
import java.util.Objects;

/** What elements need of their engine, as a resource of its world. */
@Transient
public final class UiContext {
    final Input input;
    public final Renderer renderer;
    final TieBreaker tieBreaker = new TieBreaker();

    private final Layout layout;
    private int shown;

    public UiContext(Input input, Renderer renderer, Layout layout) {
        this.input = input;
        this.renderer = renderer;
        this.layout = layout;
    }

    public static UiContext of(World world) {
        UiContext ui = world.findResource(UiContext.class);
        if (ui == null) {
            throw new IllegalStateException(
                    "labels, buttons, bars and boxes need an engine; mount them in engine.widgets()");
        }
        return ui;
    }

    /** A receiver's priority above all that were given before, and above any that a game is likely to use. */
    int nextPriority() {
        return (1 << 30) + ++shown;
    }

    SortOrder orderOf(LayerName name) {
        SortOrder order = layout.sortOrder();
        for (Layer layer : layout.layers()) {
            if (layer.name().equals(name)) {
                order = Objects.requireNonNullElse(layer.order(), order);
            }
        }
        return order;
    }
}
