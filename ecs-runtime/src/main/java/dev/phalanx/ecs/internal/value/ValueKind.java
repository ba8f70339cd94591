package dev.phalanx.ecs.internal.value;

import dev.phalanx.ecs.internal.type.ClassValues;
import dev.phalanx.ecs.internal.type.Composition;
import dev.phalanx.ecs.internal.type.LeafField;
import dev.phalanx.internal.Failures;
import java.io.File;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a class is by its nature, whatever a world declares of it: what its objects hold, and how one is made anew. */
public enum ValueKind {
    /** Never changes, and holds nothing that could. */
    IMMUTABLE,
    RECORD,
    /** As immutable as what it has captured, but it cannot be made anew. */
    LAMBDA,
    OBJECT_ARRAY,
    /** One of the JDK's collections, maps or optionals. */
    CONTAINER,
    /** Holds only numbers, which may change: an array of primitives, or one of JOML's types. */
    NUMBERS,
    /** Nothing is known of it. */
    OPAQUE;

    /** How deep values may lie inside each other. A value that holds itself meets this limit. */
    public static final int MAX_DEPTH = 200;

    public static final String TOO_DEEP = "its values lie more than " + MAX_DEPTH + " deep, or hold themselves";

    private static final Object[] NO_PARTS = {};

    private static final List<Class<?>> IMMUTABLE_IN_JDK = List.of(
            BigDecimal.class,
            BigInteger.class,
            Charset.class,
            Class.class,
            Currency.class,
            File.class,
            Locale.class,
            OptionalDouble.class,
            OptionalInt.class,
            OptionalLong.class,
            Path.class,
            Pattern.class,
            URI.class,
            UUID.class);

    private static final ClassValue<ValueKind> KINDS = ClassValues.of(ValueKind::classify);

    private static final ClassValue<Optional<Method>> CLONE_METHODS =
            ClassValues.of(type -> Arrays.stream(type.getMethods())
                    .filter(method -> method.getName().equals("clone"))
                    .findAny());

    private static final ClassValue<List<Field>> CAPTURES = ClassValues.of(Composition::instanceFields);

    public static ValueKind of(Class<?> type) {
        return KINDS.get(type);
    }

    /** What an object of this kind holds. An array of objects is its own parts, and any other gives a new array. */
    public @Nullable Object[] partsOf(Object value) {
        return switch (this) {
            case RECORD -> Composition.ofRecord(value.getClass()).takeApart(value);
            case LAMBDA -> capturesOf(value);
            case OBJECT_ARRAY -> (Object[]) value;
            case CONTAINER -> Containers.partsOf(value);
            case IMMUTABLE, NUMBERS, OPAQUE -> NO_PARTS;
        };
    }

    /** A new object like this one, with other parts. They are in an array like that from {@link #partsOf}. */
    public Object rebuild(Object value, @Nullable Object[] parts) {
        return switch (this) {
            case RECORD -> Composition.ofRecord(value.getClass()).build(parts);
            case OBJECT_ARRAY -> parts;
            case CONTAINER -> Containers.rebuild(value, parts);
            case NUMBERS -> cloneOf(value);
            case IMMUTABLE, LAMBDA, OPAQUE -> throw new IllegalArgumentException("cannot make a " + value.getClass());
        };
    }

    /** Whether the object itself can change, whatever its parts are. */
    boolean isMutable(Object value) {
        return this == CONTAINER ? !Containers.isFrozen(value) : this == OBJECT_ARRAY || this == NUMBERS;
    }

    static Object cloneOf(Object value) {
        if (value.getClass().isArray()) {
            int length = Array.getLength(value);
            Object copy = Array.newInstance(value.getClass().getComponentType(), length);
            System.arraycopy(value, 0, copy, 0, length);
            return copy;
        }
        try {
            return CLONE_METHODS.get(value.getClass()).orElseThrow().invoke(value);
        } catch (ReflectiveOperationException e) {
            throw Failures.thrownBy(e);
        }
    }

    private static ValueKind classify(Class<?> type) {
        boolean inJdk = type.getModule() == Object.class.getModule();
        if (LeafField.isAtom(type) || (inJdk && isImmutableInJdk(type))) {
            return IMMUTABLE;
        }
        if (type.isArray()) {
            return type.getComponentType().isPrimitive() ? NUMBERS : OBJECT_ARRAY;
        }
        if (type.isRecord()) {
            return RECORD;
        }
        if (type.isHidden() && type.isSynthetic()) {
            return CAPTURES.get(type).stream().allMatch(Field::trySetAccessible) ? LAMBDA : OPAQUE;
        }
        if (inJdk && Containers.isContainer(type)) {
            return CONTAINER;
        }
        boolean ofNumbers = type.getPackageName().equals("org.joml") || type == BitSet.class;
        return ofNumbers && CLONE_METHODS.get(type).isPresent() ? NUMBERS : OPAQUE;
    }

    private static boolean isImmutableInJdk(Class<?> type) {
        return IMMUTABLE_IN_JDK.stream().anyMatch(known -> known.isAssignableFrom(type))
                || (type.getPackageName().equals("java.time") && !Throwable.class.isAssignableFrom(type));
    }

    private static @Nullable Object[] capturesOf(Object lambda) {
        List<Field> fields = CAPTURES.get(lambda.getClass());
        @Nullable Object[] captures = new Object[fields.size()];
        try {
            for (int i = 0; i < captures.length; i++) {
                captures[i] = fields.get(i).get(lambda);
            }
        } catch (ReflectiveOperationException e) {
            throw Failures.thrownBy(e);
        }
        return captures;
    }
}
