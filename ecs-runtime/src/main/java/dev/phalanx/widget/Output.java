package dev.phalanx.widget;

import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one render declares. Nothing reaches the world until the render has returned. */
public final class Output {
    Map<Class<?>, Object> components = Map.of();
    List<Child> children = List.of();

    /** Null for as long as the keys come as they did in the last render, which shows that none is repeated. */
    private @Nullable Map<Object, Child> childrenByKey;

    private final World world;
    private final WidgetNode<?, ?> owner;
    private boolean closed;

    Output(World world, WidgetNode<?, ?> owner) {
        this.world = world;
        this.owner = owner;
    }

    /**
     * Puts a component on the widget's entity, unless it has an equal one. It is removed after the first render that
     * does not set it. Of two of one type, the later counts.
     */
    public void set(Object component) {
        Objects.requireNonNull(component, "a component cannot be null; leave it out to remove it");
        put(component instanceof Enum<?> constant ? constant.getDeclaringClass() : component.getClass(), component);
    }

    /** The same under a given type, such as an interface that the component implements. */
    public <T> void set(Class<T> type, T component) {
        Objects.requireNonNull(type, "the component type is null");
        Objects.requireNonNull(component, "a component cannot be null; leave it out to remove it");
        put(type, type.cast(component));
    }

    /**
     * Declares the next child. An equal key in the last render keeps that child, with its state and entity, and the
     * constructor is not called. A key may be used once in a render.
     */
    public <P extends @Nullable Object> Child child(Object key, Supplier<? extends Widget<P, ?>> constructor, P props) {
        requireOpen();
        Objects.requireNonNull(key, "a child's key is null");
        Objects.requireNonNull(constructor, "a child's constructor is null");
        if (children.isEmpty()) {
            children = new ArrayList<>(owner.children.size());
        }
        Child child = new Child(key, constructor, props);
        if (childrenByKey == null && !isNextOfLastRender(key)) {
            childrenByKey = new HashMap<>(2 * owner.children.size() + 2);
            for (Child earlier : children) {
                childrenByKey.put(earlier.key, earlier);
            }
        }
        if (childrenByKey != null && childrenByKey.putIfAbsent(key, child) != null) {
            throw new IllegalArgumentException("the key " + key + " is repeated; give each child its own");
        }
        children.add(child);
        return child;
    }

    /** Declares a child that takes no props. */
    @SuppressWarnings("NullAway") // null is the only Void
    public Child child(Object key, Supplier<? extends Widget<@Nullable Void, ?>> constructor) {
        return this.<@Nullable Void>child(key, constructor, null);
    }

    /** The child with the key that the last render had at this index, or null. */
    @Nullable
    Child successorOf(int index, Object key) {
        if (childrenByKey != null) {
            return childrenByKey.get(key);
        }
        return index < children.size() ? children.get(index) : null;
    }

    void close() {
        closed = true;
    }

    private boolean isNextOfLastRender(Object key) {
        return children.size() < owner.children.size() && key.equals(owner.children.get(children.size()).key);
    }

    private void put(Class<?> type, Object component) {
        requireOpen();
        if (!owner.components.containsKey(type)) {
            // A type that the world rejects must fail the render, before anything is written.
            if (type == Template.class) {
                throw new IllegalArgumentException("a Template is no component; set its components one by one");
            }
            world.mapper(type);
        }
        if (components.isEmpty()) {
            components = new LinkedHashMap<>(4);
        }
        components.put(type, component);
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException(
                    "this Output is from a render of " + owner + " that has ended; use requestRender for another");
        }
    }

    /** A child as one render has declared it. */
    public final class Child {
        final Object key;
        final Supplier<? extends Widget<?, ?>> constructor;
        final @Nullable Object props;
        boolean active = true;

        @Nullable
        WidgetNode<?, ?> node;

        /** The tick in which the constructor last failed. */
        long failedAt;

        private Child(Object key, Supplier<? extends Widget<?, ?>> constructor, @Nullable Object props) {
            this.key = key;
            this.constructor = constructor;
            this.props = props;
        }

        /**
         * With false, detaches the child's subtree and keeps its state. It gets no ticks and no subscribed events, and
         * its time stands still.
         */
        public Child active(boolean value) {
            requireOpen();
            active = value;
            return this;
        }
    }
}
