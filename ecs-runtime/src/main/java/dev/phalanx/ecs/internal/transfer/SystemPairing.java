package dev.phalanx.ecs.internal.transfer;

import dev.phalanx.ecs.internal.change.EventQueue;
import dev.phalanx.ecs.internal.change.WatchLog;
import dev.phalanx.ecs.internal.schedule.Interval;
import dev.phalanx.ecs.internal.schedule.ScheduledSystem;
import dev.phalanx.ecs.internal.snapshot.SystemImage;
import dev.phalanx.ecs.state.InvalidStateException;
import dev.phalanx.ecs.state.SystemState;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the stored state of each system by its name and the types that it reads. All lambdas of a class have one name,
 * so the name is not enough. Those that are alike in both go by order.
 */
final class SystemPairing {
    private final List<ScheduledSystem> present;
    private final List<SystemState.Declaration> declarations;

    /** By name, the states that no system has taken yet. */
    private final Map<String, List<SystemState>> waiting;

    private SystemPairing(List<SystemState> stored, List<ScheduledSystem> present) {
        this.present = present;
        declarations = present.stream().map(SystemPairing::declarationOf).toList();
        waiting = stored.stream()
                .collect(Collectors.groupingBy(SystemState::name, Collectors.toCollection(ArrayList::new)));
    }

    static List<SystemImage> pair(List<SystemState> stored, List<ScheduledSystem> present) {
        SystemPairing pairing = new SystemPairing(stored, present);
        @Nullable SystemState[] states = new SystemState[present.size()];
        for (int i = 0; i < states.length; i++) {
            states[i] = pairing.takeUnchanged(i);
        }
        List<SystemImage> images = new ArrayList<>();
        for (int i = 0; i < states.length; i++) {
            SystemState state = states[i] != null ? states[i] : pairing.takeChanged(i);
            if (state != null) {
                images.add(pairing.imageOf(state, i));
            }
        }
        return images;
    }

    static SystemState.Declaration declarationOf(ScheduledSystem system) {
        Interval interval = system.interval();
        return new SystemState.Declaration(
                interval == null ? 0 : interval.period,
                system.watches.stream().map(SystemPairing::subjectOf).toList(),
                system.inboxes.stream()
                        .map(inbox -> new SystemState.Subject(1, Set.of(inbox.type)))
                        .toList());
    }

    private static SystemState.Subject subjectOf(WatchLog watch) {
        Set<Class<?>> types = watch.filter.included().stream()
                .map(component -> component.layout.type())
                .collect(Collectors.toSet());
        return new SystemState.Subject(types.size(), types);
    }

    /** A system that has been named since the save takes its old state, unless a later one has that name still. */
    private @Nullable SystemState takeUnchanged(int system) {
        String name = storedNameOf(system);
        List<SystemState> alike = waiting.getOrDefault(name, List.of()).stream()
                .filter(state -> isUnchanged(state, system))
                .toList();
        if (alike.isEmpty()) {
            return null;
        }
        SystemState first = alike.get(0);
        long rivals = IntStream.range(system + 1, present.size())
                .filter(later -> present.get(later).name.equals(name) && isUnchanged(first, later))
                .count();
        if (rivals >= alike.size() && !name.equals(present.get(system).name)) {
            return null;
        }
        if (rivals >= alike.size()
                && first.declaration() != null
                && first.inboxes().stream().anyMatch(events -> !events.isEmpty())) {
            throw InvalidStateException.misfit(
                    "it has unread events for a system " + name + ", and the world has more"
                            + " systems of that name that read the same types; give the new ones names of their own",
                    null);
        }
        return take(name, first);
    }

    /** For a system that has gained or lost a watch or inbox, or has another period. */
    private @Nullable SystemState takeChanged(int system) {
        String name = storedNameOf(system);
        boolean alone =
                present.stream().filter(other -> other.name.equals(name)).count() == 1
                        && name.equals(present.get(system).name);
        List<SystemState> states = waiting.getOrDefault(name, List.of());
        return states.stream()
                .filter(state -> (alone && states.size() == 1) || sharesAnyType(state, system))
                .findFirst()
                .map(state -> take(name, state))
                .orElse(null);
    }

