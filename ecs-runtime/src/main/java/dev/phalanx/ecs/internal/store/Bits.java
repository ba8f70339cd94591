package dev.phalanx.ecs.internal.store;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the bits of one world. A label takes a number when an entity first gets it, and gives it back some time after
 * the last has lost it, so a game may go through any number of tags and states. No result depends on the numbers.
 */
public final class Bits {
    public static final int LIMIT = 16_384;

    /** No row has this bit. */
    public static final int NEVER = 0;

    public static final int HAS_PARENT = 1;
    /** The entity itself was detached. */
    public static final int DETACHED = 2;
    /** The entity or an ancestor is detached. */
    public static final int HIDDEN = 3;
    /** The state is not 0. */
    public static final int HAS_STATE = 4;
    /** The entity has had a parent, a child, a name, a pin or a follower, so its death is not just a free slot. */
    public static final int NEEDS_FULL_DESTROY = 5;

    public static final int PINNED = 6;

    private static final int FIRST_SWEEP = 256;

    private final Bit absent = new Bit(null, null, NEVER);
    private final Supplier<Stream<Table>> tables;
    private final Map<String, Bit> tags = new HashMap<>();
    private final Bit[] flags = new Bit[BitLabel.FLAGS + 1];
    private @Nullable Int2ObjectOpenHashMap<Bit> states;
    private final List<Bit> byNumber = new ArrayList<>();
    private final IntArrayList freeNumbers = new IntArrayList();
    /** How many tags and states have a number. */
    private int numbered;

    private int sweepAt = FIRST_SWEEP;
    private int version;

    Bits(Supplier<Stream<Table>> tables) {
        this.tables = tables;
        Arrays.fill(flags, absent);
        for (int number = NEVER; number <= PINNED; number++) {
            byNumber.add(new Bit(null, null, number));
        }
    }

    // These three change nothing. For an unknown label they give a bit that no row has.

    public Bit findTag(String tag) {
        return tags.getOrDefault(BitLabel.requireTag(tag), absent);
    }

    public Bit findFlag(int flag) {
        return flags[BitLabel.requireFlag(flag)];
    }

    public Bit findState(int state) {
        return states == null ? absent : states.getOrDefault(state, absent);
    }

    public synchronized Bit numbered(int number) {
        return byNumber.get(number);
    }

    /** It changes whenever {@link #find} may give another bit than before. */
    public int version() {
        return version;
    }

    /** The numbered bits of labels that an entity is about to get. They are good until the next call. */
    public Bit[] use(BitLabel... labels) {
        if (numbered + labels.length > sweepAt) {
            sweep();
        }
        long wanted = Arrays.stream(labels)
                .filter(label -> label.sort() != BitLabel.Sort.FLAG && find(label).number == NEVER)
                .count();
        if (numbered + wanted > LIMIT) {
            String what = labels.length <= 8 ? Arrays.toString(labels) : wanted + " more tags and states";
            throw new IllegalStateException("cannot use " + what + ": a world has at most " + LIMIT
                    + " distinct tags and states in use at one time; keep a value that varies so much in a component");
        }
        return Arrays.stream(labels).map(this::withNumber).toArray(Bit[]::new);
    }

    synchronized Bit newMarker(Class<?> type) {
        return assign(new Bit(null, type, NEVER));
    }

    /** Takes back the numbers of the tags and states that no living entity has. */
    public void sweep() {
        BitSet used = new BitSet();
        tables.get().forEach(table -> table.bits.addUsedTo(used, table.pending.gone));
        BitSet freed = new BitSet();
        Predicate<Bit> forgotten = bit -> {
            if (bit.number != NEVER && !used.get(bit.number)) {
                freed.set(bit.number);
                byNumber.set(bit.number, absent);
                bit.number = NEVER;
            }
            return bit.number == NEVER;
        };
        version++;
        tags.values().removeIf(forgotten);
        if (states != null) {
            states.values().removeIf(forgotten);
        }
        tables.get().forEach(table -> table.bits.drop(freed));
        freed.stream().forEach(freeNumbers::add);
        numbered -= freed.cardinality();
        sweepAt = Math.min(LIMIT, Math.max(FIRST_SWEEP, 2 * numbered));
    }

    public Bit find(BitLabel label) {
        return switch (label.sort()) {
            case TAG -> findTag(label.text());
            case FLAG -> findFlag(label.value());
            case STATE -> findState(label.value());
        };
    }

    /** A label is known for exactly as long as it has a number. */
    private Bit withNumber(BitLabel label) {
        Bit known = find(label);
        if (known != absent) {
            return known;
        }
        version++;
        Bit bit = new Bit(label, null, NEVER);
        switch (label.sort()) {
            case TAG -> tags.put(label.text(), bit);
            case FLAG -> flags[label.value()] = bit;
            case STATE -> {
                states = states == null ? new Int2ObjectOpenHashMap<>() : states;
                states.put(label.value(), bit);
            }
        }
        numbered += label.sort() == BitLabel.Sort.FLAG ? 0 : 1;
        return assign(bit);
    }

    private Bit assign(Bit bit) {
        if (freeNumbers.isEmpty()) {
            bit.number = byNumber.size();
            byNumber.add(bit);
        } else {
            bit.number = freeNumbers.popInt();
            byNumber.set(bit.number, bit);
        }
        return bit;
    }
}
