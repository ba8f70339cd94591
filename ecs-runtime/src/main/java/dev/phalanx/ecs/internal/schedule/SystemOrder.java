package dev.phalanx.ecs.internal.schedule;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.SystemHandle;
import dev.phalanx.ecs.internal.context.ExecutionContexts;
import dev.phalanx.internal.Failures;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A world's systems: their order in each phase, and which of them run together. */
public final class SystemOrder {
    /** The FIXED systems, in the order that they were added. */
    public final List<ScheduledSystem> simulated = new ArrayList<>();

    final ExecutionContexts contexts;
    private int nextSerial;
    private final List<ScheduledSystem> added = new ArrayList<>();

    // The lists in these maps are replaced and never edited, so a running phase is not upset by changes.
    private final Map<Phase, List<ScheduledSystem>> order = new EnumMap<>(Phase.class);
    private final Map<Phase, List<SystemHandle>> handles = new EnumMap<>(Phase.class);

    /** By phase, made on demand. Systems that run together may each look at the schedule. */
    private final AtomicReferenceArray<SystemGroup[]> groups = new AtomicReferenceArray<>(Phase.values().length);

    SystemOrder(ExecutionContexts contexts) {
        this.contexts = contexts;
    }

    int nextSerial() {
        return nextSerial++;
    }

    public SystemHandle add(ScheduledSystem system) {
        added.add(system);
        if (system.phase == Phase.FIXED) {
            simulated.add(system);
        }
        try {
            relink(system);
        } catch (IllegalArgumentException cycle) {
            system.remove();
            throw cycle;
        }
        return system.handle;
    }

    void remove(ScheduledSystem system) {
        added.remove(system);
        simulated.remove(system);
        added.forEach(other -> other.forget(system));
        reorder(system.phase);
    }

    /** Works out anew what must run before and after one system, and sorts its phase. */
    void relink(ScheduledSystem system) {
        if (system.isRemoved()) {
            return;
        }
        for (ScheduledSystem other : systemsAsAdded(system.phase)) {
            if (other != system) {
                link(other, system);
                link(system, other);
            }
        }
        reorder(system.phase);
    }

    public void regroup() {
        for (int phase = 0; phase < groups.length(); phase++) {
            groups.set(phase, null);
        }
    }

    public List<SystemHandle> handles(Phase phase) {
        return handles.getOrDefault(phase, List.of());
    }

    /** The array must not be changed. */
    @SuppressWarnings("EnumOrdinal") // only an index
    public SystemGroup[] groups(Phase phase) {
        SystemGroup[] known = groups.get(phase.ordinal());
        if (known == null) {
            known = SystemGroup.divide(order.getOrDefault(phase, List.of())).toArray(new SystemGroup[0]);
            groups.set(phase.ordinal(), known);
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

    public void trim() {
        added.forEach(system -> system.context.trim());
    }

    private static void link(ScheduledSystem first, ScheduledSystem second) {
        if (first.precedes(second)) {
            second.predecessors.add(first);
        } else {
            second.predecessors.remove(first);
        }
    }

    /** Keeps the order of adding, except that whatever must precede a system is pulled in front of it. */
    private void reorder(Phase phase) {
        Set<ScheduledSystem> sorted = new LinkedHashSet<>();
        for (ScheduledSystem system : systemsAsAdded(phase)) {
            addAfterPredecessors(system, new ArrayList<>(), sorted);
        }
        List<SystemHandle> theirHandles = new ArrayList<>();
        for (ScheduledSystem system : sorted) {
            theirHandles.add(system.handle);
        }
        order.put(phase, List.copyOf(sorted));
        handles.put(phase, List.copyOf(theirHandles));
        regroup();
    }

    /** {@code path} has the systems that are waiting for this one. */
    private static void addAfterPredecessors(
            ScheduledSystem system, List<ScheduledSystem> path, Set<ScheduledSystem> sorted) {
        if (sorted.contains(system)) {
            return;
        }
        if (path.contains(system)) {
            String cycle = path.subList(path.indexOf(system), path.size()).stream()
                    .map(String::valueOf)
                    .collect(Collectors.joining(" after "));
            throw new IllegalArgumentException("systems cannot run in a cycle: " + cycle + " after " + system);
        }
        path.add(system);
        for (ScheduledSystem other : system.predecessors) {
            addAfterPredecessors(other, path, sorted);
        }
        path.remove(system);
        sorted.add(system);
    }

    private List<ScheduledSystem> systemsAsAdded(Phase phase) {
        List<ScheduledSystem> systems = new ArrayList<>(added);
        systems.removeIf(system -> system.phase != phase);
        return systems;
    }
}
