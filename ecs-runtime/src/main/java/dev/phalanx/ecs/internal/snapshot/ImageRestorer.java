package dev.phalanx.ecs.internal.snapshot;

import dev.phalanx.ecs.internal.change.EventQueue;
import dev.phalanx.ecs.internal.change.EventRouter;
import dev.phalanx.ecs.internal.change.WatchLog;
import dev.phalanx.ecs.internal.context.EditGuard;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.edit.EditorPart;
import dev.phalanx.ecs.internal.edit.ListenerNotifier.Notification;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.LocalRingMembers;
import dev.phalanx.ecs.internal.schedule.ScheduledSystem;
import dev.phalanx.ecs.internal.schedule.StepControl;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.internal.Failures;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Replaces a world's simulation with an image, and notifies watches, hooks and listeners. */
public final class ImageRestorer extends EditorPart {
    private final EventRouter events;
    private final StepControl steps;
    private final WorldSingletons world;
    private final RowRestorer rows;
    private final TimelineTracker timelines;

    /** The rows as they were, while there is someone to notify of the difference. */
    private final WorldImage before;

    private final HookReplay hookReplay;
    private final List<WatchLog> followers = new ArrayList<>();
    private final List<WatchReplay> watchReplays = new ArrayList<>();

    private final LocalRingMembers locals = new LocalRingMembers();
    private final LongArrayList parents = new LongArrayList();
    private final IntConsumer noteParent;
    private final Predicate<Table> followedTables = this::isFollowed;

    /** The image's resources, attributes and events, copied if they must be. */
    private final List<Object> values = new ArrayList<>();

    private long count;

    public ImageRestorer(
            Editor editor, EventRouter events, StepControl steps, WorldSingletons world, TimelineTracker timelines) {
        super(editor);
        this.timelines = timelines;
        this.events = events;
        this.steps = steps;
        this.world = world;
        rows = new RowRestorer(store);
        before = new WorldImage(store);
        hookReplay = new HookReplay(before, editor);
        noteParent = slot -> parents.add(store.entityIn(slot));
    }

    /** How many times it has replaced the simulation. */
    public long count() {
        return count;
    }

    /** No move and no write mark may be pending. If a hook or listener throws, the rest is still done. */
    public void restore(WorldImage image, SnapshotCopier copier, Notification notification) {
        try {
            prepare(image, copier);
        } finally {
            copier.forget();
        }
        boolean followed = noteFollowers(image);

        count++;
        store.openPaths.close();
        parents.clear();
        store.hierarchy.setLocalsAside(locals, noteParent);
        rows.restore(image);
        timelines.noteRestored(image.fork, !image.imported);
        restoreSingletons(image);
        if (notification == Notification.LOADED) {
            // The file's past is not this world's, so no step that is still unconfirmed belongs to it.
            events.abandon(0);
        }
        for (int i = 0; i < followers.size(); i++) {
            watchReplays.get(i).notifyWatch(followers.get(i));
        }
        long[] orphans = relinkLocals();
        Throwable failure = followed ? runHooks() : null;
        for (long orphan : orphans) {
            failure = Failures.attempt(failure, () -> editor.destroyer.destroy(orphan));
        }
        Failures.rethrow(Failures.attempt(failure, () -> listeners.notifyOf(notification, 0)));
    }

    /** Does all that can fail, and changes nothing that a game can see. */
    private void prepare(WorldImage image, SnapshotCopier copier) {
        values.clear();
        for (int i = 0; i < image.resources.size(); i++) {
            values.add(copier.copyResource(image.resources.get(i)));
        }
        if (!store.attributes.isCopiedIn(image.attributes)) {
            for (int i = 0; i < image.attributes.size(); i++) {
                values.add(copier.copyAttribute(image.attributes.keys.get(i), image.attributes.values.get(i)));
            }
        }
        for (int i = 0; i < image.systems.size(); i++) {
            image.systems.get(i).prepareRestore(copier, values);
        }
        rows.prepare(image, copier);
    }

