package dev.phalanx.ecs.internal.query;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.store.Bit;
import dev.phalanx.ecs.internal.store.BitLabel;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.store.TypeMask;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** One list of an aspect, split into the components that make tables and the bits. */
public final class FilterTerms {
    final List<Component> components = new ArrayList<>();
    final TypeMask types;

    /** Whether state 0 is in the list. */
    final boolean stateless;

    private final Bits numbering;
    private final List<BitLabel> labels = new ArrayList<>();
    private final boolean hasBits;

    /** Threads may race to replace it, each with an equal one. */
    private Resolved resolved;

    /**
     * The world keeps nothing for a label that no entity has, so the bits are looked up anew when its labels change.
     */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Resolved(int version, Bit[] bits) {}

    public FilterTerms(Store store, Collection<Class<?>> classes, Collection<BitLabel> labels) {
        for (Class<?> type : classes) {
            components.add(store.components.of(type));
        }
        types = TypeMask.of(components);
        numbering = store.bits;
        for (BitLabel label : labels) {
            if (!label.isDefaultState()) {
                this.labels.add(label);
            }
        }
        stateless = this.labels.size() < labels.size();
        resolved = resolve();
        hasBits = resolved.bits().length > 0 || stateless;
    }

    boolean hasBits() {
        return hasBits;
    }

    /** The markers and labels. */
    Bit[] bits() {
        Resolved known = resolved;
        if (known.version() != numbering.version() && !labels.isEmpty()) {
            known = resolve();
            resolved = known;
        }
        return known.bits();
    }

    /** Whether one of them has this number. */
    boolean hasBit(int number) {
        for (Bit bit : bits()) {
            if (bit.number == number) {
                return true;
            }
        }
        return false;
    }

    /** Of 64 rows, those that have one of the bits. */
    long anyBit(Table table, int word) {
        long rows = stateless ? ~table.bits.word(Bits.HAS_STATE, word) : 0;
        for (Bit bit : bits()) {
            rows |= table.bits.word(bit.number, word);
        }
        return rows;
    }

    /** The first word from this one up in which a row may have one of the bits, or -1. */
    int nextWordWithAny(Table table, int from) {
        int first = stateless ? from : -1;
        for (Bit bit : bits()) {
            BitColumn column = table.bits.find(bit.number);
            // As unsigned numbers, -1 comes last.
            int word = column == null ? -1 : column.nextWord(from);
            first = Integer.compareUnsigned(word, first) < 0 ? word : first;
        }
        return first;
    }

    /** Of 64 rows, those that have all of the bits. */
    long everyBit(Table table, int word) {
        long rows = stateless ? ~table.bits.word(Bits.HAS_STATE, word) : -1;
        for (Bit bit : bits()) {
            rows &= table.bits.word(bit.number, word);
        }
        return rows;
    }

    private Resolved resolve() {
        List<Bit> bits = new ArrayList<>();
        for (Component component : components) {
            if (component.marker) {
                bits.add(numbering.numbered(component.bit));
            }
        }
        for (BitLabel label : labels) {
            bits.add(numbering.find(label));
        }
        return new Resolved(numbering.version(), bits.toArray(new Bit[0]));
    }
}
