package dev.phalanx.save.internal.bind;

import dev.phalanx.ecs.TypeRules;
import dev.phalanx.ecs.state.Form;
import dev.phalanx.save.internal.file.SaveFailure;
import dev.phalanx.save.internal.file.StoredKind;
import dev.phalanx.save.internal.file.StoredType;
import dev.phalanx.save.internal.file.StoredValue;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns objects into {@link StoredValue values}, and throws for any that a load could not build again. */
final class ValueEncoder {
    private final TypeRules rules;
    private final Map<Class<?>, StoredType> registered;

    ValueEncoder(TypeRules rules, Map<Class<?>, StoredType> registered) {
        this.rules = rules;
        this.registered = registered;
    }

    StoredType requireType(Class<?> type) {
        StoredType stored = registered.get(type);
        if (stored == null) {
            throw SaveFailure.unsavable(
                    type.getName() + " is neither registered nor transient; add it to the format with" + " type(name, "
                            + type.getSimpleName() + ".class), or mark it @Transient");
        }
        return stored;
    }

    @Nullable
    Object encode(@Nullable Object value, Type declared) {
        return encode(value, declared, 0);
    }

    private @Nullable Object encode(@Nullable Object value, Type declared, int depth) {
        if (value == null || rules.isTransient(value.getClass())) {
            return null;
        }
        if (depth == Form.maxDepth()) {
            throw SaveFailure.unsavable("its values lie more than " + Form.maxDepth() + " deep, or hold themselves");
        }
        Class<?> field = DeclaredTypes.raw(declared);
        TypeRules.Coding coding = rules.codingOf(value.getClass());
        if (coding != null) {
            TypeRules.Coding expected = rules.codingOf(field);
            StoredType type = typeOf(coding.type(), expected != null && expected.type() == coding.type());
            return new StoredValue.Coded(
                    type, encode(coding.codec().encode(value), coding.codec().storedType(), depth + 1));
        }
        if (value instanceof Enum<?> constant) {
            return new StoredValue.Constant(
                    typeOf(constant.getDeclaringClass(), field == constant.getDeclaringClass()), constant.name());
        }
        if (value instanceof Object[] array && field.isArray()) {
            return encodeAll(Arrays.asList(array), declared, depth);
        }
        if (value instanceof List<?> list && DeclaredTypes.takesList(field)) {
            return encodeAll(list, declared, depth);
        }
        return isPlain(value.getClass()) ? value : encodeFields(value, declared, depth);
    }

    private static boolean isPlain(Class<?> type) {
        return type == String.class
                || (type.isArray() ? type.getComponentType() : StoredKind.unboxed(type)).isPrimitive();
    }

    private List<@Nullable Object> encodeAll(List<?> values, Type declared, int depth) {
        Type element = DeclaredTypes.element(declared);
        List<@Nullable Object> encoded = new ArrayList<>(values.size());
        for (Object value : values) {
            encoded.add(encode(value, element, depth + 1));
        }
        return encoded;
    }

    private StoredValue encodeFields(Object value, Type declared, int depth) {
        Class<?> field = DeclaredTypes.raw(declared);
        Form form = Form.of(value.getClass());
        if (form == null) {
            throw SaveFailure.unsavable(
                    value instanceof List || value instanceof Object[]
                            ? "a " + value.getClass().getSimpleName() + " cannot be loaded into a field of type "
                                    + field.getSimpleName() + "; declare it as a List or an array"
                            : "it holds a " + value.getClass().getName()
                                    + ", which has no Codec; give it one with World.builder().codec"
                                    + " or @CodedBy, or mark it @Transient");
        }
        Form expected = Form.of(field);
        StoredType type = typeOf(value.getClass(), expected != null && expected.builtType() == value.getClass());
        @Nullable Object[] parts = form.takeApart(value);
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (int i = 0; i < parts.length; i++) {
            Form.Field part = form.fields().get(i);
            if (!rules.isTransient(part.type())) {
                fields.put(part.name(), encode(parts[i], DeclaredTypes.resolve(part.declared(), declared), depth + 1));
            }
        }
        return new StoredValue.Fields(type, fields);
    }

    /** A class needs a name unless the field's declared type tells it. */
    private @Nullable StoredType typeOf(Class<?> type, boolean implied) {
        return implied ? registered.get(type) : requireType(type);
    }
}
