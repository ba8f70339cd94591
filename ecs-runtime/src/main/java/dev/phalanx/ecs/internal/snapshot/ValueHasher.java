package dev.phalanx.ecs.internal.snapshot;

import dev.phalanx.ecs.internal.type.ArrayKind;
import dev.phalanx.ecs.internal.type.ClassValues;
import dev.phalanx.ecs.internal.type.LeafField;
import dev.phalanx.ecs.internal.value.TypePolicy;
import dev.phalanx.ecs.internal.value.ValueKind;
import dev.phalanx.ecs.state.Form;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hashes objects by content, as a save would store them. */
final class ValueHasher {
    static final ClassValue<Long> SEEDS = ClassValues.of(type -> Hashes.of(type.getName()));

    private static final long NULL = 0;
    private static final long SEQUENCE = Hashes.of("sequence");
    private static final long CODED = Hashes.of("coded");

    private static final int REMEMBERED = 256;

    private final TypePolicy rules;

    // The hashes of recent strings and constants, of which a column mostly holds the same few.
    private final @Nullable Object[] recent = new Object[REMEMBERED];
    private final long[] recentHashes = new long[REMEMBERED];

    ValueHasher(TypePolicy rules) {
        this.rules = rules;
    }

    boolean isCoded(Object value) {
        return rules.coderOf(value.getClass()) != null;
    }

    /** What the codecs make of a value that has been hashed. Its own text may be no more than an address. */
    @Nullable
    Object stored(@Nullable Object value) {
        TypePolicy.Coder coder =
                value == null || !rules.isChecksummed(value.getClass()) ? null : rules.coderOf(value.getClass());
        return value == null || coder == null ? value : stored(coder.encode().apply(value));
    }

    /** {@code owner} and {@code path} name the field in errors. */
    long hash(@Nullable Object value, String owner, String path) {
        try {
            return hash(value, 0);
        } catch (RuntimeException e) {
            String what = "cannot checksum " + owner + (path.isEmpty() ? "" : "." + path) + ": ";
            boolean ours = e instanceof Unhashable;
            throw new IllegalStateException(what + (ours ? e.getMessage() : e), ours ? null : e);
        }
    }

    private long hash(@Nullable Object value, int depth) {
        if (!(value instanceof String || value instanceof Enum) || depth == ValueKind.MAX_DEPTH) {
            return workOut(value, depth);
        }
        int index = value.hashCode() & (REMEMBERED - 1);
        if (!value.equals(recent[index])) {
            recentHashes[index] = workOut(value, depth);
            recent[index] = value;
        }
        return recentHashes[index];
    }

    private long workOut(@Nullable Object value, int depth) {
        if (value == null || !rules.isChecksummed(value.getClass())) {
            return NULL;
        }
        if (depth == ValueKind.MAX_DEPTH) {
            throw new Unhashable(ValueKind.TOO_DEEP);
        }
        TypePolicy.Coder coder = rules.coderOf(value.getClass());
        long hash =
                coder != null ? Hashes.mix(CODED, hash(coder.encode().apply(value), depth + 1)) : content(value, depth);
        return Hashes.finish(hash);
    }

    private long content(Object value, int depth) {
        if (value instanceof Enum<?> constant) {
            return Hashes.mix(SEEDS.get(constant.getDeclaringClass()), constant.name());
        }
        if (value instanceof List<?> list) {
            return sequence(list, depth);
        }
        if (value instanceof Object[] array) {
            return sequence(Arrays.asList(array), depth);
        }
        long seed = SEEDS.get(value.getClass());
        if (value instanceof String text) {
            return Hashes.mix(seed, text);
        }
        if (LeafField.isAtom(value.getClass())) {
            return Hashes.mix(seed, bitsOf(value));
        }
        return value.getClass().isArray() ? primitives(seed, value) : fields(seed, value, depth);
    }

    private long sequence(List<?> values, int depth) {
        long hash = Hashes.mix(SEQUENCE, values.size());
        for (Object value : values) {
            hash = Hashes.mix(hash, hash(value, depth + 1));
        }
        return hash;
    }

    private long fields(long seed, Object value, int depth) {
        Form form = Form.of(value.getClass());
        if (form == null) {
            String type = value.getClass().getName();
            throw new Unhashable(
                    "it holds a " + type + ", which has no Codec; give it one with World.builder().codec or"
                            + " @CodedBy, or leave it out with @Transient or @OutsideChecksum");
        }
        @Nullable Object[] parts = form.takeApart(value);
        long hash = seed;
        for (int i = 0; i < parts.length; i++) {
            boolean isLink = form.fields().get(i).isLink();
            long part =
                    isLink && parts[i] instanceof Long link ? LinkRemapper.cutIfLocal(link) : hash(parts[i], depth + 1);
            hash = Hashes.mix(hash, part);
        }
        return hash;
    }

    private static long primitives(long seed, Object array) {
        ArrayKind kind = ArrayKind.of(array.getClass().getComponentType());
        int length = Array.getLength(array);
        long hash = Hashes.mix(seed, length);
        for (int i = 0; i < length; i++) {
            hash = Hashes.mix(hash, Hashes.bitsAt(kind, array, i));
        }
        return hash;
    }

    private static long bitsOf(Object boxed) {
        if (boxed instanceof Float || boxed instanceof Double) {
            return Double.doubleToLongBits(((Number) boxed).doubleValue());
        }
        if (boxed instanceof Number number) {
            return number.longValue();
        }
        return boxed instanceof Character character ? character : boxed.equals(true) ? 1 : 0;
    }

    private static final class Unhashable extends RuntimeException {
        private static final long serialVersionUID = 1;

        Unhashable(String reason) {
            super(reason);
        }
    }
}
