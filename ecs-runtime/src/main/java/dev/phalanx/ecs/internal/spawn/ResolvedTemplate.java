package dev.phalanx.ecs.internal.spawn;

import dev.phalanx.ecs.internal.store.BitLabel;
import dev.phalanx.ecs.internal.type.ComponentLayout;
import dev.phalanx.ecs.internal.value.ValueCopier;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A template resolved for one world. */
public final class ResolvedTemplate {
    /** Resolves one template, given its resolved children. Its components are records or {@link Supplied}. */
    @FunctionalInterface
    public interface Maker {
        ResolvedTemplate make(Map<Class<?>, Object> components, Set<BitLabel> labels, List<ResolvedTemplate> children);
    }

    /** Stands for a component that is made anew for each entity. */
    public record Supplied(Class<?> type, Supplier<?> supplier) {
        Object get() {
            Object value = supplier.get();
            if (!type.isInstance(value)) {
                throw new IllegalArgumentException(
                        "a template's supplier of " + type.getSimpleName() + " gave " + value);
            }
            return value;
        }
    }

    final SpawnLayout layout;
    final Object[] values;
    final List<ResolvedTemplate> children;

    /** Whether every entity gets the same values and nothing else. */
    final boolean uniform;

    /** How many entities one spawn makes. */
    final int size;

    private final ValueCopier copier;

    /** The values that each entity gets anew, from a supplier or as a copy. */
    private final BitSet fresh = new BitSet();

    /** The copies for the first entity, which are made at once so that a refusal comes before any spawn. */
    private Object @Nullable [] firstCopies;

    ResolvedTemplate(
            Map<Class<?>, Object> components,
            Set<BitLabel> labels,
            List<ResolvedTemplate> children,
            SpawnLayout root,
            ValueCopier copier) {
        this.children = children;
        this.copier = copier;
        SpawnLayout resolved = root;
        for (Class<?> type : components.keySet()) {
            resolved = resolved.then(type);
        }
        layout = resolved.labelled(labels);
        values = components.values().toArray();
        for (int i = 0; i < values.length; i++) {
            Object value = values[i];
            if (value instanceof Supplied
                    || copier.types.needsCopy(ComponentLayout.of(TemplateSpawner.classOf(value)), value)) {
                fresh.set(i);
            }
        }
        firstCopies = fresh.isEmpty() ? null : newCopies();
        uniform = fresh.isEmpty() && children.isEmpty();
        long below = 0;
        for (ResolvedTemplate child : children) {
            below += child.size;
        }
        size = (int) Math.min(Integer.MAX_VALUE, 1 + below);
    }

    /** The components of one new entity. */
    Object[] nextValues() {
        if (fresh.isEmpty()) {
            return values;
        }
        Object[] next = firstCopies != null ? firstCopies : newCopies();
        firstCopies = null;
        for (int i = fresh.nextSetBit(0); i >= 0; i = fresh.nextSetBit(i + 1)) {
            if (next[i] instanceof Supplied supplier) {
                next[i] = supplier.get();
            }
        }
        return next;
    }

    private Object[] newCopies() {
        Object[] copies = values.clone();
        try {
            for (int i = fresh.nextSetBit(0); i >= 0; i = fresh.nextSetBit(i + 1)) {
                if (!(values[i] instanceof Supplied)) {
                    copies[i] = copier.copy(values[i], "");
                }
            }
        } finally {
            copier.forget();
        }
        return copies;
    }
}
