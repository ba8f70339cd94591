package dev.phalanx.save;

import dev.phalanx.ecs.TypeRules;
import dev.phalanx.ecs.state.Form;
import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Builds objects from {@link Value values}. It builds only registered types and those that their fields declare. */
final class ValueDecoder {
    final FieldLosses losses = new FieldLosses();

    private final Catalogue catalogue;
    private final TypeRules rules;
    private final Map<SavedType<?>, Integer> storedVersions = new HashMap<>();
    private final Map<Class<?>, Map<String, Object>> constants = new HashMap<>();

    ValueDecoder(List<StoredType> schema, Catalogue catalogue, TypeRules rules) {
        this.catalogue = catalogue;
        this.rules = rules;
        for (StoredType stored : schema) {
            SavedType<?> saved = catalogue.named(stored.name);
            if (saved != null && (saved.name.equals(stored.name) || !storedVersions.containsKey(saved))) {
                storedVersions.put(saved, stored.version);
            }
        }
    }

    static SaveException misfit(String stored, Class<?> wanted) {
        return new SaveException(
                SaveException.Reason.INCOMPATIBLE,
                "it is stored as " + stored + ", which is no " + wanted.getSimpleName()
                        + " and does not widen to one; give the type a migration");
    }

    /** Whether a class is registered, and has another version in the file. */
    boolean isOutdated(Class<?> type) {
        SavedType<?> saved = catalogue.of(type);
        return saved != null && storedVersionOf(saved) != saved.migrations.version();
    }

    boolean isTransient(Class<?> type) {
        return rules.isTransient(type);
    }

    /** A stored record with a type's aliases and defaults. */
    Object apply(FieldChanges changes, Object record) {
        losses.noteAliases(changes);
        return changes.applyTo(record);
    }

    FieldChanges changesOf(Class<?> type) {
        SavedType<?> saved = catalogue.of(type);
        return saved == null ? FieldChanges.NONE : saved.changes;
    }

    /** Whether a value's type is skipped. That does not count where the declared type tells what to build. */
    boolean isLeftOut(@Nullable Object value, Class<?> wanted) {
        return value instanceof Value typed
                && typed.type() != null
                && catalogue.unlessSkipped(typed.type()) == null
                && !wanted.isEnum()
                && Form.of(wanted) == null
                && !(value instanceof Value.Coded && rules.codingOf(wanted) != null);
    }

    /** Null for a value that is left out. */
    @Nullable
    Object decode(@Nullable Object value, Type declared) {
        Class<?> wanted = Types.raw(declared);
        if (value instanceof FieldChanges.Given given) {
            return given.value() == null ? null : fitted(rules.copyOf(given.value()), wanted);
        }
        if (value == null || isLeftOut(value, wanted)) {
            if (wanted.isPrimitive()) {
                throw misfit("null", wanted);
            }
            return null;
        }
        if (value instanceof Value typed) {
            return fitted(decodeTyped(typed, declared), wanted);
        }
        if (value instanceof List || (value.getClass().isArray() && !wanted.isInstance(value))) {
            return fitted(decodeSequence(value, declared), wanted);
        }
        return fitted(
                value instanceof Map ? buildRecord(apply(changesOf(wanted), value), wanted, declared) : value, wanted);
    }

