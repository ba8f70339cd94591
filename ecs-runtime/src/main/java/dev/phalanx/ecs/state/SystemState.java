package dev.phalanx.ecs.state;

import java.util.BitSet;
import java.util.List;

/**
 * What the world keeps for a FIXED system between its turns.
 *
 * @param name the system's name
 * @param due the seconds that its {@code every} clock has counted towards the next turn; 0 if it has none
 * @param covered the seconds since its last turn; 0 if it has no such clock
 * @param watches its watches, in the order that it asked for them
 * @param inboxes the unread events of each inbox, in that order too
 */
public record SystemState(String name, double due, double covered, List<Unread> watches, List<List<Object>> inboxes) {
    /**
     * What a watch has yet to show.
     *
     * @param removed in order, with their last values; a new table begins where the components change
     * @param tracked the slots that its value test has accepted
     */
    @SuppressWarnings("ArrayRecordComponent") // bulk data, never compared
    public record Unread(long[] added, long[] changed, List<TableState> removed, BitSet tracked) {}
}
