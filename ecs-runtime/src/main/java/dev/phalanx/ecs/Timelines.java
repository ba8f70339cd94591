package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.change.Events;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.snapshot.History;
import dev.phalanx.ecs.internal.snapshot.Surroundings;
import dev.phalanx.ecs.internal.snapshot.SystemParts;
import dev.phalanx.ecs.state.Merged;
import dev.phalanx.ecs.state.WorldState;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides when a world may be copied, summed and replaced. */
final class Timelines implements Surroundings {
    final TypeRules rules;

    private final Editor editor;
    private final Scheduler scheduler;
    private final Resources resources;
    private final WorldRandom random;
    private final History history;

    Timelines(
            Editor editor,
            Events events,
            Scheduler scheduler,
            Resources resources,
            WorldRandom random,
            TypeRules rules) {
        this.editor = editor;
        this.scheduler = scheduler;
        this.resources = resources;
        this.random = random;
        this.rules = rules;
        history = new History(editor, events, scheduler.stepControl, this);
    }

    Snapshot snapshot(@Nullable Snapshot into) {
        beginCopying("snapshot");
        if (into == null) {
            return new Snapshot(history.capture(null), rules);
        }
        into.take(history, rules);
        return into;
    }

    void restore(Snapshot snapshot) {
        if (!history.owns(
                Objects.requireNonNull(snapshot, "the snapshot is null").image())) {
            throw new IllegalArgumentException(
                    "this snapshot belongs to another world; to carry a game over, save and load it");
        }
        beginReplacing("restore");
        history.restore(snapshot.image());
    }

    long checksum() {
        requireStill("checksum");
        return history.checksum();
    }

    WorldState state() {
        beginCopying("save");
        return history.state();
    }

    WorldState state(long[] entities) {
        requireStill("save");
        for (long entity : entities) {
            editor.store.place(entity);
            if (Entity.isLocal(entity)) {
                throw new IllegalArgumentException(Entity.toString(entity) + " is local, so it is in no save");
            }
        }
        return history.state(entities);
    }

    void load(WorldState state) {
        Objects.requireNonNull(state, "the state is null");
        beginReplacing("load");
        history.load(state);
    }

    Merged merge(WorldState state) {
        Objects.requireNonNull(state, "the state is null");
        requireStill("merge");
        editor.guard.admit("merge", false);
        return history.merge(state);
    }

    long current() {
        return history.timeline();
    }

    void trim() {
        history.trim();
    }

    @Override
    public long randomState() {
        return random.state;
    }

    @Override
    public void setRandomState(long state) {
        random.state = state;
    }

    @Override
    public Map<Class<?>, Object> resources() {
        return resources.values;
    }

    @Override
    public List<SystemParts> simulatedSystems() {
        return scheduler.lineup.simulated;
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

    private void requireStill(String call) {
        editor.guard.requireSerial(call);
        if (editor.loops.isRunning() || editor.hooks.isHeld()) {
            throw new IllegalStateException(
                    call + " cannot be called inside " + (editor.loops.isRunning() ? "a loop" : "a hook or listener")
                            + ", where an edit may be half done; call it afterwards");
        }
    }
}