    private static Object fitted(Object built, Class<?> wanted) {
        Object fitted = Types.fit(built, wanted);
        if (fitted == null && Types.widen(built, wanted) != null) {
            throw new SaveException(
                    SaveException.Reason.INCOMPATIBLE,
                    "it is stored as " + built + ", which no " + wanted.getSimpleName()
                            + " holds exactly; give the type a migration that rounds it");
        }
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
            if (wanted.isArray() || !isLeftOut(value, Types.raw(element))) {
                built.add(decode(value, element));
            }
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
    private int storedVersionOf(SavedType<?> saved) {
        return storedVersions.getOrDefault(saved, 1);
    }

    private Object decodeTyped(Value value, Type declared) {
        Class<?> wanted = Types.raw(declared);
        StoredType stored = value.type();
        SavedType<?> named = stored == null ? null : catalogue.unlessSkipped(stored);
        TypeRules.Coding coding = value instanceof Value.Coded ? rules.codingOf(wanted) : null;
        SavedType<?> saved = named != null ? named : catalogue.of(coding != null ? coding.type() : wanted);
        if (saved == null) {
            return build(value, wanted, declared, FieldChanges.NONE);
        }
        int version = stored != null && named != null ? stored.version : storedVersionOf(saved);
        Class<?> form = saved.migrations.formOf(version, saved.type);
        return saved.migrations.upgrade(version, build(value, form, declared, saved.changesOf(form)), saved.type);
    }

    private Object build(Value value, Class<?> type, Type declared, FieldChanges changes) {
        if (value instanceof Value.Constant constant) {
            return constantOf(constant.name(), type, changes);
        }
        if (value instanceof Value.Fields) {
            return buildRecord(apply(changes, value), type, declared);
        }
        Object stored = ((Value.Coded) value).stored();
        TypeRules.Coding coding = rules.codingOf(type);
        if (coding != null) {
            return coding.codec().decode(decodePresent(stored, coding.codec().storedType()));
        }
        try {
            // This may be the old form of a migration: what the old codec stored.
            return decodePresent(stored, type);
        } catch (SaveException e) {
            throw SaveException.within(
                    "it was saved through a codec, and this world has none for " + type.getSimpleName(), e.reason(), e);
        }
    }

    private Object decodePresent(@Nullable Object value, Class<?> type) {
        Object built = decode(value, type);
        if (built == null) {
            throw misfit("null", type);
        }
        return built;
    }

    private Object constantOf(String name, Class<?> type, FieldChanges changes) {
        if (!type.isEnum()) {
            throw misfit("the constant " + Json.quoteShort(name), type);
        }
        Map<String, Object> byName = constants.computeIfAbsent(type, ValueDecoder::constantsOf);
        Object constant = byName.get(name);
        for (int i = 0; constant == null && i < changes.aliases().size(); i++) {
            FieldChanges.Alias alias = changes.aliases().get(i);
            constant = alias.oldPath().equals(name) ? byName.get(alias.path()) : null;
        }
        if (constant == null) {
            throw new SaveException(
                    SaveException.Reason.INCOMPATIBLE,
                    type.getSimpleName() + " has no constant " + Json.quoteShort(name)
                            + "; register the enum with a fieldAlias for it");
        }
        return constant;
    }

    private static Map<String, Object> constantsOf(Class<?> type) {
        Map<String, Object> byName = new HashMap<>();
        for (Object constant : type.getEnumConstants()) {
            byName.put(((Enum<?>) constant).name(), constant);
        }
        return byName;
    }

    /** {@code declared} has the arguments of a generic type. */
    private Object buildRecord(Object record, Class<?> type, Type declared) {
        Form form = Form.of(type);
        if (form == null) {
            throw misfit("a record", type);
        }
        Map<String, @Nullable Object> stored = Objects.requireNonNull(FieldChanges.fieldsOf(record));
        @Nullable Object[] parts = new Object[form.fields().size()];
        int read = 0;
        for (int i = 0; i < parts.length; i++) {
            Form.Field field = form.fields().get(i);
            if (stored.containsKey(field.name())) {
                read++;
            } else if (!rules.isTransient(field.type())) {
                losses.noteZeroed(field.name());
            }
            try {
                parts[i] = stored.containsKey(field.name())
                        ? decode(stored.get(field.name()), Types.resolve(field.declared(), declared))
                        : Types.zeroOf(field.type());
            } catch (RuntimeException e) {
                throw SaveException.within("field " + field.name(), SaveException.Reason.INCOMPATIBLE, e);
            }
        }
        if (read < stored.size()) {
            stored.forEach((name, value) -> {
                if (form.fields().stream().noneMatch(field -> field.name().equals(name))) {
                    losses.noteUnread(name, value);
                }
            });
        }
        // The constructor may refuse a zero, which would hide the better reason.
        losses.requireNone();
        return form.build(parts);
    }
}
