package dev.phalanx.save.internal.bind;

import dev.phalanx.ecs.TypeRules;
import dev.phalanx.ecs.state.Form;
import dev.phalanx.save.internal.file.JsonText;
import dev.phalanx.save.internal.file.SaveFailure;
import dev.phalanx.save.internal.file.StoredKind;
import dev.phalanx.save.internal.file.StoredType;
import dev.phalanx.save.internal.file.StoredValue;
import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Builds objects from {@link StoredValue values}. It builds only registered types and those of their fields. */
final class ValueDecoder {
    final LostFieldCheck losses = new LostFieldCheck();

    private final TypeRegistry registry;
    private final TypeRules rules;
    private final Map<RegisteredType, Integer> storedVersions = new HashMap<>();
    private final Map<Class<?>, Map<String, Object>> constants = new HashMap<>();

    ValueDecoder(List<StoredType> schema, TypeRegistry registry, TypeRules rules) {
        this.registry = registry;
        this.rules = rules;
        for (StoredType stored : schema) {
            RegisteredType saved = registry.findByName(stored.name);
            if (saved != null && (saved.name.equals(stored.name) || !storedVersions.containsKey(saved))) {
                storedVersions.put(saved, stored.version);
            }
        }
    }

    static SaveFailure typeMismatch(String stored, Class<?> wanted) {
        return SaveFailure.incompatible("it is stored as " + stored + ", which is no " + wanted.getSimpleName()
                + " and does not widen to one; give the type a migration");
    }

    /** Whether a class is registered, and has another version in the file. */
    boolean isOutdated(Class<?> type) {
        RegisteredType saved = registry.findByClass(type);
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
        RegisteredType saved = registry.findByClass(type);
        return saved == null ? FieldChanges.NONE : saved.changes;
    }

    /** Whether a value's type is skipped. That does not count where the declared type tells what to build. */
    boolean isSkipped(@Nullable Object value, Class<?> wanted) {
        return value instanceof StoredValue typed
                && typed.type() != null
                && registry.requireUnlessSkipped(typed.type()) == null
                && !wanted.isEnum()
                && Form.of(wanted) == null
                && !(value instanceof StoredValue.Coded && rules.codingOf(wanted) != null);
    }

    /** Null for a value that is left out. */
    @Nullable
    Object decode(@Nullable Object value, Type declared) {
        Class<?> wanted = DeclaredTypes.raw(declared);
        if (value instanceof FieldChanges.DefaultValue given) {
            return given.value() == null ? null : fitted(rules.copyOf(given.value()), wanted);
        }
        if (value == null || isSkipped(value, wanted)) {
            if (wanted.isPrimitive()) {
                throw typeMismatch("null", wanted);
            }
            return null;
        }
        if (value instanceof StoredValue typed) {
            return fitted(decodeTyped(typed, declared), wanted);
        }
        if (value instanceof List || (value.getClass().isArray() && !wanted.isInstance(value))) {
            return fitted(decodeSequence(value, declared), wanted);
        }
        return fitted(
                value instanceof Map ? buildRecord(apply(changesOf(wanted), value), wanted, declared) : value, wanted);
    }

    private static Object fitted(Object built, Class<?> wanted) {
        Object fitted = DeclaredTypes.fit(built, wanted);
        if (fitted == null && DeclaredTypes.widen(built, wanted) != null) {
            throw SaveFailure.incompatible("it is stored as " + built + ", which no " + wanted.getSimpleName()
                    + " holds exactly; give the type a migration that rounds it");
        }
        if (fitted == null) {
            throw typeMismatch(StoredKind.unboxed(built.getClass()).getSimpleName(), wanted);
        }
        return fitted;
    }

