package dev.phalanx.engine.internal.debug;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Box;
import dev.phalanx.engine.internal.ui.ElementLayout;
import dev.phalanx.engine.internal.ui.ElementSpec;
import dev.phalanx.engine.internal.ui.ElementSpec.BarContent;
import dev.phalanx.engine.internal.ui.ElementSpec.ButtonContent;
import dev.phalanx.engine.internal.ui.UiContext;
import dev.phalanx.render.Renderer;
import dev.phalanx.spatial.Transform;
import dev.phalanx.widget.Output;
import dev.phalanx.widget.Widget;
import java.util.function.Function;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * The mounted debug panel, whose state is the page in sight. Presses on it become no pointer events, so they are posted
 * to it, and it finds their buttons itself.
 */
public final class PanelWidget extends Widget<@Nullable Void, Box> {
    private static final float SECONDS_BETWEEN_REFRESHES = 0.25f;

    /** At a virtual position. Beside the panel, {@code view} is the entity there. */
    public record Press(float x, float y, long view) {}

    public record Scroll(float y, float notches) {}

    private final Renderer renderer;
    private final PanelArea area;
    private final PanelPages pages;
    private final Function<Box, ElementSpec> specOf;
    private float untilRefresh;
    private float unscrolled;

    public PanelWidget(World world, PanelArea area, PanelPages pages, Function<Box, ElementSpec> specOf) {
        super(pages.build());
        renderer = UiContext.of(world).renderer;
        this.area = area;
        this.pages = pages;
        this.specOf = specOf;
    }

    public void refreshSoon() {
        untilRefresh = 0;
    }

    public long viewAt(float virtualX, float virtualY) {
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
            ElementLayout.Cell cell =
                    new ElementLayout(specOf.apply(state()), renderer).cellAt(x, press.y / area.dot());
            if (cell != null && cell.element.content() instanceof ButtonContent button) {
                button.action().run();
            } else if (cell != null && cell.element.content() instanceof BarContent) {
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
        out.child("outline", () -> new SelectionOutline(renderer, area), pages.inspected());
    }
}
