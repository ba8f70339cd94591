package dev.phalanx.save;

import dev.phalanx.ecs.TypeRules;
import dev.phalanx.ecs.state.Form;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns objects into {@link Value values}, and refuses any that a load could not build again. */
final class ValueEncoder {
    private final TypeRules rules;
    private final Map<Class<?>, StoredType> registered;

    ValueEncoder(TypeRules rules, Map<Class<?>, StoredType> registered) {
        this.rules = rules;
        this.registered = registered;
    }

    static SaveException unregistered(Class<?> type) {
        return refusal(type.getName() + " is neither registered nor transient; add it to the format with type(name, "
                + type.getSimpleName() + ".class), or mark it @Transient");
    }

    static SaveException refusal(String cause) {
        return new SaveException(SaveException.Reason.UNSAVABLE, cause);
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
            throw refusal("its values lie more than " + Form.maxDepth() + " deep, or hold themselves");
        }
        Class<?> field = Types.raw(declared);
        TypeRules.Coding coding = rules.codingOf(value.getClass());
        if (coding != null) {
            TypeRules.Coding expected = rules.codingOf(field);
            StoredType type = typeOf(coding.type(), expected != null && expected.type() == coding.type());
            return new Value.Coded(
                    type, encode(coding.codec().encode(value), coding.codec().storedType(), depth + 1));
        }
        if (value instanceof Enum<?> constant) {
            return new Value.Constant(
                    typeOf(constant.getDeclaringClass(), field == constant.getDeclaringClass()), constant.name());
        }
        if (value instanceof Object[] array && field.isArray()) {
            return encodeAll(Arrays.asList(array), declared, depth);
        }
        if (value instanceof List<?> list && Types.takesList(field)) {
            return encodeAll(list, declared, depth);
        }
        return isPlain(value.getClass()) ? value : encodeFields(value, declared, depth);
    }

    private static boolean isPlain(Class<?> type) {
        return type == String.class
                || (type.isArray() ? type.getComponentType() : ColumnKind.unboxed(type)).isPrimitive();
    }

    private List<@Nullable Object> encodeAll(List<?> values, Type declared, int depth) {
        Type element = Types.element(declared);
        List<@Nullable Object> encoded = new ArrayList<>(values.size());
        for (Object value : values) {
            encoded.add(encode(value, element, depth + 1));
        }
        return encoded;
    }

    private Value encodeFields(Object value, Type declared, int depth) {
        Class<?> field = Types.raw(declared);
        Form form = Form.of(value.getClass());
        if (form == null) {
            throw refusal(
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
                fields.put(part.name(), encode(parts[i], Types.resolve(part.declared(), declared), depth + 1));
            }
        }
        return new Value.Fields(type, fields);
    }

    /** A class needs a name unless the field's declared type tells it. */
    private @Nullable StoredType typeOf(Class<?> type, boolean implied) {
        StoredType stored = registered.get(type);
        if (stored == null && !implied) {
            throw unregistered(type);
        }
        return stored;
    }
}
