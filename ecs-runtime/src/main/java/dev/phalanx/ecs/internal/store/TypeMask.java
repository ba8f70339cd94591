package dev.phalanx.ecs.internal.store;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable set of component numbers. */
public final class TypeMask {

    /** Never ends in a zero, so that equal sets have equal arrays. */
    private final long[] words;

    private TypeMask(long[] words) {
        this.words = words;
    }

    /** The numbers of those components that have columns. */
    public static TypeMask of(List<Component> components) {
        BitSet bits = new BitSet();
        for (Component component : components) {
            bits.set(component.number, !component.marker);
        }
        return new TypeMask(bits.toLongArray());
    }

    public TypeMask with(int number, boolean member) {
        BitSet bits = BitSet.valueOf(words);
        bits.set(number, member);
        return new TypeMask(bits.toLongArray());
    }

    public boolean contains(int number) {
        return number >>> 6 < words.length && (words[number >>> 6] >>> number & 1) != 0;
    }

    public boolean containsAll(TypeMask other) {
        if (other.words.length > words.length) {
            return false;
        }
        for (int i = 0; i < other.words.length; i++) {
            if ((other.words[i] & ~words[i]) != 0) {
                return false;
            }
        }
        return true;
    }

    public boolean intersects(TypeMask other) {
        for (int i = Math.min(words.length, other.words.length) - 1; i >= 0; i--) {
            if ((other.words[i] & words[i]) != 0) {
                return true;
            }
        }
        return false;
    }

    int[] numbers() {
        BitSet bits = BitSet.valueOf(words);
        int[] numbers = new int[bits.cardinality()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = bits.nextSetBit(i == 0 ? 0 : numbers[i - 1] + 1);
        }
        return numbers;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TypeMask mask && Arrays.equals(words, mask.words);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(words);
    }
}