    private String storedNameOf(int system) {
        String name = present.get(system).name;
        return waiting.containsKey(name) ? name : present.get(system).nameByClass;
    }

    private SystemState take(String name, SystemState state) {
        Objects.requireNonNull(waiting.get(name)).remove(state);
        return state;
    }

    private boolean isUnchanged(SystemState state, int system) {
        SystemState.Declaration now = declarations.get(system);
        return (state.declaration() == null || state.declaration().period() == now.period())
                && state.watches().size() == now.watches().size()
                && state.inboxes().size() == now.inboxes().size()
                && IntStream.range(0, now.watches().size()).allMatch(i -> isSameWatch(state, i, system, i))
                && IntStream.range(0, now.inboxes().size()).allMatch(i -> isSameInbox(state, i, system, i));
    }

    private boolean sharesAnyType(SystemState state, int system) {
        SystemState.Declaration then = state.declaration();
        IntPredicate hasEvents = i -> !state.inboxes().get(i).isEmpty();
        IntPredicate knowsInbox =
                i -> then != null && !then.inboxes().get(i).known().isEmpty();
        IntPredicate knowsWatch =
                i -> then != null && !then.watches().get(i).known().isEmpty();
        return IntStream.of(pairInboxes(state, system)).filter(i -> i >= 0).anyMatch(hasEvents.or(knowsInbox))
                || IntStream.of(pairWatches(state, system)).filter(i -> i >= 0).anyMatch(knowsWatch);
    }

    /** Where a state does not tell what was watched, only the position can. */
    private boolean isSameWatch(SystemState state, int stored, int system, int own) {
        List<SystemState.Subject> now = declarations.get(system).watches();
        return state.declaration() == null
                ? stored == own && state.watches().size() == now.size()
                : fits(state.declaration().watches().get(stored), now.get(own));
    }

    private boolean isSameInbox(SystemState state, int stored, int system, int own) {
        SystemState.Subject now = declarations.get(system).inboxes().get(own);
        Class<?> type = present.get(system).inboxes.get(own).type;
        return (state.declaration() == null
                        || fits(state.declaration().inboxes().get(stored), now))
                && state.inboxes().get(stored).stream().allMatch(type::isInstance);
    }

    private static boolean fits(SystemState.Subject stored, SystemState.Subject now) {
        return stored.count() == now.count() && now.known().containsAll(stored.known());
    }

    private SystemImage imageOf(SystemState state, int system) {
        return SystemImporter.imageOf(
                state, present.get(system), pairWatches(state, system), pairInboxes(state, system));
    }

    private int[] pairWatches(SystemState state, int system) {
        int count = present.get(system).watches.size();
        return pairInOrder(count, state.watches().size(), (stored, own) -> isSameWatch(state, stored, system, own));
    }

    /** An inbox whose type has changed gets those of the stored events that it takes. */
    private int[] pairInboxes(SystemState state, int system) {
        List<EventQueue> inboxes = present.get(system).inboxes;
        boolean unchanged = isUnchanged(state, system);
        return pairInOrder(inboxes.size(), state.inboxes().size(), (stored, own) -> {
            List<Object> events = state.inboxes().get(stored);
            if (unchanged || (events.isEmpty() && state.declaration() != null)) {
                return isSameInbox(state, stored, system, own);
            }
            return events.stream().anyMatch(inboxes.get(own).type::isInstance);
        });
    }

    /** For each own index, the first stored one that fits and is not taken, or -1. */
    private static int[] pairInOrder(int ownCount, int storedCount, BiPredicate<Integer, Integer> fit) {
        BitSet taken = new BitSet();
        int[] pairs = new int[ownCount];
        for (int own = 0; own < ownCount; own++) {
            int stored = taken.nextClearBit(0);
            while (stored < storedCount && !fit.test(stored, own)) {
                stored = taken.nextClearBit(stored + 1);
            }
            pairs[own] = stored < storedCount ? stored : -1;
            taken.set(stored);
        }
        return pairs;
    }
}
