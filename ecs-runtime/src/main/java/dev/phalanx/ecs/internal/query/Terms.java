package dev.phalanx.ecs.internal.query;

import dev.phalanx.ecs.internal.store.Bit;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Label;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.store.TypeMask;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** One list of an aspect, split into the components that make tables and the bits. */
public final class Terms {
    final List<Component> components;
    final TypeMask types;
    final Bit[] bits;
    /** Whether state 0 is in the list. */
    final boolean stateless;

    public Terms(Store store, Collection<Class<?>> classes, Collection<Label> labels) {
        components = classes.stream().map(store.components::of).toList();
        TypeMask mask = TypeMask.EMPTY;
        for (Component component : components) {
            mask = component.marker ? mask : mask.with(component.number, true);
        }
        types = mask;
        bits = Stream.concat(
                        components.stream()
                                .filter(component -> component.marker)
                                .map(marker -> store.bits.numbered(marker.bit)),
                        labels.stream().filter(label -> !label.isDefaultState()).map(store.bits::keep))
                .toArray(Bit[]::new);
        stateless = labels.stream().anyMatch(Label::isDefaultState);
    }

    boolean hasBits() {
        return bits.length > 0 || stateless;
    }

    /** Of 64 rows, those that have one of the bits. */
    long anyBit(Table table, int word) {
        long rows = stateless ? ~table.bits.word(Bits.HAS_STATE, word) : 0;
        for (Bit bit : bits) {
            rows |= table.bits.word(bit.number, word);
        }
        return rows;
    }

    /** Of 64 rows, those that have all of the bits. */
    long everyBit(Table table, int word) {
        long rows = stateless ? ~table.bits.word(Bits.HAS_STATE, word) : -1;
        for (Bit bit : bits) {
            rows &= table.bits.word(bit.number, word);
        }
        return rows;
    }
}
