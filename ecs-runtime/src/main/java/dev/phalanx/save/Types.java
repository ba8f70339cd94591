package dev.phalanx.save;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** Questions about declared types. */
final class Types {
    private Types() {}

    /** A type variable or wildcard stands for its bound. */
    static Class<?> raw(Type type) {
        if (type instanceof ParameterizedType parameterized) {
            return raw(parameterized.getRawType());
        }
        if (type instanceof GenericArrayType array) {
            return raw(array.getGenericComponentType()).arrayType();
        }
        if (type instanceof WildcardType wildcard) {
            return raw(wildcard.getUpperBounds()[0]);
        }
        return type instanceof TypeVariable<?> variable ? raw(variable.getBounds()[0]) : (Class<?>) type;
    }

    /** What an array or a list holds. */
    static Type element(Type type) {
        if (type instanceof GenericArrayType array) {
            return array.getGenericComponentType();
        }
        if (raw(type).isArray()) {
            return raw(type).getComponentType();
        }
        if (type instanceof WildcardType wildcard) {
            return element(wildcard.getUpperBounds()[0]);
        }
        return type instanceof ParameterizedType list ? list.getActualTypeArguments()[0] : Object.class;
    }

    /** Whether a field can hold the lists that a load makes. */
    static boolean takesList(Class<?> type) {
        return type.isAssignableFrom(ArrayList.class);
    }

    /** The value as a field of this class would hold it, widened as Java widens numbers; null if it cannot. */
    static @Nullable Object fit(Object value, Class<?> type) {
        Class<?> primitive = ColumnKind.unboxed(type);
        if (type.isInstance(value) || !primitive.isPrimitive()) {
            return type.isInstance(value) ? value : null;
        }
        if (primitive == ColumnKind.unboxed(value.getClass())) {
            return value;
        }
        Object cell = Array.newInstance(primitive, 1);
        try {
            Array.set(cell, 0, value);
        } catch (IllegalArgumentException narrowing) {
            return null;
        }
        return Array.get(cell, 0);
    }

    /** Zero, false or null. */
    static @Nullable Object zeroOf(Class<?> type) {
        return Array.get(Array.newInstance(type, 1), 0);
    }
}
