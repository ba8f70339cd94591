package dev.phalanx.widget;

import static dev.phalanx.internal.Identity.isSame;

import dev.phalanx.ecs.Template;
import it.unimi.dsi.fastutil.objects.Object2ObjectOpenHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one render declares. Nothing reaches the world until the render has returned. */
public final class Output {
    private final WidgetContext context;
    private final RenderDraft draft;
    private final WidgetNode<?, ?> owner;

    /** Empty for as long as the keys come as they did in the last render, which shows that none is repeated. */
    private @Nullable Map<Object, Child> childrenByKey;

    private boolean open;

    /** One output serves all of a widget's renders. */
    Output(WidgetContext context, WidgetNode<?, ?> owner) {
        this.context = context;
        this.owner = owner;
        draft = context.draft;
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
        Child child;
        if (draft.rest.isEmpty()
                && draft.unmoved < owner.children.size()
                && key.equals(owner.children.get(draft.unmoved).key)) {
            child = owner.children.get(draft.unmoved++);
        } else {
            child = findOrAdd(key, constructor);
            draft.rest.add(child);
        }
        child.offer(constructor, props);
        return child;
    }

    /** Declares a child that takes no props. */
    @SuppressWarnings("NullAway") // null is the only Void
    public Child child(Object key, Supplier<? extends Widget<@Nullable Void, ?>> constructor) {
        return this.<@Nullable Void>child(key, constructor, null);
    }

    void open() {
        draft.reset();
        open = true;
    }

    void close() {
        open = false;
        if (childrenByKey != null) {
            childrenByKey.clear();
        }
    }

    private Child findOrAdd(Object key, Supplier<? extends Widget<?, ?>> constructor) {
        if (childrenByKey == null) {
            childrenByKey = new Object2ObjectOpenHashMap<>(2);
        }
        if (draft.rest.isEmpty()) {
            // The table is filled anew each time, because a key's hash may have changed.

            for (int i = 0; i < owner.children.size(); i++) {
                childrenByKey.put(owner.children.get(i).key, owner.children.get(i));
            }
        }
        Child child = childrenByKey.get(key);
        if (child == null) {
            child = new Child(key, constructor);
            childrenByKey.put(key, child);
        } else if (child.isDeclared()) {
            throw new IllegalArgumentException("the key " + key + " is repeated; give each child its own");
        }
        return child;
    }

    private void put(Class<?> type, Object component) {
        requireOpen();
        if (!owner.components.contains(type)) {
            // A type that the world rejects must fail the render, before anything is written.
            if (type == Template.class) {
                throw new IllegalArgumentException("a Template is no component; set its components one by one");
            }
            context.world.mapper(type);
        }
        int index = draft.types.indexOf(type);
        if (index >= 0) {
            draft.components.set(index, component);
        } else {
            draft.types.add(type);
            draft.components.add(component);
        }
    }

    private void requireOpen() {
        if (!open) {
            throw new IllegalStateException(
                    "this Output is from a render of " + owner + " that has ended; use requestRender for another");
        }
    }

    /** A child that a render has declared. */
    public final class Child {
        final Object key;

        Supplier<? extends Widget<?, ?>> constructor;

        // As the last render that did not throw has declared them.
        @Nullable
        Object props;

        boolean active = true;

        @Nullable
        WidgetNode<?, ?> node;

        /** The tick in which the constructor last failed. */
        long failedAt;

        // As the latest render has declared them, which counts only once it has returned.
        private long offeredIn;
        private @Nullable Object offeredProps;
        private boolean offeredActive;

        private Child(Object key, Supplier<? extends Widget<?, ?>> constructor) {
            this.key = key;
            this.constructor = constructor;
        }

        /**
         * With false, detaches the child's subtree and keeps its state. It gets no ticks and no subscribed events, and
         * its time stands still.
         */
        public Child active(boolean value) {
            requireOpen();
            offeredActive = value;
            return this;
        }

        boolean isDeclared() {
            return offeredIn == draft.number;
        }

        /** Comes when the render has returned. */
        void accept() {
            active = offeredActive;
            if (!isSame(props, offeredProps)) {
                props = offeredProps;
            }
        }

        /** It stores no reference needlessly, because the collector makes such a store into an old object costly. */
        private void offer(Supplier<? extends Widget<?, ?>> newConstructor, @Nullable Object newProps) {
            offeredIn = draft.number;
            offeredActive = true;
            if (!isSame(offeredProps, newProps)) {
                offeredProps = newProps;
                constructor = newConstructor;
            } else if (node == null || node.isGone()) {
                constructor = newConstructor;
            }
        }
    }
}
