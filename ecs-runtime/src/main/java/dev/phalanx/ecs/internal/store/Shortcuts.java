package dev.phalanx.ecs.internal.store;

import org.jspecify.annotations.Nullable;

/**
 * Lets a run of like spawns or deaths skip every check. The general path opens a shortcut once it has found that
 * nothing is watching, and whatever could make that untrue closes it.
 */
public final class Shortcuts {
    /** The table whose ready rows may be handed out as they are, or null. */
    public @Nullable Table spawning;

    private int buryingTable = -1;
    private BitColumn buried = new BitColumn();

    Shortcuts() {}

    /** The table must be disturbed already. */
    public void openBurying(Table table) {
        if (buryingTable != table.id) {
            buryingTable = table.id;
            buried = table.pending.gone;
        }
    }

    /** Marks a row as gone if the last death was in its table and one was near it. */
    public boolean tryBury(long place) {
        return Places.table(place) == buryingTable && buried.tryAdd(Places.row(place));
    }

    public void close() {
        spawning = null;
        closeBurying();
    }

    public void closeBurying() {
        buryingTable = -1;
    }
}
