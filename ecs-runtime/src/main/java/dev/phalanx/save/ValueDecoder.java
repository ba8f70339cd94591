package dev.phalanx.save;

import dev.phalanx.ecs.TypeRules;
import dev.phalanx.ecs.state.Form;
import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Builds objects from {@link Value values}. It builds only registered types and those that their fields declare. */
final class ValueDecoder {
    private final Catalogue catalogue;
    private final TypeRules rules;

    ValueDecoder(Catalogue catalogue, TypeRules rules) {
        this.catalogue = catalogue;
        this.rules = rules;
    }

    static SaveException misfit(String stored, Class<?> wanted) {
        return new SaveException(
                SaveException.Reason.INCOMPATIBLE,
                "it is stored as " + stored + ", which is no " + wanted.getSimpleName()
                        + " and does not widen to one; give the type a migration");
    }

    /** {@code changes} are those of the registered type that the value is in, and {@code path} its place there. */
    @Nullable
    Object decode(@Nullable Object value, Type declared, FieldChanges changes, String path) {
        Class<?> wanted = Types.raw(declared);
        if (value == null) {
            if (wanted.isPrimitive()) {
                throw misfit("null", wanted);
            }
            return null;
        }
        Object built = value instanceof Value typed
                ? decodeTyped(typed, wanted, changes, path)
                : value instanceof List || (value.getClass().isArray() && !wanted.isInstance(value))
                        ? decodeSequence(value, declared)
                        : value;
        Object fitted = Types.fit(built, wanted);
        if (fitted == null) {
            throw misfit(ColumnKind.unboxed(built.getClass()).getSimpleName(), wanted);
        }
        return fitted;
    }

    private Object decodeSequence(Object values, Type declared) {
        Class<?> wanted = Types.raw(declared);
        if (!wanted.isArray() && !Types.takesList(wanted)) {
            throw misfit("a list or array", wanted);
        }
        List<?> stored = values instanceof List<?> list
                ? list
                : IntStream.range(0, Array.getLength(values))
                        .mapToObj(i -> Array.get(values, i))
                        .toList();
        Type element = Types.element(declared);
        List<@Nullable Object> built = new ArrayList<>(stored.size());
        for (Object value : stored) {
            built.add(decode(value, element, FieldChanges.NONE, ""));
        }
        if (!wanted.isArray()) {
            return built;
        }
        Object array = Array.newInstance(wanted.getComponentType(), built.size());
        for (int i = 0; i < built.size(); i++) {
            Array.set(array, i, built.get(i));
        }
        return array;
    }

    /** A class that had no name in the file and has one now is taken to have been at its first version. */
    private Object decodeTyped(Value value, Class<?> wanted, FieldChanges changes, String path) {
        StoredType stored = value.type();
        TypeRules.Coding coding = value instanceof Value.Coded ? rules.codingOf(wanted) : null;
        SavedType<?> saved =
                stored != null ? catalogue.require(stored) : catalogue.of(coding != null ? coding.type() : wanted);
        if (saved == null) {
            return build(value, wanted, changes, path);
        }
        int version = stored == null ? 1 : stored.version;
        Class<?> form = saved.migrations.formOf(version, saved.type);
        return saved.migrations.upgrade(
                version, build(value, form, form == saved.type ? saved.changes : FieldChanges.NONE, ""), saved.type);
    }

    private Object build(Value value, Class<?> type, FieldChanges changes, String path) {
        if (value instanceof Value.Constant constant) {
            return constantOf(constant.name(), type, path.isEmpty() ? changes : FieldChanges.NONE);
        }
        if (value instanceof Value.Fields record) {
            return buildRecord(record.fields(), type, changes, path.isEmpty() ? "" : path + ".");
        }
        // Without a codec, this is the old form of a migration: what the old codec stored.
        TypeRules.Coding coding = rules.codingOf(type);
        Object stored = decode(
                ((Value.Coded) value).stored(),
                coding == null ? type : coding.codec().storedType(),
                FieldChanges.NONE,
                "");
        if (stored == null) {
            throw misfit("null", type);
        }
        return coding == null ? stored : coding.codec().decode(stored);
    }

    private static Object constantOf(String name, Class<?> type, FieldChanges changes) {
        if (!type.isEnum()) {
            throw misfit("the constant " + Json.quoteShort(name), type);
        }
        Object renamed = null;
        for (Object constant : type.getEnumConstants()) {
            String present = ((Enum<?>) constant).name();
            if (present.equals(name)) {
                return constant;
            }
            renamed =
                    !changes.aliases().isEmpty() && changes.storedPaths(present).contains(name) ? constant : renamed;
        }
        if (renamed == null) {
            throw new SaveException(
                    SaveException.Reason.INCOMPATIBLE,
                    type.getSimpleName() + " has no constant " + Json.quoteShort(name)
                            + "; register the enum with a fieldAlias for it");
        }
        return renamed;
    }

    private Object buildRecord(
            Map<String, @Nullable Object> stored, Class<?> type, FieldChanges changes, String prefix) {
        Form form = Form.of(type);
        if (form == null) {
            throw misfit("a record", type);
        }
        @Nullable Object[] parts = new Object[form.fields().size()];
        for (int i = 0; i < parts.length; i++) {
            Form.Field field = form.fields().get(i);
            String path = prefix + field.name();
            String name = stored.containsKey(field.name())
                    ? field.name()
                    : changes.storedPaths(path).stream()
                            .map(old -> old.substring(old.lastIndexOf('.') + 1))
                            .filter(stored::containsKey)
                            .findFirst()
                            .orElse(null);
            try {
                parts[i] = name != null
                        ? decode(stored.get(name), field.declared(), changes, path)
                        : absent(changes.defaultOf(path), field.type());
            } catch (RuntimeException e) {
                throw SaveException.within("field " + field.name(), SaveException.Reason.INCOMPATIBLE, e);
            }
        }
        return form.build(parts);
    }

    private static @Nullable Object absent(@Nullable Object given, Class<?> type) {
        return given != null ? given : Types.zeroOf(type);
    }
}
