package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Recipe;
import dev.phalanx.ecs.internal.type.Layout;
import dev.phalanx.ecs.internal.value.ValueCopier;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A template resolved for one world. */
final class Blueprint {
    final Recipe recipe;
    final Object[] values;
    final List<Blueprint> children;

    /** Whether every entity gets the same values and nothing else. */
    final boolean uniform;

    /** How many entities one spawn makes. */
    final int size;

    private final ValueCopier copier;

    /** The values that each entity gets anew, from a supplier or as a copy. */
    private final BitSet fresh = new BitSet();

    /** The copies for the first entity, which are made at once so that a refusal comes before any spawn. */
    private Object @Nullable [] firstCopies;

    private Blueprint(Template template, List<Blueprint> children, Recipe root, ValueCopier copier) {
        this.children = children;
        this.copier = copier;
        Recipe resolved = root;
        for (Class<?> type : template.components.keySet()) {
            resolved = resolved.then(type);
        }
        recipe = resolved.labelled(template.labels);
        values = template.components.values().toArray();
        for (int i = 0; i < values.length; i++) {
            fresh.set(
                    i,
                    values[i] instanceof Template.Supplied
                            || copier.types.needsCopy(Layout.of(Spawning.classOf(values[i])), values[i]));
        }
        firstCopies = fresh.isEmpty() ? null : newCopies();
        uniform = fresh.isEmpty() && children.isEmpty();
        size = (int) Math.min(
                Integer.MAX_VALUE,
                1 + children.stream().mapToLong(child -> child.size).sum());
    }

    /** Resolves the children before their parents, each once, and with no recursion. */
    static Blueprint of(Template template, Recipe root, ValueCopier copier) {
        Map<Template, Blueprint> resolved = new HashMap<>();
        Deque<Template> open = new ArrayDeque<>(List.of(template));
        while (!open.isEmpty()) {
            Template next = open.pop();
            List<Template> children = next.children();
            if (children.stream().allMatch(resolved::containsKey)) {
                List<Blueprint> below = children.stream().map(resolved::get).toList();
                resolved.computeIfAbsent(next, key -> new Blueprint(key, below, root, copier));
            } else {
                open.push(next);
                children.stream().filter(child -> !resolved.containsKey(child)).forEach(open::push);
            }
        }
        return Objects.requireNonNull(resolved.get(template));
    }

    /** The components of one new entity. */
    Object[] nextValues() {
        if (fresh.isEmpty()) {
            return values;
        }
        Object[] next = firstCopies != null ? firstCopies : newCopies();
        firstCopies = null;
        for (int i = fresh.nextSetBit(0); i >= 0; i = fresh.nextSetBit(i + 1)) {
            if (next[i] instanceof Template.Supplied supplier) {
                next[i] = supplier.get();
            }
        }
        return next;
    }

    private Object[] newCopies() {
        Object[] copies = values.clone();
        try {
            for (int i = fresh.nextSetBit(0); i >= 0; i = fresh.nextSetBit(i + 1)) {
                if (!(values[i] instanceof Template.Supplied)) {
                    copies[i] = copier.copy(values[i], "");
                }
            }
        } finally {
            copier.forget();
        }
        return copies;
    }
}
