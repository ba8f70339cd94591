package dev.phalanx.save.internal.bind;

import dev.phalanx.ecs.state.Form;
import dev.phalanx.save.internal.file.StoredKind;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Questions about declared types. */
public final class DeclaredTypes {
    private DeclaredTypes() {}

    /** A generic class, or an array of one, whose arguments have been filled in. */
    private record ResolvedType(Class<?> raw, List<Type> arguments, Type element) implements Type {}

    /** A type variable or wildcard stands for its bound. */
    static Class<?> raw(Type type) {
        if (type instanceof Class<?> plain) {
            return plain;
        }
        if (type instanceof ResolvedType filled) {
            return filled.raw();
        }
        if (type instanceof ParameterizedType parameterized) {
            return raw(parameterized.getRawType());
        }
        if (type instanceof GenericArrayType array) {
            return raw(array.getGenericComponentType()).arrayType();
        }
        if (type instanceof WildcardType wildcard) {
            return raw(wildcard.getUpperBounds()[0]);
        }
        return raw(((TypeVariable<?>) type).getBounds()[0]);
    }

    /** The type of a record's field, with the arguments that the record was declared with. */
    static Type resolve(Type field, Type owner) {
        List<Type> given = field instanceof Class ? List.of() : argumentsOf(owner);
        if (given.isEmpty()) {
            return field;
        }
        if (field instanceof TypeVariable<?> variable) {
            int index = Arrays.asList(raw(owner).getTypeParameters()).indexOf(variable);
            // A wildcard may say less than the variable's bound.
            return index >= 0 && raw(field).isAssignableFrom(raw(given.get(index))) ? given.get(index) : field;
        }
        if (field instanceof GenericArrayType array) {
            Type element = resolve(array.getGenericComponentType(), owner);
            return new ResolvedType(raw(element).arrayType(), List.of(), element);
        }
        if (field instanceof WildcardType wildcard) {
            return resolve(wildcard.getUpperBounds()[0], owner);
        }
        List<Type> arguments =
                argumentsOf(field).stream().map(each -> resolve(each, owner)).toList();
        return new ResolvedType(raw(field), arguments, arguments.isEmpty() ? Object.class : arguments.get(0));
    }

    /** The type of the field at a path such as {@code size.x}, or null if there is none. */
    static @Nullable Type at(Type owner, String path) {
        Form form = Form.of(raw(owner));
        String[] parts = path.split("\\.", 2);
        for (Form.Field field : form == null ? List.<Form.Field>of() : form.fields()) {
            if (field.name().equals(parts[0])) {
                Type type = resolve(field.declared(), owner);
                return parts.length == 1 ? type : at(type, parts[1]);
            }
        }
        return null;
    }

    private static List<Type> argumentsOf(Type type) {
        if (type instanceof WildcardType wildcard) {
            return argumentsOf(wildcard.getUpperBounds()[0]);
        }
        if (type instanceof ResolvedType filled) {
            return filled.arguments();
        }
        return type instanceof ParameterizedType generic ? Arrays.asList(generic.getActualTypeArguments()) : List.of();
    }

    /** What an array or a list holds. */
    static Type element(Type type) {
        if (type instanceof ResolvedType filled) {
            return filled.element();
        }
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

    /** The value as a field of this class would hold it; null if it cannot, or would have to round it. */
    public static @Nullable Object fit(Object value, Class<?> type) {
        Object widened = widen(value, type);
        if ((value instanceof Integer || value instanceof Long)
                && (widened instanceof Float || widened instanceof Double)) {
            double result = ((Number) widened).doubleValue();
            // The cast would take 2^63 for the largest long.
            return result < 0x1p63 && (long) result == ((Number) value).longValue() ? widened : null;
        }
        return widened;
    }

    /** The same as Java widens numbers, which rounds some. */
    static @Nullable Object widen(Object value, Class<?> type) {
        Class<?> primitive = StoredKind.unboxed(type);
        if (type.isInstance(value) || !primitive.isPrimitive()) {
            return type.isInstance(value) ? value : null;
        }
        if (primitive == StoredKind.unboxed(value.getClass())) {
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
