package dev.phalanx.engine;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.World;
import dev.phalanx.render.Renderer;
import dev.phalanx.spatial.Transform;
import dev.phalanx.widget.Output;
import dev.phalanx.widget.Widget;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * The mounted debug panel, whose state is the page in sight. Presses on it become no pointer events, so they are posted
 * to it, and it finds their buttons itself.
 */
final class PanelWidget extends Widget<@Nullable Void, Box> {
    private static final float SECONDS_BETWEEN_REFRESHES = 0.25f;

    /** At a virtual position. Beside the panel, {@code view} is the entity there. */
    record Press(float x, float y, long view) {}

    record Scroll(float y, float notches) {}

    private final Renderer renderer;
    private final PanelArea area;
    private final PanelPages pages;
    private float untilRefresh;
    private float unscrolled;

    PanelWidget(World world, PanelArea area, PanelPages pages) {
        super(pages.build());
        renderer = Toolkit.of(world).renderer;
        this.area = area;
        this.pages = pages;
    }

    void refreshSoon() {
        untilRefresh = 0;
    }

    long viewAt(float virtualX, float virtualY) {
        if (area.contains(virtualX, virtualY)) {
            return Entity.NONE;
        }
        Vector2f point = renderer.virtualToWorld(new Vector2f(virtualX, virtualY));
        return renderer.frontAt(point.x, point.y);
    }

    @Override
    protected void onEvent(Object event) {
        refreshSoon();
        if (event instanceof Scroll scroll) {
            unscrolled -= 3 * scroll.notches;
            int rows = (int) unscrolled;
            unscrolled -= rows;
            pages.scrollAt(scroll.y / area.dot(), rows);
        } else if (event instanceof Press press && scene().world().isAlive(press.view)) {
            pages.reveal(press.view);
        } else if (event instanceof Press press) {
            float x = (press.x - area.left()) / area.dot();
            Arrangement.Cell cell = new Arrangement(state(), renderer).cellAt(x, press.y / area.dot());
            if (cell != null && cell.element instanceof Button button) {
                button.choice.action().run();
            } else if (cell != null && cell.element instanceof Bar) {
                pages.jump((x - cell.x) / cell.width);
            }
        }
    }

    @Override
    protected void update(float delta, @Nullable Void none) {
        untilRefresh -= delta;
        if (untilRefresh <= 0) {
            untilRefresh = SECONDS_BETWEEN_REFRESHES;
            setState(pages.build());
            requestRender();
        }
    }

    @Override
    protected void render(float delta, @Nullable Void none, Output out) {
        out.set(Transform.at(area.left(), 0).withScale(area.dot()));
        state().addTo(out, "page");
        out.child("outline", () -> new Outliner(renderer, area), pages.inspected);
    }
}
