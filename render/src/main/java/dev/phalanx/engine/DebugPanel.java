package dev.phalanx.engine;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.internal.debug.EntityTree;
import dev.phalanx.engine.internal.debug.MessageLog;
import dev.phalanx.engine.internal.debug.PanelArea;
import dev.phalanx.engine.internal.debug.PanelPages;
import dev.phalanx.engine.internal.debug.PanelTexts;
import dev.phalanx.engine.internal.debug.PanelWidget;
import dev.phalanx.render.RenderContext;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.view.Layout;
import dev.phalanx.scene.Scene;
import dev.phalanx.widget.Root;
import dev.phalanx.widget.Widgets;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A panel over the game that shows its entities, messages, systems and frame statistics. It only reads the world, and
 * while it is hidden it neither records nor measures.
 */
public final class DebugPanel {
    private final World world;
    private final Widgets widgets;
    private final Renderer renderer;
    private final Layout layout;
    /** The factor by which a dense monitor has enlarged the window. */
    private final float density;

    private final MessageLog messages;
    private final PanelPages pages;
    private @Nullable PanelWidget widget;
    private @Nullable Root<?> root;
    private boolean shown;
    private boolean wasTimed;

    DebugPanel(Scene scene, Renderer renderer, EngineConfig config, LongPredicate isGamepad) {
        world = scene.world();
        widgets = Widgets.install(scene);
        this.renderer = renderer;
        layout = config.renderer.layout();
        density = config.window.fullscreen()
                ? 1
                : Math.max(1, (float) renderer.context().pixelHeight() / config.window.height());
        messages = new MessageLog(world);
        EntityTree tree = new EntityTree(world, top -> isGamepad.test(top) || (root != null && root.entity() == top));
        pages = new PanelPages(presentArea(), tree, messages, new PanelTexts(scene, renderer.stats()), this::hide);
    }

    /** Shows it from the next picture on, and starts to record messages and to time systems. */
    public void show() {
        if (!shown) {
            messages.start();
            wasTimed = world.schedule().isTimed();
            world.schedule().setTimed(true);
            shown = true;
        }
    }

    /** Hides it, and forgets the messages. */
    public void hide() {
        if (shown) {
            messages.stop();
            world.schedule().setTimed(wasTimed);
            shown = false;
        }
    }

    /** Whether it is shown. */
    public boolean isShown() {
        return shown;
    }

    /** Shows the panel, with this entity's row in sight and its details below. Throws if the entity is not alive. */
    public void inspect(long entity) {
        if (!world.isAlive(entity)) {
            throw new IllegalArgumentException(Entity.toString(entity) + " is not alive, so it cannot be inspected");
        }
        show();
        pages.reveal(entity);
        if (widget != null) {
            widget.refreshSoon();
        }
    }

    /** The entity that is being inspected, or {@link Entity#NONE}: also once it has been destroyed. */
    public long inspected() {
        return world.isAlive(pages.inspected()) ? pages.inspected() : Entity.NONE;
    }

    boolean covers(float virtualX, float virtualY) {
        return shown && pages.area().contains(virtualX, virtualY);
    }

    void press(float virtualX, float virtualY) {
        if (shown && widget != null) {
            widget.post(new PanelWidget.Press(virtualX, virtualY, widget.viewAt(virtualX, virtualY)));
        }
    }

    void scroll(float virtualX, float virtualY, float notches) {
        if (covers(virtualX, virtualY) && widget != null) {
            widget.post(new PanelWidget.Scroll(virtualY, notches));
        }
    }

    void mountIfShown() {
        PanelArea area = shown ? presentArea() : pages.area();
        if (root != null && (!shown || !root.isMounted() || !area.equals(pages.area()))) {
            root.unmount();
            root = null;
            widget = null;
        }
        if (shown && root == null) {
            pages.fit(area);
            widget = new PanelWidget(world, area, pages, Element::spec);
            root = widgets.mount(widget);
        }
    }

    private PanelArea presentArea() {
        RenderContext context = renderer.context();
        return PanelArea.of(layout, context.pixelWidth() / density, context.pixelHeight() / density);
    }
}
