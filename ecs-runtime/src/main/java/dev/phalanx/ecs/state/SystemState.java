package dev.phalanx.ecs.state;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the world keeps for a FIXED system between its runs.
 *
 * @param name the system's name
 * @param declaration what distinguishes it from others of that name; null if that is not known
 * @param due the seconds that its {@code every} clock has counted towards the next run; 0 if it has none
 * @param covered the seconds since its last run; 0 if it has no such clock
 * @param watches its watches, in the order that it asked for them
 * @param inboxes the unread events of each inbox, in that order too
 */
public record SystemState(
        String name,
        @Nullable Declaration declaration,
        double due,
        double covered,
        List<Unread> watches,
        List<List<Object>> inboxes) {
    /** A copy with other unread sets and events. */
    public SystemState with(List<Unread> newWatches, List<List<Object>> newInboxes) {
        return new SystemState(name, declaration, due, covered, newWatches, newInboxes);
    }

    /**
     * What a system has asked for.
     *
     * @param period that of its {@code every} clock, or 0
     * @param watches the components of each watch's aspect
     * @param inboxes the type of each inbox
     */
    public record Declaration(float period, List<Subject> watches, List<Subject> inboxes) {}

    /** A number of types, and those among them that have a name in the file. */
    public record Subject(int count, Set<Class<?>> known) {}

    /**
     * What a watch has yet to show.
     *
     * @param removed in order, with their last values; a new table begins where the components change
     * @param tracked the slots that its value test has accepted
     */
    @SuppressWarnings("ArrayRecordComponent") // bulk data, never compared
    public record Unread(long[] added, long[] changed, List<TableState> removed, BitSet tracked) {}
}
