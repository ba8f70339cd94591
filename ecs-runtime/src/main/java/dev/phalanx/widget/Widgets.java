package dev.phalanx.widget;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Shared;
import dev.phalanx.ecs.Transient;
import dev.phalanx.ecs.World;
import dev.phalanx.scene.Scene;
import java.time.Duration;
import java.util.Objects;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The widget trees of one scene. One RENDER system ticks them on real time, so they animate while the game is paused.
 * Their entities are local, and touch no ordinary id, checksum or save.
 */
@Transient
@Shared
public final class Widgets {
    private final WidgetContext context;
    private final WidgetUpdatePass updates;

    private Widgets(Scene scene) {
        context = new WidgetContext(this, scene);
        updates = new WidgetUpdatePass(context);
    }

    /** Adds the system to the scene's world. A second call gives the same widgets. */
    public static Widgets install(Scene scene) {
        World world = Objects.requireNonNull(scene, "the scene is null").world();
        Widgets installed = world.findResource(Widgets.class);
        if (installed != null) {
            return installed;
        }
        Widgets widgets = new Widgets(scene);
        world.addSystem(Phase.RENDER, context -> new WidgetSystem(context.world(), widgets.context, widgets.updates));
        world.setResource(widgets);
        return widgets;
    }

    /** Starts a tree. Its top entity is made now, and it first renders in the next tick. */
    public <P extends @Nullable Object> Root<P> mount(Widget<P, ?> widget, P props) {
        Objects.requireNonNull(widget, "the widget is null");
        context.requireOutsideRender("mount");
        context.requireSerial("mount");
        return context.tree.mount(widget.node, props);
    }

    /** Starts a tree whose top widget takes no props. */
    @SuppressWarnings("NullAway") // null is the only Void
    public Root<@Nullable Void> mount(Widget<@Nullable Void, ?> widget) {
        return this.<@Nullable Void>mount(widget, null);
    }

    /**
     * Limits the deferred updates of a tick to a count, in the place of any earlier budget. One always runs. {@link
     * Integer#MAX_VALUE}, the default, is no limit.
     */
    public Widgets budget(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("the budget is " + count + " updates, but must be zero or more");
        }
        updates.budget = new WidgetUpdatePass.Budget(count, 0, null);
        return this;
    }

    /** The same by time: no further deferred update starts once they have taken this long. */
    public Widgets budget(Duration duration) {
        return budget(duration, System::nanoTime);
    }

    /** The same on another clock, which counts nanoseconds. */
    public Widgets budget(Duration duration, LongSupplier nanoClock) {
        Objects.requireNonNull(nanoClock, "the clock is null");
        if (Objects.requireNonNull(duration, "the duration is null").isNegative()) {
            throw new IllegalArgumentException("the budget is " + duration + ", but must be zero or more");
        }
        long nanos = duration.compareTo(Duration.ofNanos(Long.MAX_VALUE)) < 0 ? duration.toNanos() : Long.MAX_VALUE;
        updates.budget = new WidgetUpdatePass.Budget(Integer.MAX_VALUE, nanos, nanoClock);
        return this;
    }

    /** Sets the test of whether a widget's entity is in sight, for {@link Due#ON_SCREEN}. At first all are. */
    public Widgets visibility(LongPredicate test) {
        updates.visibility = Objects.requireNonNull(test, "the test is null");
        return this;
    }

    /** The real time from the install to the present or last tick, in seconds. {@link Due#at} goes by it. */
    public double time() {
        return context.now;
    }
}
