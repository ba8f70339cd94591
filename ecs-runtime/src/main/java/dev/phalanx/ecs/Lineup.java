package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.schedule.Ordering;
import dev.phalanx.ecs.internal.snapshot.SystemParts;
import dev.phalanx.internal.Failures;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A world's systems: their order in each phase, and which of them run together. */
final class Lineup {
    /** The FIXED systems, in the order that they were added. */
    final List<SystemParts> simulated = new ArrayList<>();

    private final Editor editor;
    private int nextSerial;
    private final List<SystemHandle> added = new ArrayList<>();

    // The lists in these maps are replaced and never edited, so a running phase is not upset by changes.
    private final Map<Phase, List<SystemHandle>> order = new EnumMap<>(Phase.class);
    private final Map<Phase, List<SystemGroup>> groups = new EnumMap<>(Phase.class);

    Lineup(Editor editor) {
        this.editor = editor;
    }

    SystemHandle add(
            @Nullable String name, Function<SystemContext, ? extends EntitySystem> factory, SystemContext context) {
        SystemHandle handle;
        try {
            EntitySystem system = Objects.requireNonNull(factory.apply(context), "the system factory gave null");
            handle = new SystemHandle(editor, this, name, system, context, nextSerial++);
        } catch (RuntimeException | Error e) {
            context.close();
            throw e;
        } finally {
            context.seal();
        }
        added.add(handle);
        if (context.phase == Phase.FIXED) {
            simulated.add(context.parts);
        }
        try {
            relink(handle);
        } catch (IllegalArgumentException cycle) {
            handle.remove();
            throw cycle;
        }
        return handle;
    }

    void remove(SystemHandle handle) {
        added.remove(handle);
        simulated.remove(handle.context.parts);
        added.forEach(other -> other.forget(handle));
        reorder(handle.phase());
    }

    /** Works out anew what must run before and after one system, and sorts its phase. */
    void relink(SystemHandle system) {
        if (system.isRemoved()) {
            return;
        }
        for (SystemHandle other : systemsAsAdded(system.phase())) {
            if (other != system) {
                link(other, system);
                link(system, other);
            }
        }
        reorder(system.phase());
    }

    void regroup() {
        groups.clear();
    }

    List<SystemHandle> systems(Phase phase) {
        return order.getOrDefault(phase, List.of());
    }

    // Synchronized, because systems that run together may each look at the schedule.
    synchronized List<SystemGroup> groups(Phase phase) {
        List<SystemGroup> known = groups.get(phase);
        if (known == null) {
            known = SystemGroup.divide(systems(phase));
            groups.put(phase, known);
        }
        return known;
    }

    /** Removes all systems, the last added first. Returns the first failure to close. */
    @Nullable
    Throwable removeAll() {
        Throwable failure = null;
        while (!added.isEmpty()) {
            failure = Failures.attempt(failure, added.get(added.size() - 1)::remove);
        }
        return failure;
    }

    void trim() {
        added.forEach(system -> system.work.trim());
    }

    private static void link(SystemHandle first, SystemHandle second) {
        if (first.precedes(second)) {
            second.predecessors.add(first);
        } else {
            second.predecessors.remove(first);
        }
    }

    private void reorder(Phase phase) {
        order.put(phase, Ordering.sort(systemsAsAdded(phase), system -> system.predecessors));
        regroup();
    }

    private List<SystemHandle> systemsAsAdded(Phase phase) {
        return added.stream().filter(system -> system.phase() == phase).toList();
    }
}