    /** Lists the watches that the image does not rewind, and tells whether they or hooks need the old rows. */
    private boolean noteFollowers(WorldImage image) {
        followers.clear();
        List<WatchLog> logs = watchers.logs();
        for (int i = 0; i < logs.size(); i++) {
            if (!isRewound(logs.get(i), image)) {
                followers.add(logs.get(i));
            }
        }
        if (followers.isEmpty() && !hooks.any()) {
            return false;
        }
        before.copyRows(SnapshotCopier.NONE, followedTables);
        for (int i = 0; i < followers.size(); i++) {
            if (i == watchReplays.size()) {
                watchReplays.add(new WatchReplay(before));
            }
            watchReplays.get(i).noteMatches(followers.get(i));
        }
        return true;
    }

    private boolean isFollowed(Table table) {
        for (int i = 0; i < followers.size(); i++) {
            if (followers.get(i).filter.admits(table)) {
                return true;
            }
        }
        return hooks.concern(table);
    }

    private static boolean isRewound(WatchLog log, WorldImage image) {
        for (int i = 0; !log.seesLocal && i < image.systems.size(); i++) {
            if (image.systems.get(i).rewinds(log)) {
                return true;
            }
        }
        return false;
    }

    private void restoreSingletons(WorldImage image) {
        steps.jumpTo(image.steps);
        world.setRandomState().accept(image.randomState);
        Map<Class<?>, Object> resources = world.resources();
        resources.forEach((type, value) -> {
            if (image.isRewound(type, value) && !image.resourceTypes.contains(type)) {
                resources.remove(type);
            }
        });
        int next = 0;
        for (; next < image.resourceTypes.size(); next++) {
            resources.put(image.resourceTypes.get(next), values.get(next));
        }
        if (!store.attributes.isCopiedIn(image.attributes)) {
            store.attributes.restore(image.attributes, values, next);
            next += image.attributes.size();
        }
        // A system that the image does not know loses its events too: they are from the abandoned timeline.
        List<ScheduledSystem> present = world.simulatedSystems();
        for (int i = 0; i < present.size(); i++) {
            for (int inbox = 0; inbox < present.get(i).inboxes.size(); inbox++) {
                refill(present.get(i).inboxes.get(inbox), 0, 0);
            }
        }
        for (int i = 0; i < image.systems.size(); i++) {
            SystemImage system = image.systems.get(i);
            for (int inbox = 0; inbox < system.inboxes.size(); inbox++) {
                int length = system.inboxes.get(inbox).size();
                refill(system.system.inboxes.get(inbox), next, length);
                next += length;
            }
            system.restoreClockAndWatches(image.arrivals);
        }
        values.clear();
    }

    private void refill(EventQueue inbox, int from, int length) {
        if (SystemImage.isRewound(inbox, steps.isGated())) {
            inbox.waiting().clear();
            for (int i = from; i < from + length; i++) {
                inbox.waiting().add(values.get(i));
            }
        }
    }

    /** Gives local children back to their parents, and returns those whose parent is gone. */
    private long[] relinkLocals() {
        LongArrayList orphans = new LongArrayList();
        for (int ring = 0; ring < parents.size(); ring++) {
            boolean hasParent = store.isAlive(parents.getLong(ring));
            if (hasParent) {
                store.hierarchy.relink(locals, ring, Ids.slot(parents.getLong(ring)));
            }
            for (int local = locals.from(ring); local < locals.to(ring); local++) {
                editor.tree.refitToParent(store.entityIn(locals.slot(local)));
                listeners.noteMove(store.entityIn(locals.slot(local)));
                if (!hasParent) {
                    orphans.add(store.entityIn(locals.slot(local)));
                }
            }
        }
        return orphans.toLongArray();
    }

    private @Nullable Throwable runHooks() {
        hooks.hold();
        Throwable failure = Failures.attempt(null, hookReplay::noteAll);
        for (int rank = 0; rank < before.tables.size(); rank++) {
            before.tables.get(rank).release();
        }
        setRestoring(true);
        try {
            return Failures.attempt(failure, hooks::release);
        } finally {
            setRestoring(false);
        }
    }

    private void setRestoring(boolean restoring) {
        guard.set(EditGuard.RESTORING, restoring);
        editor.contexts.root.plans.setReadOnly(restoring);
        events.setRestoring(restoring);
    }
}
