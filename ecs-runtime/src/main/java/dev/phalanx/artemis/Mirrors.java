package dev.phalanx.artemis;

import com.artemis.Component;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** A bridge's mirrors, one for each pair of types, in the order declared. */
final class Mirrors {
    private final World world;
    private final com.artemis.World artemis;
    private final Pairing pairing;
    private final Copier copier = new Copier();
    private final List<Mirror<?, ?>> all = new ArrayList<>();

    Mirrors(World world, com.artemis.World artemis, Pairing pairing) {
        this.world = world;
        this.artemis = artemis;
        this.pairing = pairing;
    }

    <A extends Component, T> void addFromArtemis(
            Class<A> artemisType, Class<T> type, Function<? super A, ? extends T> convert) {
        Mirror<A, T> mirror = mirrorOf(artemisType, type);
        for (Mirror<?, ?> other : all) {
            if (other.type == type && other.pulls()) {
                throw new IllegalArgumentException(type.getSimpleName() + " already comes from "
                        + other.artemisType.getSimpleName() + ", and a second source would overwrite it;"
                        + " convert both in one function, or use another type");
            }
        }
        pairing.pairExisting();
        mirror.startPulling(convert);
        keep(mirror);
        mirror.pull();
    }

    <T, A extends Component> void addToArtemis(
            Class<T> type, Class<A> artemisType, BiConsumer<? super T, ? super A> copy) {
        Mirror<A, T> mirror = mirrorOf(artemisType, type);
        if (mirror.pushes()) {
            throw new IllegalArgumentException(type.getSimpleName() + " already goes to " + artemisType.getSimpleName()
                    + "; copy all its fields in one function");
        }
        mirror.startPushing(copy, entity -> hasSourceOf(entity, artemisType));
        keep(mirror);
    }

    void push() {
        all.forEach(Mirror::push);
    }

    void pull() {
        all.forEach(Mirror::pull);
    }

    /** The Phalanx types of which an entity has at least one if its twin has this one; none if it is not mirrored. */
    List<Class<?>> counterpartsOf(Class<?> artemisType) {
        List<Class<?>> sources = new ArrayList<>();
        for (Mirror<?, ?> mirror : all) {
            if (mirror.artemisType == artemisType) {
                if (!mirror.pushes()) {
                    return List.of(mirror.type);
                }
                sources.add(mirror.type);
            }
        }
        return sources;
    }

    void close() {
        all.forEach(Mirror::close);
    }

    private boolean hasSourceOf(long entity, Class<?> artemisType) {
        for (Mirror<?, ?> mirror : all) {
            if (mirror.artemisType == artemisType && mirror.pushes() && world.has(entity, mirror.type)) {
                return true;
            }
        }
        return false;
    }

    @SuppressWarnings("unchecked") // both classes are compared
    private <A extends Component, T> Mirror<A, T> mirrorOf(Class<A> artemisType, Class<T> type) {
        Objects.requireNonNull(artemisType, "the Artemis component type is null");
        Objects.requireNonNull(type, "the Phalanx component type is null");
        for (Mirror<?, ?> mirror : all) {
            if (mirror.artemisType == artemisType && mirror.type == type) {
                return (Mirror<A, T>) mirror;
            }
        }
        return new Mirror<>(world, type, new ArtemisComponents<>(artemis, artemisType), pairing, copier);
    }

    private void keep(Mirror<?, ?> mirror) {
        if (!all.contains(mirror)) {
            all.add(mirror);
            pairing.observe(mirror);
        }
    }
}
