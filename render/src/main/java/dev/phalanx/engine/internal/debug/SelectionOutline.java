package dev.phalanx.engine.internal.debug;

import dev.phalanx.render.Renderer;
import dev.phalanx.render.view.Bounds;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.StrokeStyle;
import dev.phalanx.spatial.Transform;
import dev.phalanx.widget.Output;
import dev.phalanx.widget.Widget;
import java.util.Optional;
import org.joml.Vector2f;

/** Frames the inspected entity's views. Its state is their box, in the dots of the panel whose child it is. */
final class SelectionOutline extends Widget<Long, Optional<Bounds>> {
    private static final int COLOR = 0xFFD040FF;

    private final Renderer renderer;
    private final PanelArea area;

    SelectionOutline(Renderer renderer, PanelArea area) {
        super(Optional.empty());
        this.renderer = renderer;
        this.area = area;
    }

    @Override
    protected void update(float delta, Long inspected) {
        Bounds box = scene().world().isAlive(inspected) ? renderer.bounds(inspected) : null;
        setState(Optional.ofNullable(box).map(this::inDots));
    }

    @Override
    protected void render(float delta, Long inspected, Output out) {
        Bounds box = state().orElse(null);
        if (box != null && Float.isFinite(box.width() + box.height())) {
            float y = (box.minY() + box.maxY()) / 2;
            out.set(Transform.at((box.minX() + box.maxX()) / 2, y));
            out.set(Shape.rect(box.width(), box.height())
                    .withFill(0)
                    .withStroke(COLOR, 1, StrokeStyle.OUTSIDE)
                    .withLayer(Layer.OVERLAY.name().name())
                    // Behind the panel, which is sorted by its top edge.
                    .withSortOffset(0, -Math.abs(2 * y * area.dot()) - 1));
        }
    }

    private Bounds inDots(Bounds box) {
        return corner(box.minX(), box.minY())
                .union(corner(box.maxX(), box.minY()))
                .union(corner(box.minX(), box.maxY()))
                .union(corner(box.maxX(), box.maxY()));
    }

    private Bounds corner(float worldX, float worldY) {
        Vector2f at = renderer.worldToVirtual(new Vector2f(worldX, worldY))
                .sub(area.left(), 0)
                .div(area.dot());
        return new Bounds(at.x, at.y, at.x, at.y);
    }
}
