package dev.phalanx.artemis;

import static dev.phalanx.artemis.ArtemisBridge.NO_ID;

import com.artemis.Component;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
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
final class Mirror<A extends Component, T> implements Pairing.Observer {
    /** The two sides after the last crossing, both as Phalanx values. */
    private static final class Crossing<T> {
        @Nullable
        T phalanx;

        @Nullable
        T artemis;
    }

    private record Pushing<A, T>(BiConsumer<? super T, ? super A> copy, Watch watch, LongPredicate hasSource) {}

    final Class<T> type;
    final Class<A> artemisType;

    private final World world;
    private final Mapper<T> values;
    private final ArtemisComponents<A> components;
    private final Pairing pairing;
    private final UnaryOperator<T> copier;
    private final List<@Nullable Crossing<T>> crossingById = new ArrayList<>();
    /** Entities that may have something to push. They wait here, not in the watch, so that a failure loses none. */
    private final LongLinkedOpenHashSet edited = new LongLinkedOpenHashSet();

    /** The pairs whose component Artemis has taken away at some time. */
    private final BitSet pulledRemovals = new BitSet();

    private @Nullable Function<? super A, ? extends T> convert;
    private @Nullable Pushing<A, T> pushing;

    Mirror(World world, Class<T> type, ArtemisComponents<A> components, Pairing pairing, Copier copier) {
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

    /** Tries the converter on what exists first, so that one which throws is refused with nothing changed. */
    void startPulling(Function<? super A, ? extends T> converter) {
        for (int id = pairing.nextId(0); id >= 0; id = pairing.nextId(id + 1)) {
            A component = components.find(id);
            long entity = pairing.shownEntity(id);
            if (component != null && entity != Entity.NONE) {
                T value = read(converter, component, id);
                // What has been pushed is no news from Artemis.
                if (pushes() && findCrossing(id) != null) {
                    crossing(id).artemis = copier.apply(value);
                }
            }
        }
        convert = converter;
    }

    /** {@code hasSource} tells whether an entity has any of the types that fill the Artemis component. */
    void startPushing(BiConsumer<? super T, ? super A> copy, LongPredicate hasSource) {
        pushing = new Pushing<>(copy, world.watch(Aspect.all(type)).changesOf(type), hasSource);
    }

    void push() {
        if (pushing == null) {
            return;
        }
        drainWatch(edited::add);
        while (!edited.isEmpty()) {
            long entity = edited.firstLong();
            int id = pairing.shownId(entity);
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
                } else if (findCrossing(id) != null) {
                    pullRemoval(id);
                }
            }
        } finally {
            drainWatch(this::noteUnlessEcho);
        }
    }

    @Override
    public void shown(long entity) {
        // The watch says nothing of a component that was removed while the entity was detached.
        if (pushes()) {
            edited.add(entity);
        }
    }

    @Override
    public void ended(int id) {
        forgetCrossing(id);
        pulledRemovals.clear(id);
    }

    @Override
    public void replaced() {
        // Artemis owns the value, so the next pull must take away one that has come back.
        if (!pushes()) {
            pulledRemovals.stream().forEach(this::crossing);
        }
    }

    void close() {
        if (pushing != null) {
            pushing.watch().close();
        }
    }

    private void push(Pushing<A, T> route, long entity, int id) {
        T value = values.find(entity);
        Crossing<T> last = findCrossing(id);
        if (value != null) {
            // Chunk writes and touches mark values that did not change. Only of a record can that be told.
            boolean unchanged = pulls() && type.isRecord() && last != null && value.equals(last.phalanx);
            if (!unchanged) {
                pushValue(route, value, entity, id);
            }
        } else if (last != null && route.hasSource().test(entity)) {
            last.phalanx = null;
        } else if (last != null) {
            components.remove(id);
            forgetCrossing(id);
        }
    }

    private void pushValue(Pushing<A, T> route, T value, long entity, int id) {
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
        Crossing<T> crossing = crossing(id);
        crossing.phalanx = sent;
        crossing.artemis = arrived;
    }

    private void pullValue(Function<? super A, ? extends T> converter, A component, int id) {
        long entity = pairing.shownEntity(id);
        if (entity == Entity.NONE) {
            return;
        }
        T value = read(converter, component, id);
        Crossing<T> crossing = crossing(id);
        if (!value.equals(crossing.artemis)) {
            crossing.artemis = copier.apply(value);
            crossing.phalanx = crossing.artemis;
            edited.remove(entity);
        } else if (pushes()) {
            return;
        }
        if (!value.equals(values.find(entity))) {
            values.set(entity, value);
        }
    }

    private void pullRemoval(int id) {
        long entity = pairing.shownEntity(id);
        if (entity != Entity.NONE) {
            forgetCrossing(id);
            pulledRemovals.set(id);
            values.remove(entity);
        }
    }

    /** Hooks run during a pull, so not all that the watch then reports is the pull's own doing. */
    private void noteUnlessEcho(long entity) {
        Crossing<T> last = findCrossing(pairing.shownId(entity));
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

    private @Nullable Crossing<T> findCrossing(int id) {
        return id != NO_ID && id < crossingById.size() ? crossingById.get(id) : null;
    }

    private Crossing<T> crossing(int id) {
        Crossing<T> crossing = findCrossing(id);
        if (crossing == null) {
            while (crossingById.size() <= id) {
                crossingById.add(null);
            }
            crossing = new Crossing<>();
            crossingById.set(id, crossing);
        }
        return crossing;
    }

    private void forgetCrossing(int id) {
        if (id < crossingById.size()) {
            crossingById.set(id, null);
        }
    }

    private static IllegalStateException failure(
            Class<?> from, Class<?> to, String owner, String deed, @Nullable Throwable cause) {
        return new IllegalStateException(
                "the converter from " + from.getSimpleName() + " to " + to.getSimpleName() + " failed for " + owner
                        + ": it " + deed,
                cause);
    }
}
