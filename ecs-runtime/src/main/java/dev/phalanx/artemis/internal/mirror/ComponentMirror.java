package dev.phalanx.artemis.internal.mirror;

import static dev.phalanx.artemis.ArtemisBridge.NO_ID;
import static dev.phalanx.internal.Identity.isSame;

import com.artemis.Component;
import com.artemis.utils.Bag;
import com.artemis.utils.BitVector;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.TypeRules;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Carries one Phalanx type and one Artemis type across: it pushes to Artemis, pulls from it, or both.
 *
 * <p>For each pair it remembers how both sides looked when a value last crossed. A side has changed if it differs from
 * its own last look, never if it differs from the other side. That keeps echoes and rounding from counting as writes.
 */
final class ComponentMirror<A extends Component, T> {
    private record PushRoute<A, T>(BiConsumer<? super T, ? super A> copy, LongPredicate hasSource) {}

    final Class<T> type;
    final Class<A> artemisType;

    private final World world;
    private final Mapper<T> values;
    private final ArtemisComponents<A> components;
    private final EntityPairing pairing;
    private final UnaryOperator<T> copier;
    private final TypeRules rules;

    /** The pairs for which a value has crossed. */
    private final BitVector crossed = new BitVector();

    // By id, the two sides after that, both as Phalanx values.
    private final Bag<@Nullable T> phalanxLooks = new Bag<>();
    private final Bag<@Nullable T> artemisLooks = new Bag<>();

    /** Pairs that Phalanx may have edited. They wait here, not in the watch, so that a failure loses none. */
    private final BitVector edited = new BitVector();

    private final LongConsumer noteEdit = this::noteEdit;
    private final LongConsumer noteUnlessEcho = this::noteUnlessEcho;

    /** The pairs whose component Artemis has taken away at some time. */
    private final BitVector pulledRemovals = new BitVector();

    private @Nullable Function<? super A, ? extends T> convert;
    private @Nullable PushRoute<A, T> pushing;
    private @Nullable Watch watch;

    ComponentMirror(
            World world, Class<T> type, ArtemisComponents<A> components, EntityPairing pairing, RecordCopier copier) {
        this.world = world;
        this.type = type;
        this.components = components;
        this.pairing = pairing;
        this.copier = copier.of(type);
        artemisType = components.type;
        values = world.mapper(type);
        rules = world.extensions().data().typeRules();
    }

    boolean pulls() {
        return convert != null;
    }

    boolean pushes() {
        return pushing != null;
    }

    /** Tries the converter on what exists first, so that one which throws leaves nothing changed. */
    void startPulling(Function<? super A, ? extends T> converter) {
        for (int id = pairing.nextId(0); id >= 0; id = pairing.nextId(id + 1)) {
            A component = components.find(id);
            long entity = pairing.attachedEntity(id);
            if (component != null && entity != Entity.NONE) {
                T value = read(converter, component, id);
                // What has been pushed is not a change from Artemis.
                if (pushes() && crossed.get(id)) {
                    artemisLooks.set(id, copier.apply(value));
                }
            }
        }
        convert = converter;
        if (watch == null) {
            watchAnew();
        }
    }

    /** {@code hasSource} tells whether an entity has any of the types that fill the Artemis component. */
    void startPushing(BiConsumer<? super T, ? super A> copy, LongPredicate hasSource) {
        watchAnew();
        pushing = new PushRoute<>(copy, hasSource);
    }

    void push() {
        if (pushing == null) {
            return;
        }
        drainWatch(noteEdit);
        for (int id = edited.nextSetBit(0); id >= 0; id = edited.nextSetBit(id + 1)) {
            long entity = pairing.attachedEntity(id);
            if (entity != Entity.NONE) {
                push(pushing, entity, id);
            }
            edited.clear(id);
        }
    }

    void pull() {
        if (convert == null) {
            return;
        }
        drainWatch(noteEdit);
        try {
            for (int id = pairing.nextId(0); id >= 0; id = pairing.nextId(id + 1)) {
                A component = components.find(id);
                if (component != null) {
                    pullValue(convert, component, id);
                } else if (crossed.get(id)) {
                    pullRemoval(id);
                }
            }
        } finally {
            drainWatch(noteUnlessEcho);
        }
    }

    /** The entity is paired and attached, for the first time or again. */
    void noteAttached(long entity) {
        // The watch says nothing of a component that was removed while the entity was detached.
        noteEdit(entity);
    }

    /** The pair is over, and the id may get a new owner. */
    void noteUnpaired(int id) {
        forgetTransfer(id);
        edited.clear(id);
        pulledRemovals.clear(id);
    }

