package dev.phalanx.widget;

import dev.phalanx.ecs.Entity;
import dev.phalanx.internal.ClassNames;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** All that is kept about one widget. It is apart from {@link Widget} so that subclasses inherit none of it. */
final class WidgetNode<P extends @Nullable Object, S extends @Nullable Object> {
    private static final int LONGEST_PATH = 40;

    /** In the order that a widget goes through them. Any may lead straight to the last. */
    enum Stage {
        BUILT,
        PLACED,
        RENDERED,
        MOUNTED,
        GONE
    }

    final Widget<P, S> widget;
    final Updater<S> updater = this::send;
    Stage stage = Stage.BUILT;
    S state;
    long entity = Entity.NONE;

    @Nullable
    WidgetNode<?, ?> parent;

    @Nullable
    Object key;

    /** The top of its tree. */
    WidgetNode<?, ?> top = this;

    /** For the top of a tree, its place among those, from 1. */
    long rootNumber;

    // What the last render declared.
    List<Output.Child> children = List.of();
    List<Class<?>> components = List.of();

    @Nullable
    Output output;

    /** As its parent or root says; {@link #active} also depends on the ancestors. */
    boolean declaredActive = true;

    boolean active = true;

    /** What the widget believes, from the callbacks that it has had. */
    boolean notifiedActive = true;

    /** Whether its entity has ever hung from one that is not its parent's. */
    boolean reparented;

    /** For the top of a tree, whether it is listed to have its activity checked. */
    boolean activityInDoubt;

    /** Whether it may need a render. */
    boolean dirty;

    /** Whether the render pass must come here, for its sake or a descendant's. */
    boolean onDirtyPath;

    boolean renderRequested;

    /** The next child that the render pass looks at. */
    int cursor;

    boolean renderedOnThisVisit;

    // For the order of deferred updates.
    int priority;
    int ticksPassedOver;
    int rank;

    @Nullable
    WidgetEventQueue events;

    List<WidgetSubscriptions.Entry> subscriptions = List.of();
    long lastEventNumber;

    private @Nullable WidgetContext context;
    private List<Consumer<WidgetContext>> untilPlaced = List.of();

    // Whether they have been set since the last render, or since they were last found to be unchanged.
    private boolean propsGiven;
    private boolean stateGiven;

    // Whether what was rendered could not be copied, so that it counts as changed each time that it is set.
    private boolean propsUncopied;
    private boolean stateUncopied;

    private @Nullable P props;
    private @Nullable P renderedProps;
    private @Nullable S renderedState;
    private @Nullable P oldProps;
    private @Nullable S oldState;

    // Times on the context's clock. The first two move on by each period of inactivity.
    private double updatedAt;
    private double renderedAt;
    private double pausedAt;

    WidgetNode(Widget<P, S> widget, S state) {
        this.widget = widget;
        this.state = state;
    }

    boolean isGone() {
        return stage == Stage.GONE;
    }

    boolean isMounted() {
        return stage == Stage.MOUNTED;
    }

    boolean isTicking() {
        return isMounted() && active;
    }

    WidgetContext context(String call) {
        if (context == null) {
            throw new IllegalStateException(this + " is not mounted yet, so it has no " + call + "(); ask in onMount");
        }
        return context;
    }

    void requireUnused() {
        if (stage != Stage.BUILT) {
            throw new IllegalStateException("widget " + this + (isGone() ? " has been" : " is")
                    + " mounted already, and an instance is mounted only once; build a new one");
        }
    }

    void place(WidgetContext newContext, long newEntity) {
        context = newContext;
        entity = newEntity;
        stage = Stage.PLACED;
        pausedAt = newContext.now;
    }

    /** Does what the constructor asked for. */
    void runConstructorTasks(WidgetContext placedIn) {
        List<Consumer<WidgetContext>> tasks = untilPlaced;
        untilPlaced = List.of();
        for (int i = 0; i < tasks.size() && !isGone(); i++) {
            Consumer<WidgetContext> task = tasks.get(i);
            placedIn.failures.attempt(this, "in what its constructor asked for", () -> task.accept(placedIn));
        }
    }

    void withContext(String call, Consumer<WidgetContext> task) {
        requireOutsideRender(call);
        if (context == null) {
            if (untilPlaced.isEmpty()) {
                untilPlaced = new ArrayList<>();
            }
            untilPlaced.add(task);
        } else if (!isGone()) {
            task.accept(context);
        }
    }

    void requireOutsideRender(String call) {
        if (context != null) {
            context.requireOutsideRender(call);
        }
    }

    @SuppressWarnings("NullAway") // null only if P allows it
    P props() {
        return props;
    }

