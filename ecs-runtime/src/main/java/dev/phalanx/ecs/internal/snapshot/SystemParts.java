package dev.phalanx.ecs.internal.snapshot;

import dev.phalanx.ecs.internal.change.EventQueue;
import dev.phalanx.ecs.internal.change.WatchLog;
import dev.phalanx.ecs.internal.schedule.Interval;
import dev.phalanx.ecs.state.SystemState;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the world keeps for a system between its turns. */
public final class SystemParts {
    public final List<WatchLog> watches = new ArrayList<>();
    public final List<EventQueue> inboxes = new ArrayList<>();
    public String name = "";

    /** The name that it would have if it had been given none. */
    public String nameByClass = "";

    public @Nullable Interval interval;

    SystemState.Declaration declaration() {
        return new SystemState.Declaration(
                interval == null ? 0 : interval.period,
                watches.stream().map(SystemParts::subjectOf).toList(),
                inboxes.stream()
                        .map(inbox -> new SystemState.Subject(1, Set.of(inbox.type)))
                        .toList());
    }

    private static SystemState.Subject subjectOf(WatchLog watch) {
        Set<Class<?>> types = watch.filter.included().stream()
                .map(component -> component.layout.type())
                .collect(Collectors.toSet());
        return new SystemState.Subject(types.size(), types);
    }

    boolean hasUnreadEvents() {
        for (int i = 0; i < inboxes.size(); i++) {
            if (!inboxes.get(i).waiting().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    boolean isEmpty() {
        return interval == null && watches.isEmpty() && inboxes.isEmpty();
    }
}
