package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Recipe;
import java.util.Arrays;
import java.util.List;

/** A template resolved for one world. */
final class Blueprint {
    final Recipe recipe;
    final Object[] values;
    final List<Blueprint> children;
    /** Whether every entity gets the same values and nothing else. */
    final boolean uniform;

    /** How many entities one spawn makes. */
    final int size;

    private final boolean supplied;

    Blueprint(Template template, Recipe root) {
        Recipe resolved = root;
        for (Class<?> type : template.components.keySet()) {
            resolved = resolved.then(type);
        }
        recipe = resolved.labelled(template.labels);
        values = template.components.values().toArray();
        children = template.children.stream()
                .map(child -> new Blueprint(child, root))
                .toList();
        supplied = Arrays.stream(values).anyMatch(Template.Supplied.class::isInstance);
        uniform = !supplied && children.isEmpty();
        size = (int) Math.min(
                Integer.MAX_VALUE,
                1 + children.stream().mapToLong(child -> child.size).sum());
    }

    /** The components of one new entity. */
    Object[] nextValues() {
        if (!supplied) {
            return values;
        }
        Object[] fresh = values.clone();
        for (int i = 0; i < fresh.length; i++) {
            if (fresh[i] instanceof Template.Supplied supplier) {
                fresh[i] = supplier.get();
            }
        }
        return fresh;
    }
}
