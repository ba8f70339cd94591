package dev.phalanx.widget;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.TypeRules;
import dev.phalanx.scene.Chain;
import dev.phalanx.scene.GameObject;
import dev.phalanx.scene.Scene;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A piece of interface that owns one local entity. Its parent gives it props, it keeps a state of its own, and {@link
 * #render} turns the two into components and children. Each time that they are set, they are compared by {@code equals}
 * with a {@link TypeRules#copyOf copy} from the last render. What cannot be copied counts as changed.
 *
 * <p>An instance is mounted once. If a callback throws, the tick goes on for all others and then throws.
 *
 * @param <P> the props, or {@code Void} for none
 * @param <S> the state, or {@code Void} for none
 */
public abstract class Widget<P extends @Nullable Object, S extends @Nullable Object> {
    final WidgetNode<P, S> node;

    /** A widget with a first state. */
    @SuppressWarnings("this-escape") // the node only keeps the reference
    protected Widget(S state) {
        node = new WidgetNode<>(this, state);
    }

    /** A widget whose state is null at first. */
    @SuppressWarnings("NullAway") // it is for a state that may be null
    protected Widget() {
        this(null);
    }

    /** Says when to update. It is asked in each tick, but one with a posted or subscribed event updates anyway. */
    protected Due shouldUpdate(P props) {
        return Due.NOW;
    }

    /** Comes for each waiting event, in order, just before {@link #update}. */
    protected void onEvent(Object event) {}

    /** Moves the state on; {@code delta} is the real time spent active since the last update, in seconds. */
    protected void update(float delta, P props) {}

    /** May veto any render but the first. It is then asked again in each tick, for as long as the change stands. */
    protected boolean shouldRender(P props) {
        return true;
    }

    /**
     * Declares all of the entity's components and children, and must change nothing. {@code delta} is the real time
     * spent active since the last render, and 0 in the first.
     */
    protected void render(float delta, P props, Output out) {}

    /** Comes after the first render, and after the children's own. */
    protected void onMount() {}

    /** Comes after each later render, with the props and state of the render before. */
    protected void onUpdated(P oldProps, S oldState) {}

    /** The widget or an ancestor has been made inactive. */
    protected void onDeactivate() {}

    /** The widget is active again. */
    protected void onActivate() {}

    /** Comes once for a widget that has had {@link #onMount}: after its children's, and before the entity goes. */
    protected void onUnmount() {}

    /** The state, as last set. */
    public final S state() {
        return node.state;
    }

    /** Replaces the state at once. If it then differs from the one last rendered, the widget renders. */
    public final void setState(S state) {
        node.requireOutsideRender("setState");
        node.setState(state);
    }

    /** The props, as last given. They are not known in the constructor. */
    public final P props() {
        node.context("props");
        return node.props();
    }

    /** What lets others change this widget's state. It is always the same object, so it can be part of props. */
    public final Updater<S> updater() {
        return node.updater;
    }

    /** Has the widget render though nothing has changed. Inside a render, it asks for one in the next tick. */
    public final void requestRender() {
        node.requestRender();
    }

    /** Queues an event, which makes the widget update in the next tick. False if 1,024 wait or it has unmounted. */
    public final boolean post(Object event) {
        return node.post("post", null, event);
    }

    /**
     * Queues an event for the next update, whenever that is, in the place of a waiting one with an equal key. False if
     * it would be the 1,025th to wait, or the widget has unmounted.
     */
    public final boolean postLatest(Object key, Object event) {
        return node.post("postLatest", Objects.requireNonNull(key, "the key is null"), event);
    }

    /** Gives {@link #onEvent} the world's events and scene messages of a type, or a subtype, from now on. */
    public final void subscribe(Class<?> type) {
        subscribeIf(type, event -> true);
    }

    /** The same for those that pass a test. An event that several subscriptions match comes once. */
    public final <T> void subscribeIf(Class<T> type, Predicate<? super T> test) {
        if (Objects.requireNonNull(type, "the event type is null").isPrimitive()) {
            throw new IllegalArgumentException("no event is of the primitive type " + type + "; subscribe to its box");
        }
        Objects.requireNonNull(test, "the test is null");
        node.withContext(
                "subscribe", context -> context.subscriptions.add(node, type, event -> test.test(type.cast(event))));
    }

    /** Ends the subscriptions that were made with this type. */
    public final void unsubscribe(Class<?> type) {
        Objects.requireNonNull(type, "the event type is null");
        node.withContext("unsubscribe", context -> context.subscriptions.remove(node, type));
    }

    /**
     * Starts a chain on the entity, on real time. No budget holds it back. It stands still while the widget is
     * inactive, and ends with it.
     */
    public final void run(Chain chain) {
        Objects.requireNonNull(chain, "the chain is null");
        node.withContext("run", context -> {
            context.requireSerial("run");
            GameObject object = context.scene.object(node.entity);
            if (!chain.hasOwner()) {
                chain.realTime();
            }
            if (object.isAttached()) {
                chain.runOn(object);
            } else {
                object.addBehaviour(chain);
            }
        });
    }

    /** The widget's local entity. It is {@link Entity#NONE} in the constructor, and dead after the unmount. */
    public final long entity() {
        return node.entity;
    }

    /** The scene that it is mounted in. It is not known in the constructor. */
    public final Scene scene() {
        return node.context("scene").scene;
    }

    /** The widgets that it is one of. They are not known in the constructor. */
    public final Widgets widgets() {
        return node.context("widgets").widgets;
    }

    /** The class and the key path, as errors spell them. */
    @Override
    public String toString() {
        return node.toString();
    }
}
