package dev.phalanx.save.internal.bind;

import dev.phalanx.save.internal.file.JsonText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a {@code SavedType} says of one class: its names in files, and how it has changed. */
public final class RegisteredType {
    public final String name;
    public final Class<?> type;
    public final List<String> aliases;
    public final FieldChanges changes;
    public final Migrations migrations;
    private final Map<Class<?>, FieldChanges> changesOfOldForms = new HashMap<>();

    public RegisteredType(
            String name, Class<?> type, List<String> aliases, FieldChanges changes, Migrations migrations) {
        this.name = name;
        this.type = type;
        this.aliases = aliases;
        this.changes = changes;
        this.migrations = migrations;
        migrations.steps().values().stream()
                .filter(step -> step.form() != type)
                .forEach(step -> changesOfOldForms.put(step.form(), changes.forOldForm(step.form())));
    }

    /** For the present class or an old form. */
    FieldChanges changesOf(Class<?> form) {
        return changesOfOldForms.getOrDefault(form, changes);
    }

    boolean isSameAs(RegisteredType other) {
        return name.equals(other.name)
                && type == other.type
                && aliases.equals(other.aliases)
                && changes.equals(other.changes)
                && migrations.equals(other.migrations);
    }

    @Override
    public String toString() {
        return JsonText.quote(name) + " (" + type.getSimpleName() + ")";
    }
}
