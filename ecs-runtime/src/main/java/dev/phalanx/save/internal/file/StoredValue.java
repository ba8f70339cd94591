package dev.phalanx.save.internal.file;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A stored object that belongs to a class. The other values are null, boxed primitives, strings, primitive arrays, and
 * lists of values, which also stand for arrays of objects.
 */
public sealed interface StoredValue {
    // A value's first byte in a file. 1 to 8 are the codes of the primitives.
    int NULL = 0;
    int STRING = 16;
    int LIST = 17;
    int PRIMITIVES = 18;
    int CONSTANT = 19;
    int FIELDS = 20;
    int CODED = 21;

    /** Null where the class is not registered, and follows from the field's declared type. */
    @Nullable
    StoredType type();

    /** An enum's constant. */
    record Constant(@Nullable StoredType type, String name) implements StoredValue {}

    /** A record or a vector. */
    record Fields(@Nullable StoredType type, Map<String, @Nullable Object> fields) implements StoredValue {}

    /** What a codec gave. */
    record Coded(@Nullable StoredType type, @Nullable Object stored) implements StoredValue {}
}
