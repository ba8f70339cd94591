package dev.phalanx.engine.internal.ui;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Box;
import dev.phalanx.engine.Element;
import dev.phalanx.input.Input;
import dev.phalanx.input.InputReceiver;
import dev.phalanx.input.MouseButton;
import dev.phalanx.input.PointerDown;
import dev.phalanx.input.PointerEvent;
import dev.phalanx.input.PointerMove;
import dev.phalanx.input.PointerOut;
import dev.phalanx.input.PointerOver;
import dev.phalanx.input.PointerUp;
import dev.phalanx.render.view.Hidden;
import dev.phalanx.spatial.Transform;
import dev.phalanx.widget.Due;
import dev.phalanx.widget.Output;
import dev.phalanx.widget.Widget;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Shows an element with all within it, and works its buttons. They are known by their number, in reading order. */
public final class ElementWidget extends Widget<Element<?>, @Nullable Void> {
    private static final int NONE = -1;
    private static final List<Class<? extends PointerEvent>> POINTER_EVENTS =
            List.of(PointerOver.class, PointerOut.class, PointerMove.class, PointerDown.class, PointerUp.class);

    private final Map<PlainWidget, Integer> buttonsOfChildren = new HashMap<>();
    private final Function<Element<?>, ElementSpec> specOf;
    private @Nullable ElementLayout layout;
    private TieBreaker.@Nullable Rank rank;
    private int focused = NONE;
    private int hovered = NONE;
    private int pressed = NONE;
    private int priority;
    private boolean hidden;
    private boolean listening;

    public ElementWidget(Function<Element<?>, ElementSpec> specOf) {
        this.specOf = specOf;
    }

    @Override
    protected Due shouldUpdate(Element<?> element) {
        return focused == NONE ? Due.SKIP : Due.NOW;
    }

    @Override
    protected void onMount() {
        listen();
    }

    @Override
    protected void onUpdated(Element<?> oldElement, @Nullable Void none) {
        buttonsOfChildren.keySet().removeIf(child -> !scene().world().isAlive(child.entity()));
        listen();
    }

    @Override
    protected void onActivate() {
        hovered = NONE;
        pressed = NONE;
        comeToFront();
    }

    @Override
    protected void onDeactivate() {
        releaseRank();
    }

    @Override
    protected void onUnmount() {
        releaseRank();
    }

    @Override
    protected void onEvent(Object event) {
        if (event instanceof PointerMove move) {
            follow(move);
            return;
        }
        int button = buttonOf(((PointerEvent) event).target());
        requestRender();
        if (event instanceof PointerOver) {
            hovered = button;
        } else if (event instanceof PointerOut) {
            hovered = NONE;
        } else if (event instanceof PointerDown down && down.button() == MouseButton.LEFT) {
            hovered = button;
            pressed = button;
            focused = layout().takesFocus(button) ? button : focused;
        } else if (event instanceof PointerUp up && up.button() == MouseButton.LEFT) {
            int chosen = pressed == hovered && !up.cancelled() ? pressed : NONE;
            pressed = NONE;
            choose(chosen);
        }
    }

    @Override
    protected void update(float delta, Element<?> element) {
        World world = scene().world();
        if (focused == NONE || !world.isAlive(entity())) {
            return;
        }
        if (hidden != isHidden(world)) {
            hidden = !hidden;
            comeToFront();
        }
        if (!hidden && world.has(entity(), InputReceiver.class)) {
            Input input = UiContext.of(world).input;
            move(input.presses(entity(), "up"), 0, -1);
            move(input.presses(entity(), "down"), 0, 1);
            move(input.presses(entity(), "left"), -1, 0);
            move(input.presses(entity(), "right"), 1, 0);
            if (input.justPressed(entity(), "choose")) {
                choose(focused);
            }
        }
    }

    @Override
    protected void render(float delta, Element<?> element, Output out) {
        UiContext ui = UiContext.of(scene().world());
        ElementSpec spec = specOf.apply(element);
        ElementLayout next = new ElementLayout(spec, ui.renderer);
        layout = next;
        focused = next.focusNear(focused);
        out.set(Transform.at(spec.common().x(), spec.common().y()));
        if (focused != NONE && !hidden) {
            priority = priority == 0 ? ui.nextPriority() : priority;
            out.set(InputReceiver.of(Box.CONTROLS).withAutoCapture(true).withPriority(priority));
        }
        int lit = next.isEnabled(hovered) && !next.takesFocus(hovered) ? hovered : focused;
        TieBreaker.Tie tie =
                new TieBreaker.Tie(spec.common().layer(), spec.common().y());
        if (rank == null || !rank.tie().equals(tie)) {
            releaseRank();
            rank = ui.tieBreaker.take(tie);
        }
        new ElementPainter(out, rank, ui.orderOf(tie.layer()), buttonsOfChildren)
                .paint(next, lit, pressed == hovered && next.isEnabled(pressed) ? pressed : NONE);
    }

    /** Only motion counts: a menu that opens under a resting pointer must not put the focus on "Quit". */
    private void follow(PointerMove move) {
        if ((move.deltaX() != 0 || move.deltaY() != 0) && hovered != focused && layout().takesFocus(hovered)) {
            focused = hovered;
            requestRender();
        }
    }

    private void comeToFront() {
        priority = 0;
        releaseRank();
        requestRender();
    }

    private void releaseRank() {
        if (rank != null) {
            UiContext.of(scene().world()).tieBreaker.release(rank);
            rank = null;
        }
    }

    /** A label or a bar does not make the input send events. */
    private void listen() {
        if (!listening && !layout().buttons.isEmpty()) {
            listening = true;
            for (Class<? extends PointerEvent> type : POINTER_EVENTS) {
                subscribeIf(type, event -> hovered != NONE || pressed != NONE || isOwn(event.target()));
            }
        }
    }

    private boolean isOwn(long target) {
        return scene().world().isAlive(target) && scene().world().parent(target) == entity();
    }

    private int buttonOf(long target) {
        for (Map.Entry<PlainWidget, Integer> entry : buttonsOfChildren.entrySet()) {
            if (entry.getKey().entity() == target) {
                return entry.getValue();
            }
        }
        return NONE;
    }

    private boolean isHidden(World world) {
        long at = entity();
        while (at != Entity.NONE && !world.has(at, Hidden.class)) {
            at = world.parent(at);
        }
        return at != Entity.NONE;
    }

    private void move(int times, int dx, int dy) {
        for (int i = 0; i < times; i++) {
            focused = layout().neighbour(focused, dx, dy);
            requestRender();
        }
    }

    private void choose(int button) {
        if (layout().isEnabled(button)) {
            layout().pressable(button).action().run();
        }
    }

    private ElementLayout layout() {
        return Objects.requireNonNull(layout);
    }
}
