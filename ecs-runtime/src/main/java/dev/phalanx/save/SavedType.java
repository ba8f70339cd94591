package dev.phalanx.save;

import dev.phalanx.ecs.state.Columns;
import dev.phalanx.ecs.state.Form;
import dev.phalanx.save.internal.bind.DeclaredTypes;
import dev.phalanx.save.internal.bind.FieldChanges;
import dev.phalanx.save.internal.bind.Migrations;
import dev.phalanx.save.internal.bind.RegisteredType;
import dev.phalanx.save.internal.file.JsonText;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A type with its stable name in saves, and what has changed about it since players' files were written. It is
 * immutable. Reordered fields and widened numbers need nothing said, and nor do fields that are only added or only
 * removed.
 *
 * <pre>{@code
 * SavedType.of("health", Health.class).alias("hp").fieldAlias("points", "value").withDefault("most", 100)
 * }</pre>
 *
 * @param <T> a component, resource or event, or the class of a value in a field of a wider type
 */
public final class SavedType<T> {
    final Class<T> type;
    final RegisteredType registered;

    private SavedType(Class<T> type, RegisteredType registered) {
        this.type = type;
        this.registered = registered;
    }

    /** A type in its first version. The name goes into files and the class's does not, so the class may be renamed. */
    public static <T> SavedType<T> of(String name, Class<T> type) {
        // Throws now for what is no component type.
        Columns.describe(Objects.requireNonNull(type, "the type is null"));
        return new SavedType<>(
                type,
                new RegisteredType(requireName(name), type, List.of(), FieldChanges.NONE, new Migrations(1, Map.of())));
    }

    /** A copy that also loads what was saved under an earlier name. */
    public SavedType<T> alias(String oldName) {
        List<String> aliases = Stream.concat(registered.aliases.stream(), Stream.of(requireName(oldName)))
                .toList();
        return copy(aliases, registered.changes, registered.migrations);
    }

    /**
     * A copy that fills a field from one with an earlier name. Both may be paths such as {@code size.x}, or an enum's
     * constants. The earlier name must be out of use: to swap or shift names, {@link #migrate}.
     */
    public SavedType<T> fieldAlias(String field, String oldField) {
        if (!hasConstant(field)) {
            typeOfField(field);
        }
        if (hasConstant(requireName(oldField)) || FieldChanges.isTaken(type, new FieldChanges.Alias(field, oldField))) {
            throw new IllegalArgumentException(type.getSimpleName() + " still has " + JsonText.quote(oldField)
                    + ", so a file could not tell that from the old name of " + JsonText.quote(field)
                    + "; give the type a migration instead");
        }
        return copy(registered.aliases, registered.changes.withAlias(field, oldField), registered.migrations);
    }

    /**
     * A copy that gives a field this value where a file lacks it, in place of zero, false or null. Each holder gets its
     * own copy of a mutable one. Stating even a zero says that the field is new, and not a stored one under another
     * name.
     */
    public SavedType<T> withDefault(String field, @Nullable Object value) {
        Class<?> wanted = typeOfField(field);
        Object fitted = value == null ? null : DeclaredTypes.fit(value, wanted);
        if (fitted == null && (value != null || wanted.isPrimitive())) {
            throw new IllegalArgumentException(type.getSimpleName() + "." + field + " is of type "
                    + wanted.getSimpleName() + ", so its default cannot be "
                    + (value == null ? "null" : "the " + value.getClass().getSimpleName() + " " + value));
        }
        return copy(registered.aliases, registered.changes.withDefault(field, fitted), registered.migrations);
    }

    /**
     * A copy that can load an older version, and whose own version is at least the next. The old values are read into
     * {@code oldForm}, a record with the fields of that time, and then put through the function.
     *
     * @param upgrade gives the present type, or the old form of a later migration, which then goes on
     */
    public <O> SavedType<T> migrate(int oldVersion, Class<O> oldForm, Function<? super O, ?> upgrade) {
        Objects.requireNonNull(upgrade, "the migration is null");
        Columns.describe(Objects.requireNonNull(oldForm, "the old form is null"));
        Migrations migrations = registered.migrations;
        if (oldVersion < 1
                || oldVersion == Integer.MAX_VALUE
                || migrations.steps().containsKey(oldVersion)) {
            throw new IllegalArgumentException(this + " cannot take a migration from version " + oldVersion
                    + ": versions start at 1, and each has one at most");
        }
        Map<Integer, Migrations.Step> steps = new TreeMap<>(migrations.steps());
        steps.put(oldVersion, new Migrations.Step(oldForm, old -> upgrade.apply(oldForm.cast(old))));
        return copy(
                registered.aliases,
                registered.changes,
                new Migrations(Math.max(migrations.version(), oldVersion + 1), steps));
    }

    /** A copy with a later version, for a type whose older files are no longer to be loaded. */
    public SavedType<T> version(int version) {
        Migrations migrations = registered.migrations;
        if (version < migrations.version()) {
            throw new IllegalArgumentException(
                    this + " is at version " + migrations.version() + " already, so it cannot be at " + version);
        }
        return copy(registered.aliases, registered.changes, new Migrations(version, migrations.steps()));
    }

    @Override
    public String toString() {
        return registered.toString();
    }

    static String requireName(String name) {
        if (Objects.requireNonNull(name, "the name is null").isBlank()) {
            throw new IllegalArgumentException("a name in a save cannot be blank");
        }
        return name;
    }

    private SavedType<T> copy(List<String> aliases, FieldChanges changes, Migrations migrations) {
        return new SavedType<>(type, new RegisteredType(registered.name, type, aliases, changes, migrations));
    }

    private boolean hasConstant(String constant) {
        return type.isEnum()
                && Arrays.stream(type.getEnumConstants())
                        .anyMatch(each -> ((Enum<?>) each).name().equals(constant));
    }

    private Class<?> typeOfField(String path) {
        Class<?> owner = type;
        for (String part : Objects.requireNonNull(path, "the field is null").split("\\.", -1)) {
            Form form = Form.of(owner);
            List<Form.Field> fields = form == null ? List.of() : form.fields();
            String known = owner.getSimpleName() + " has "
                    + (owner.isEnum()
                            ? Arrays.asList(owner.getEnumConstants())
                            : fields.stream().map(Form.Field::name).toList());
            owner = fields.stream()
                    .filter(field -> field.name().equals(part))
                    .findAny()
                    .orElseThrow(() -> new IllegalArgumentException(
                            type.getSimpleName() + " has no field " + JsonText.quote(path) + "; " + known))
                    .type();
        }
        return owner;
    }
}
