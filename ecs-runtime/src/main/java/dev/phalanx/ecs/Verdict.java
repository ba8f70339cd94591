package dev.phalanx.ecs;

/** What a watch's {@link Watch#test value test} says of an entity. */
public enum Verdict {
    /** Report it: as added if the watch is not tracking it yet, else as changed. */
    TRACK,
    /** Report nothing, and leave it tracked or untracked as it is. */
    UNCHANGED,
    /** Stop tracking it, and report it as removed if it was tracked. */
    DROP
}