    /** A restore or load has replaced Phalanx's side of the pairs that last. */
    void noteRestored() {
        // Artemis owns the value, so the next pull must take away one that has come back.
        if (!pushes()) {
            crossed.or(pulledRemovals);
        }
    }

    void close() {
        if (watch != null) {
            watch.close();
        }
    }

    /** A new watch reports every component as added. */
    private void watchAnew() {
        drainWatch(noteEdit);
        Watch fresh = world.watch(Aspect.all(type)).changesOf(type);
        close();
        watch = fresh;
    }

    private void push(PushRoute<A, T> route, long entity, int id) {
        T value = values.find(entity);
        if (value != null) {
            // Chunk writes and touches mark values that did not change. Only of a record can that be known.
            boolean unchanged = pulls() && type.isRecord() && value.equals(phalanxLooks.safeGet(id));
            if (!unchanged) {
                pushValue(route, value, entity, id);
            }
        } else if (crossed.get(id) && route.hasSource().test(entity)) {
            phalanxLooks.set(id, null);
        } else if (crossed.get(id)) {
            components.remove(id);
            forgetTransfer(id);
        }
    }

    private void pushValue(PushRoute<A, T> route, T value, long entity, int id) {
        A existing = components.find(id);
        A component = existing != null ? existing : components.add(id);
        if (component == null) {
            return;
        }
        T sent = pulls() ? copier.apply(value) : null;
        try {
            route.copy().accept(value, component);
        } catch (RuntimeException e) {
            if (existing == null) {
                components.remove(id);
            }
            throw failure(type, artemisType, Entity.toString(entity), "threw " + e, e);
        }
        T arrived = convert == null ? null : copier.apply(read(convert, component, id));
        noteTransfer(id, sent, arrived);
    }

    private void pullValue(Function<? super A, ? extends T> converter, A component, int id) {
        long entity = pairing.attachedEntity(id);
        if (entity == Entity.NONE) {
            return;
        }
        T value = read(converter, component, id);
        T last = artemisLooks.safeGet(id);
        // Reading a record makes garbage, and the watch vouches for one that cannot change behind its back.
        boolean phalanxHasLast =
                last != null && isSame(last, phalanxLooks.safeGet(id)) && !edited.get(id) && rules.isImmutable(last);
        if (!value.equals(last)) {
            T look = copier.apply(value);
            noteTransfer(id, look, look);
        } else if (pushes() || phalanxHasLast) {
            return;
        }
        edited.set(id);
        if (phalanxHasLast || !value.equals(values.find(entity))) {
            values.set(entity, value);
        }
        edited.clear(id);
    }

    private void pullRemoval(int id) {
        long entity = pairing.attachedEntity(id);
        if (entity != Entity.NONE) {
            forgetTransfer(id);
            pulledRemovals.set(id);
            values.remove(entity);
        }
    }

    /** An entity that is not shown now is noted when it is. */
    private void noteEdit(long entity) {
        int id = pairing.attachedId(entity);
        if (id != NO_ID) {
            edited.set(id);
        }
    }

    /** Hooks run during a pull, so not all that the watch then reports is the pull's own doing. */
    private void noteUnlessEcho(long entity) {
        int id = pairing.attachedId(entity);
        if (id != NO_ID && !Objects.equals(values.find(entity), phalanxLooks.safeGet(id))) {
            edited.set(id);
        }
    }

    private void drainWatch(LongConsumer action) {
        if (watch != null) {
            watch.removed().forEach(action);
            watch.added().forEach(action);
            watch.changed().forEach(action);
            watch.clear();
        }
    }

    private T read(Function<? super A, ? extends T> converter, A component, int id) {
        T value;
        try {
            value = converter.apply(component);
        } catch (RuntimeException e) {
            throw failure(artemisType, type, "Artemis entity " + id, "threw " + e, e);
        }
        if (value == null) {
            throw failure(artemisType, type, "Artemis entity " + id, "gave null, which is no component", null);
        }
        return value;
    }

    private void noteTransfer(int id, @Nullable T phalanx, @Nullable T artemis) {
        crossed.set(id);
        phalanxLooks.set(id, phalanx);
        artemisLooks.set(id, artemis);
    }

    private void forgetTransfer(int id) {
        noteTransfer(id, null, null);
        crossed.clear(id);
    }

    private static IllegalStateException failure(
            Class<?> from, Class<?> to, String owner, String action, @Nullable Throwable cause) {
        return new IllegalStateException(
                "the converter from " + from.getSimpleName() + " to " + to.getSimpleName() + " failed for " + owner
                        + ": it " + action,
                cause);
    }
}
