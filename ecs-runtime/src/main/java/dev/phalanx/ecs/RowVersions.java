package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.store.BlockVersions;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Table;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Tells an add-on which blocks of rows are as they were, so that it can keep what it has worked out from them. It comes
 * from {@link Extensions#versionsOf}.
 *
 * <p>Unlike a {@link Watch}, it lists no entities and does not slow spawns. While it is open, a write of the component
 * costs what a watched one does. It does not see a change inside an object that a field refers to.
 */
public final class RowVersions implements AutoCloseable {
    /** For parallel work, which cannot collect the writes of its neighbours. */
    private static final AtomicLong UNKEPT = new AtomicLong();

    private final Editor editor;
    private final Component component;
    private final SnapshotGate snapshotGate;
    private final Registration registration;

    RowVersions(Editor editor, Component component, SnapshotGate snapshotGate) {
        if (component.marker) {
            throw new IllegalArgumentException(component.name() + " is a marker, so it has no values to follow");
        }
        this.editor = editor;
        this.component = component;
        this.snapshotGate = snapshotGate;
        if (component.markNumber() == 0) {
            // Nothing has noted the writes since the last follower left.
            editor.store.tables.all().forEach(table -> table.versions.eraseFrom(0));
        }
        editor.watchers.countFollower(component, 1);
        registration = new Registration(editor.contexts, () -> editor.watchers.countFollower(component, -1));
    }

    /** The number of rows in a block. Each block starts at a multiple of it. */
    public static int blockSize() {
        return 1 << BlockVersions.BLOCK_BITS;
    }

    /**
     * The version of the block that holds one of the chunk's rows. If two calls in one world give the same number,
     * they are about the same block of the same table, and it has the same entities with the same values of the
     * component. The number may also change for no reason, and in parallel work it always does. It is never 0, and
     * is no part of the simulation.
     */
    public long of(Chunk chunk, int row) {

        if (registration.isClosed()) {
            throw new IllegalStateException("the versions of " + component.name() + " are closed");
        }
        if (chunk.plan.store != editor.store) {
            throw new IllegalArgumentException("the chunk belongs to another world");
        }
        Objects.checkIndex(row - chunk.from, chunk.size());
        Table table = chunk.liveTable();
        if (editor.guard.isParallel()) {
            return UNKEPT.decrementAndGet();
        }
        editor.watchers.marks.collect();
        int rows = table.size - table.hiddenRows;
        long version = table.versions.find(component.markNumber(), row, rows, snapshotGate.current());
        if (version == BlockVersions.NONE) {
            version = editor.watchers.nextVersion();
            table.versions.put(component.markNumber(), row, version);
        }
        return version;
    }

    /** Stops following the component. A second call does nothing. */
    @Override
    public void close() {
        registration.close();
    }
}
