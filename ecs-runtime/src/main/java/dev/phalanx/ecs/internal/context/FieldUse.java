package dev.phalanx.ecs.internal.context;

import dev.phalanx.ecs.internal.query.AccessChecks;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.ComponentRegistry;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The fields that a parallel loop has written, and those that it has read from other entities of its own. If one is
 * both, the result would depend on which thread came first. That is found on any number of threads.
 */
public final class FieldUse {
    private final ComponentRegistry components;
    private final BitSet written = new BitSet();
    private final BitSet readFromOthers = new BitSet();

    FieldUse(ComponentRegistry components) {
        this.components = components;
    }

    public void clear() {
        written.clear();
        readFromOthers.clear();
    }

    public void addAll(FieldUse other) {
        written.or(other.written);
        readFromOthers.or(other.readFromOthers);
    }

    /** The refusal for a field that is both, or null. */
    public @Nullable IllegalStateException findRace() {
        return written.intersects(readFromOthers)
                ? race(written.stream().filter(readFromOthers::get).findFirst().orElseThrow())
                : null;
    }

    boolean hasRead(Component component, int leaf) {
        return readFromOthers.nextClearBit(first(component, leaf)) >= end(component, leaf);
    }

    void read(Component component, int leaf) {
        note(readFromOthers, written, component, leaf);
    }

    void write(Component component, int leaf) {
        note(written, readFromOthers, component, leaf);
    }

    private void note(BitSet own, BitSet opposite, Component component, int leaf) {
        for (int field = first(component, leaf), end = end(component, leaf); field < end; field++) {
            if (!own.get(field)) {
                if (opposite.get(field)) {
                    throw race(field);
                }
                own.set(field);
            }
        }
    }

    private static int first(Component component, int leaf) {
        return component.firstField + Math.max(leaf, 0);
    }

    private static int end(Component component, int leaf) {
        return component.firstField
                + (leaf == AccessChecks.ALL_LEAVES ? component.layout.leaves().size() : leaf + 1);
    }

    private IllegalStateException race(int field) {
        Component component = components
                .matching(each -> field >= each.firstField && field < end(each, AccessChecks.ALL_LEAVES))
                .iterator()
                .next();
        String path =
                component.layout.leaves().get(field - component.firstField).path();
        return new IllegalStateException(
                "a forEachParallel body writes " + component + (path.isEmpty() ? "" : "." + path)
                        + " and also reads it from another entity of the loop, so the result would depend on"
                        + " the threads; write to another field and read through field handles, or use forEach");
    }
}
