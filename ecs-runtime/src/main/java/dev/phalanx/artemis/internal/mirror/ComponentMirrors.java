package dev.phalanx.artemis.internal.mirror;

import com.artemis.Component;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** A bridge's mirrors, one for each pair of types, in the order declared. */
public final class ComponentMirrors {
    private final World world;
    private final com.artemis.World artemis;
    private final EntityPairing pairing;
    private final RecordCopier copier = new RecordCopier();

    public ComponentMirrors(World world, com.artemis.World artemis, EntityPairing pairing) {
        this.world = world;
        this.artemis = artemis;
        this.pairing = pairing;
    }

    public <A extends Component, T> void addFromArtemis(
            Class<A> artemisType, Class<T> type, Function<? super A, ? extends T> convert) {
        ComponentMirror<A, T> mirror = mirrorOf(artemisType, type);
        for (ComponentMirror<?, ?> other : pairing.mirrors) {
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

    public <T, A extends Component> void addToArtemis(
            Class<T> type, Class<A> artemisType, BiConsumer<? super T, ? super A> copy) {
        ComponentMirror<A, T> mirror = mirrorOf(artemisType, type);
        if (mirror.pushes()) {
            throw new IllegalArgumentException(type.getSimpleName() + " already goes to " + artemisType.getSimpleName()
                    + "; copy all its fields in one function");
        }
        mirror.startPushing(copy, entity -> hasSourceOf(entity, artemisType));
        keep(mirror);
    }

    public void push() {
        pairing.mirrors.forEach(ComponentMirror::push);
    }

    public void pull() {
        pairing.mirrors.forEach(ComponentMirror::pull);
    }

    /** The Phalanx types of which an entity has at least one if its twin has this one; none if it is not mirrored. */
    List<Class<?>> counterpartsOf(Class<?> artemisType) {
        List<Class<?>> sources = new ArrayList<>();
        for (ComponentMirror<?, ?> mirror : pairing.mirrors) {
            if (mirror.artemisType == artemisType) {
                if (!mirror.pushes()) {
                    return List.of(mirror.type);
                }
                sources.add(mirror.type);
            }
        }
        return sources;
    }

    public void close() {
        pairing.mirrors.forEach(ComponentMirror::close);
    }

    private boolean hasSourceOf(long entity, Class<?> artemisType) {
        return pairing.mirrors.stream()
                .anyMatch(each -> each.artemisType == artemisType && each.pushes() && world.has(entity, each.type));
    }

    @SuppressWarnings("unchecked") // both classes are compared
    private <A extends Component, T> ComponentMirror<A, T> mirrorOf(Class<A> artemisType, Class<T> type) {
        Objects.requireNonNull(artemisType, "the Artemis component type is null");
        Objects.requireNonNull(type, "the Phalanx component type is null");
        for (ComponentMirror<?, ?> mirror : pairing.mirrors) {
            if (mirror.artemisType == artemisType && mirror.type == type) {
                return (ComponentMirror<A, T>) mirror;
            }
        }
        return new ComponentMirror<>(world, type, new ArtemisComponents<>(artemis, artemisType), pairing, copier);
    }

    private void keep(ComponentMirror<?, ?> mirror) {
        if (!pairing.mirrors.contains(mirror)) {
            pairing.mirrors.add(mirror);
        }
    }
}
