package dev.phalanx.engine;

import dev.phalanx.ecs.Entity;
import dev.phalanx.input.MouseButton;
import dev.phalanx.input.PointerSpace;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.view.Layout;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/** Leads the pointer through the letterbox and the camera to the views, unless the debug panel is in its way. */
final class EnginePointerSpace implements PointerSpace {
    private final Renderer renderer;
    private final DebugPanel panel;
    private final Vector2fc size;
    /** The virtual position that was last mapped. */
    private final Vector2f pointer = new Vector2f();

    /** Whether the position that was last mapped, which is the one to be picked, is between the black bars. */
    private boolean inPicture;

    EnginePointerSpace(Renderer renderer, Layout layout, DebugPanel panel) {
        this.panel = panel;
        this.renderer = renderer;
        size = new Vector2f(layout.width(), layout.height());
    }

    @Override
    public void toVirtual(Vector2f position) {
        pointer.set(renderer.windowToVirtual(position));
    }

    @Override
    public void toWorld(Vector2f position) {
        inPicture = position.x >= 0 && position.x < size.x() && position.y >= 0 && position.y < size.y();
        renderer.virtualToWorld(position);
    }

    @Override
    public long pick(float worldX, float worldY) {
        return inPicture && !panel.covers(pointer.x, pointer.y) ? renderer.frontAt(worldX, worldY) : Entity.NONE;
    }

    @Override
    public Vector2fc virtualSize() {
        return size;
    }

    @Override
    public boolean takesPress(float virtualX, float virtualY, MouseButton button) {
        if (button == MouseButton.LEFT) {
            panel.press(virtualX, virtualY);
        }
        return panel.covers(virtualX, virtualY);
    }

    @Override
    public boolean takesWheel(float virtualX, float virtualY, float notches) {
        panel.scroll(virtualX, virtualY, notches);
        return panel.covers(virtualX, virtualY);
    }
}
