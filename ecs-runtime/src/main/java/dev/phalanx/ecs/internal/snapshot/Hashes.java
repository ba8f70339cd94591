package dev.phalanx.ecs.internal.snapshot;

import dev.phalanx.ecs.internal.type.ArrayKind;

/** The arithmetic of checksums. Peers on different releases compare results, so it must not change. */
final class Hashes {
    private Hashes() {}

    /** Takes in 32 bits. For each value it maps hashes one to one, and for each hash values. */
    static long mix(long hash, int value) {
        long product = (hash ^ (value & 0xFFFFFFFFL)) * 0x9E3779B97F4A7C15L;
        return product ^ product >>> 29;
    }

    static long mix(long hash, long value) {
        return mix(mix(hash, (int) value), (int) (value >>> 32));
    }

    static long mix(long hash, String text) {
        long mixed = mix(hash, text.length());
        for (int i = 0; i < text.length(); i++) {
            mixed = mix(mixed, text.charAt(i));
        }
        return mixed;
    }

    static long of(String text) {
        return finish(mix(1, text));
    }

    /** Spreads every bit, so that results can be summed. */
    static long finish(long hash) {
        long product = hash * 0xBF58476D1CE4E5B9L;
        product = (product ^ product >>> 32) * 0x94D049BB133111EBL;
        return product ^ product >>> 31;
    }

    /**
     * Mixes a run of a primitive column into one hash per row. All NaNs count as one, since processors differ in which
     * they make.
     */
    static void mixRows(long[] hashes, ArrayKind kind, Object column, int from, int count) {
        switch (kind) {
            case FLOAT -> {
                float[] values = (float[]) column;
                for (int i = 0; i < count; i++) {
                    hashes[i] = mix(hashes[i], Float.floatToIntBits(values[from + i]));
                }
            }
            case INT -> {
                int[] values = (int[]) column;
                for (int i = 0; i < count; i++) {
                    hashes[i] = mix(hashes[i], values[from + i]);
                }
            }
            default -> {
                for (int i = 0; i < count; i++) {
                    hashes[i] = mix(hashes[i], bitsAt(kind, column, from + i));
                }
            }
        }
    }

    static long bitsAt(ArrayKind kind, Object array, int index) {
        return switch (kind) {
            case BOOLEAN -> ((boolean[]) array)[index] ? 1 : 0;
            case BYTE -> ((byte[]) array)[index];
            case SHORT -> ((short[]) array)[index];
            case CHAR -> ((char[]) array)[index];
            case INT -> ((int[]) array)[index];
            case LONG -> ((long[]) array)[index];
            case FLOAT -> Float.floatToIntBits(((float[]) array)[index]);
            case DOUBLE -> Double.doubleToLongBits(((double[]) array)[index]);
            case REFERENCE -> throw new IllegalArgumentException("an object has no bits");
        };
    }
}