    /**
     * False if they are the very same, immutable object. Otherwise {@code equals} is left to the render pass, as it may
     * throw.
     */
    @SuppressWarnings({"unchecked", "ReferenceEquality"}) // Output.child and Root tie the props to the widget's type
    boolean setProps(@Nullable Object given) {
        if (props != given) {
            props = (P) given;
            propsGiven = true;
        } else if (given != renderedProps || propsUncopied) {
            // Only what is immutable is its own copy.
            propsGiven |= !isImmutable(given);
        }
        return propsGiven;
    }

    void setState(S newState) {
        S old = state;
        state = newState;
        stateGiven = true;
        if (context != null && !dirty && (!Objects.equals(old, newState) || !isImmutable(old))) {
            context.markDirty(this);
        }
    }

    void requestRender() {
        renderRequested = true;
        if (context != null) {
            context.markDirty(this);
        }
    }

    boolean post(String call, @Nullable Object eventKey, Object event) {
        Objects.requireNonNull(event, "the event is null");
        requireOutsideRender(call);
        // Systems that run together may each post.
        synchronized (this) {
            return !isGone() && openEvents().offer(eventKey, event, context == null ? 0 : context.intakes);
        }
    }

    WidgetEventQueue openEvents() {
        if (events == null) {
            events = new WidgetEventQueue();
        }
        return events;
    }

    void setActive(boolean value, double now) {
        active = value;
        if (value) {
            updatedAt += now - pausedAt;
            renderedAt += now - pausedAt;
        } else {
            pausedAt = now;
        }
    }

    Due shouldUpdate() {
        return Objects.requireNonNull(widget.shouldUpdate(props()), "shouldUpdate gave null; give Due.SKIP");
    }

    boolean shouldRender() {
        return widget.shouldRender(props());
    }

    void update(double now) {
        float delta = (float) (now - updatedAt);
        updatedAt = now;
        widget.update(delta, props());
    }

    boolean hasChanged() {
        boolean changed = renderRequested
                || (stateGiven && (stateUncopied || !Objects.equals(renderedState, state)))
                || (propsGiven && (propsUncopied || !Objects.equals(renderedProps, props)));
        stateGiven &= changed;
        propsGiven &= changed;
        return changed;
    }

    /** If the render throws, it is still owed, and so is its time. */
    void render(double now, Output out) {
        boolean first = stage == Stage.PLACED;
        boolean requested = renderRequested;
        renderRequested = false;
        try {
            widget.render(first ? 0 : (float) (now - renderedAt), props(), out);
        } catch (Throwable e) {
            renderRequested |= requested;
            throw e;
        }
        renderedAt = now;
        stateGiven = false;
        propsGiven = false;
        if (stage == Stage.PLACED) {
            stage = Stage.RENDERED;
            updatedAt = now;
            pausedAt = now;
        }
        oldProps = renderedProps;
        oldState = renderedState;
        P propsCopy = copyOf(props);
        S stateCopy = copyOf(state);
        propsUncopied = propsCopy == null && props != null;
        stateUncopied = stateCopy == null && state != null;
        renderedProps = propsUncopied ? props : propsCopy;
        renderedState = stateUncopied ? state : stateCopy;
    }

    @SuppressWarnings("NullAway") // null only if P or S allows it
    void notifyUpdated() {
        P propsBefore = oldProps;
        S stateBefore = oldState;
        oldProps = null;
        oldState = null;
        widget.onUpdated(propsBefore, stateBefore);
    }

    /** Such as {@code Label at Board/2/title}. */
    @Override
    public String toString() {
        Deque<String> path = new ArrayDeque<>();
        WidgetNode<?, ?> at = this;
        for (; at.parent != null; at = at.parent) {
            if (path.size() <= LONGEST_PATH) {
                path.addFirst(path.size() == LONGEST_PATH ? "..." : String.valueOf(at.key));
            }
        }
        return path.isEmpty() ? className() : className() + " at " + at.className() + "/" + String.join("/", path);
    }

    /** What is mutable may change after the render, and would then still be equal to itself. */
    private <T> @Nullable T copyOf(@Nullable T value) {
        return value == null || context == null ? value : context.rules.findCopy(value);
    }

    private boolean isImmutable(@Nullable Object value) {
        return context == null || context.rules.isImmutable(value);
    }

    private String className() {
        return ClassNames.of(widget.getClass());
    }

    private void send(UnaryOperator<S> change) {
        Objects.requireNonNull(change, "the change is null");
        withContext("send", placedIn -> placedIn.sent.add(this, () -> setState(change.apply(state))));
    }
}
