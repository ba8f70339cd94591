package dev.phalanx.artemis.internal.mirror;

import static dev.phalanx.artemis.ArtemisBridge.NO_ID;

import com.artemis.Component;
import com.artemis.utils.Bag;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import java.util.BitSet;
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
    /** The two sides after the last transfer, both as Phalanx values. */
    private static final class LastTransfer<T> {
        @Nullable
        T phalanx;

        @Nullable
        T artemis;
    }

    private record PushRoute<A, T>(BiConsumer<? super T, ? super A> copy, Watch watch, LongPredicate hasSource) {}

    final Class<T> type;
    final Class<A> artemisType;

    private final World world;
    private final Mapper<T> values;
    private final ArtemisComponents<A> components;
    private final EntityPairing pairing;
    private final UnaryOperator<T> copier;
    private final Bag<@Nullable LastTransfer<T>> transferById = new Bag<>();
    /** Entities that may have something to push. They wait here, not in the watch, so that a failure loses none. */
    private final LongLinkedOpenHashSet edited = new LongLinkedOpenHashSet();

    /** The pairs whose component Artemis has taken away at some time. */
    private final BitSet pulledRemovals = new BitSet();

    private @Nullable Function<? super A, ? extends T> convert;
    private @Nullable PushRoute<A, T> pushing;

    ComponentMirror(
            World world, Class<T> type, ArtemisComponents<A> components, EntityPairing pairing, RecordCopier copier) {
        this.world = world;
        this.type = type;
        this.components = components;
        this.pairing = pairing;
        this.copier = copier.of(type);
        artemisType = components.type;
        values = world.mapper(type);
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
                if (pushes() && findTransfer(id) != null) {
                    transferOf(id).artemis = copier.apply(value);
                }
            }
        }
        convert = converter;
    }

    /** {@code hasSource} tells whether an entity has any of the types that fill the Artemis component. */
    void startPushing(BiConsumer<? super T, ? super A> copy, LongPredicate hasSource) {
        pushing = new PushRoute<>(copy, world.watch(Aspect.all(type)).changesOf(type), hasSource);
    }

    void push() {
        if (pushing == null) {
            return;
        }
        drainWatch(edited::add);
        while (!edited.isEmpty()) {
            long entity = edited.firstLong();
            int id = pairing.attachedId(entity);
            if (id != NO_ID) {
                push(pushing, entity, id);
            }
            edited.remove(entity);
        }
    }

    void pull() {
        if (convert == null) {
            return;
        }
        drainWatch(edited::add);
        try {
            for (int id = pairing.nextId(0); id >= 0; id = pairing.nextId(id + 1)) {
                A component = components.find(id);
                if (component != null) {
                    pullValue(convert, component, id);
                } else if (findTransfer(id) != null) {
                    pullRemoval(id);
                }
            }
        } finally {
            drainWatch(this::noteUnlessEcho);
        }
    }

    /** The entity is paired and attached, for the first time or again. */
    void noteAttached(long entity) {
        // The watch says nothing of a component that was removed while the entity was detached.
        if (pushes()) {
            edited.add(entity);
        }
    }

    /** The pair is over, and the id may get a new owner. */
    void noteUnpaired(int id) {
        transferById.set(id, null);
        pulledRemovals.clear(id);
    }

    /** A restore or load has replaced Phalanx's side of the pairs that last. */
    void noteRestored() {
        // Artemis owns the value, so the next pull must take away one that has come back.
        if (!pushes()) {
            pulledRemovals.stream().forEach(this::transferOf);
        }
    }

    void close() {
        if (pushing != null) {
            pushing.watch().close();
        }
    }

    private void push(PushRoute<A, T> route, long entity, int id) {
        T value = values.find(entity);
        LastTransfer<T> last = findTransfer(id);
        if (value != null) {
            // Chunk writes and touches mark values that did not change. Only of a record can that be known.
            boolean unchanged = pulls() && type.isRecord() && last != null && value.equals(last.phalanx);
            if (!unchanged) {
                pushValue(route, value, entity, id);
            }
        } else if (last != null && route.hasSource().test(entity)) {
            last.phalanx = null;
        } else if (last != null) {
            components.remove(id);
            transferById.set(id, null);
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
        LastTransfer<T> transfer = transferOf(id);
        transfer.phalanx = sent;
        transfer.artemis = arrived;
    }

    private void pullValue(Function<? super A, ? extends T> converter, A component, int id) {
        long entity = pairing.attachedEntity(id);
        if (entity == Entity.NONE) {
            return;
        }
        T value = read(converter, component, id);
        LastTransfer<T> transfer = transferOf(id);
        if (!value.equals(transfer.artemis)) {
            transfer.artemis = copier.apply(value);
            transfer.phalanx = transfer.artemis;
            edited.remove(entity);
        } else if (pushes()) {
            return;
        }
        if (!value.equals(values.find(entity))) {
            values.set(entity, value);
        }
    }

    private void pullRemoval(int id) {
        long entity = pairing.attachedEntity(id);
        if (entity != Entity.NONE) {
            transferById.set(id, null);
            pulledRemovals.set(id);
            values.remove(entity);
        }
    }

    /** Hooks run during a pull, so not all that the watch then reports is the pull's own doing. */
    private void noteUnlessEcho(long entity) {
        LastTransfer<T> last = findTransfer(pairing.attachedId(entity));
        if (!Objects.equals(values.find(entity), last == null ? null : last.phalanx)) {
            edited.add(entity);
        }
    }

    private void drainWatch(LongConsumer action) {
        if (pushing != null) {
            Watch watch = pushing.watch();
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

    private @Nullable LastTransfer<T> findTransfer(int id) {
        return id == NO_ID ? null : transferById.safeGet(id);
    }

    private LastTransfer<T> transferOf(int id) {
        LastTransfer<T> transfer = findTransfer(id);
        if (transfer == null) {
            transfer = new LastTransfer<>();
            transferById.set(id, transfer);
        }
        return transfer;
    }

    private static IllegalStateException failure(
            Class<?> from, Class<?> to, String owner, String action, @Nullable Throwable cause) {
        return new IllegalStateException(
                "the converter from " + from.getSimpleName() + " to " + to.getSimpleName() + " failed for " + owner
                        + ": it " + action,
                cause);
    }
}
