package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.change.EventRouter;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.edit.ResourceStore;
import dev.phalanx.ecs.internal.schedule.Scheduler;
import dev.phalanx.ecs.internal.snapshot.WorldSingletons;
import dev.phalanx.ecs.internal.transfer.SnapshotService;
import dev.phalanx.ecs.state.Merged;
import dev.phalanx.ecs.state.WorldState;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides when a world may be copied, summed and replaced. */
final class SnapshotGate {
    final TypeRules rules;
    final WorldSingletons singletons;

    private final Editor editor;
    private final Scheduler scheduler;
    private final EventRouter events;

    /** Made on first use, since it takes many classes that a game without saves never needs. */
    private @Nullable SnapshotService snapshots;

    SnapshotGate(
            Editor editor,
            EventRouter events,
            Scheduler scheduler,
            ResourceStore resources,
            WorldRandom random,
            TypeRules rules) {
        this.editor = editor;
        this.scheduler = scheduler;
        this.rules = rules;
        singletons = new WorldSingletons(
                resources.values, scheduler.order.simulated, () -> random.state, state -> random.state = state);
        this.events = events;
    }

    Snapshot snapshot(@Nullable Snapshot into) {
        beginCopying("snapshot");
        if (into == null) {
            return new Snapshot(snapshots().capture(null), rules);
        }
        into.take(snapshots(), rules);
        return into;
    }

    void restore(Snapshot snapshot) {
        if (!snapshots()
                .owns(Objects.requireNonNull(snapshot, "the snapshot is null").image())) {
            throw new IllegalArgumentException(
                    "this snapshot belongs to another world; to carry a game over, save and load it");
        }
        beginReplacing("restore");
        snapshots().restore(snapshot.image());
    }

    long checksum() {
        requireStill("checksum");
        return snapshots().checksum();
    }

    WorldState state() {
        beginCopying("save");
        return snapshots().state();
    }

    WorldState state(long[] entities) {
        requireStill("save");
        for (long entity : entities) {
            editor.store.place(entity);
            if (Entity.isLocal(entity)) {
                throw new IllegalArgumentException(Entity.toString(entity) + " is local, so it is in no save");
            }
        }
        return snapshots().state(entities);
    }

    void load(WorldState state) {
        Objects.requireNonNull(state, "the state is null");
        beginReplacing("load");
        snapshots().load(state);
    }

    Merged merge(WorldState state) {
        Objects.requireNonNull(state, "the state is null");
        requireStill("merge");
        editor.guard.admit("merge", false);
        return snapshots().merge(state);
    }

    long current() {
        return snapshots == null ? 0 : snapshots.timeline();
    }

    void trim() {
        if (snapshots != null) {
            snapshots.trim();
        }
    }

    /** Commands that were given outside any system would otherwise be in the world's future and not in the copy's. */
    private void beginCopying(String call) {
        requireStill(call);
        scheduler.applyCommandsOutsideSystems();
    }

    private void beginReplacing(String call) {
        requireStill(call);
        editor.guard.requireOpen();
        if (scheduler.current() == Phase.FIXED) {
            throw new IllegalStateException(call
                    + " cannot be called in the middle of a fixed step; call it from"
                    + " another phase, or through world.submit");
        }
        scheduler.applyQueuedCommands();
    }

    private SnapshotService snapshots() {
        if (snapshots == null) {
            snapshots = new SnapshotService(editor, events, scheduler.stepControl, singletons);
        }
        return snapshots;
    }

    private void requireStill(String call) {
        editor.guard.requireSerial(call);
        if (editor.loops.isRunning() || editor.hooks.isHeld()) {
            throw new IllegalStateException(
                    call + " cannot be called inside " + (editor.loops.isRunning() ? "a loop" : "a hook or listener")
                            + ", where an edit may be half done; call it afterwards");
        }
    }
}