    private Object decodeSequence(Object values, Type declared) {
        Class<?> wanted = DeclaredTypes.raw(declared);
        if (!wanted.isArray() && !DeclaredTypes.takesList(wanted)) {
            throw typeMismatch("a list or array", wanted);
        }
        List<?> stored = values instanceof List<?> list
                ? list
                : IntStream.range(0, Array.getLength(values))
                        .mapToObj(i -> Array.get(values, i))
                        .toList();
        Type element = DeclaredTypes.element(declared);
        List<@Nullable Object> built = new ArrayList<>(stored.size());
        for (Object value : stored) {
            if (wanted.isArray() || !isSkipped(value, DeclaredTypes.raw(element))) {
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
    private int storedVersionOf(RegisteredType saved) {
        return storedVersions.getOrDefault(saved, 1);
    }

    private Object decodeTyped(StoredValue value, Type declared) {
        Class<?> wanted = DeclaredTypes.raw(declared);
        StoredType stored = value.type();
        RegisteredType named = stored == null ? null : registry.requireUnlessSkipped(stored);
        TypeRules.Coding coding = value instanceof StoredValue.Coded ? rules.codingOf(wanted) : null;
        RegisteredType saved = named != null ? named : registry.findByClass(coding != null ? coding.type() : wanted);
        if (saved == null) {
            return build(value, wanted, declared, FieldChanges.NONE);
        }
        int version = stored != null && named != null ? stored.version : storedVersionOf(saved);
        Class<?> form = saved.migrations.formOf(version, saved.type);
        return saved.migrations.upgrade(version, build(value, form, declared, saved.changesOf(form)), saved.type);
    }

    private Object build(StoredValue value, Class<?> type, Type declared, FieldChanges changes) {
        if (value instanceof StoredValue.Constant constant) {
            return constantOf(constant.name(), type, changes);
        }
        if (value instanceof StoredValue.Fields) {
            return buildRecord(apply(changes, value), type, declared);
        }
        Object stored = ((StoredValue.Coded) value).stored();
        TypeRules.Coding coding = rules.codingOf(type);
        if (coding != null) {
            return coding.codec().decode(decodePresent(stored, coding.codec().storedType()));
        }
        try {
            // This may be the old form of a migration: what the old codec stored.
            return decodePresent(stored, type);
        } catch (SaveFailure e) {
            throw SaveFailure.decoding(
                    "it was saved through a codec, and this world has none for " + type.getSimpleName(), e);
        }
    }

    private Object decodePresent(@Nullable Object value, Class<?> type) {
        Object built = decode(value, type);
        if (built == null) {
            throw typeMismatch("null", type);
        }
        return built;
    }

    private Object constantOf(String name, Class<?> type, FieldChanges changes) {
        if (!type.isEnum()) {
            throw typeMismatch("the constant " + JsonText.quoteShort(name), type);
        }
        Map<String, Object> byName = constants.computeIfAbsent(type, ValueDecoder::constantsOf);
        Object constant = byName.get(name);
        for (int i = 0; constant == null && i < changes.aliases().size(); i++) {
            FieldChanges.Alias alias = changes.aliases().get(i);
            constant = alias.oldPath().equals(name) ? byName.get(alias.path()) : null;
        }
        if (constant == null) {
            throw SaveFailure.incompatible(type.getSimpleName() + " has no constant " + JsonText.quoteShort(name)
                    + "; register the enum with a fieldAlias for it");
        }
        return constant;
    }

    private static Map<String, Object> constantsOf(Class<?> type) {
        return Arrays.stream(type.getEnumConstants())
                .collect(Collectors.toMap(each -> ((Enum<?>) each).name(), each -> each));
    }

    /** {@code declared} has the arguments of a generic type. */
    private Object buildRecord(Object record, Class<?> type, Type declared) {
        Form form = Form.of(type);
        if (form == null) {
            throw typeMismatch("a record", type);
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
                        ? decode(stored.get(field.name()), DeclaredTypes.resolve(field.declared(), declared))
                        : DeclaredTypes.zeroOf(field.type());
            } catch (RuntimeException e) {
                throw SaveFailure.decoding("field " + field.name(), e);
            }
        }
        if (read < stored.size()) {
            stored.forEach((name, value) -> {
                if (form.fields().stream().noneMatch(field -> field.name().equals(name))) {
                    losses.noteUnread(name, value);
                }
            });
        }
        // The constructor may reject a zero, which would hide the better reason.
        losses.requireNone();
        return form.build(parts);
    }
}
