package dev.phalanx.ecs.internal.snapshot;

import dev.phalanx.ecs.internal.change.EventQueue;
import dev.phalanx.ecs.internal.change.WatchLog;
import dev.phalanx.ecs.internal.schedule.Interval;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the world keeps for a system between its turns. */
public final class SystemParts {
    public final List<WatchLog> watches = new ArrayList<>();
    public final List<EventQueue> inboxes = new ArrayList<>();
    public String name = "";

    /** The name that it would have if it had been given none. */
    public String nameByClass = "";

    public @Nullable Interval interval;

    boolean isEmpty() {
        return interval == null && watches.isEmpty() && inboxes.isEmpty();
    }
}
