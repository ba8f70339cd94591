package dev.phalanx.engine;

import dev.phalanx.ecs.Entity;
import dev.phalanx.input.PointerSpace;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.view.Layout;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/** Leads the pointer through the letterbox and the camera to the views. */
final class PictureSpace implements PointerSpace {
    private final Renderer renderer;
    private final Vector2fc size;

    /** Whether the position that was last mapped, which is the one to be picked, is between the black bars. */
    private boolean inPicture;

    PictureSpace(Renderer renderer, Layout layout) {
        this.renderer = renderer;
        size = new Vector2f(layout.width(), layout.height());
    }

    @Override
    public void toVirtual(Vector2f position) {
        renderer.windowToVirtual(position);
    }

    @Override
    public void toWorld(Vector2f position) {
        inPicture = position.x >= 0 && position.x < size.x() && position.y >= 0 && position.y < size.y();
        renderer.virtualToWorld(position);
    }

    @Override
    public long pick(float worldX, float worldY) {
        return inPicture ? renderer.frontAt(worldX, worldY) : Entity.NONE;
    }

    @Override
    public Vector2fc virtualSize() {
        return size;
    }
}
