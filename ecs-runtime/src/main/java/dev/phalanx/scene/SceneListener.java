package dev.phalanx.scene;

import static dev.phalanx.scene.internal.graph.BehaviourState.forAll;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Extensions;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.WorldListener;
import dev.phalanx.internal.Failures;
import dev.phalanx.scene.internal.graph.BehaviourState;
import dev.phalanx.scene.internal.graph.SceneNode;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns the world's edits into life cycles and built-in messages. A {@link GameObject} only calls the world, so this is
 * the one path, whoever makes an edit.
 */
final class SceneListener implements WorldListener {
    private final Scene scene;
    private final World world;
    private final Extensions extensions;

    /** The objects that have been detached, while their behaviours go to sleep. */
    private final LongArrayList leaving = new LongArrayList();

    /** The timeline that the last {@link SceneRestored} was for. */
    private long reportedTimeline;

    private int clears;
    private int teardowns;
    private boolean closed;

    /** The entity that a builder is giving its tags, flags and state. */
    long beingBuilt;

    SceneListener(Scene scene) {
        this.scene = scene;
        world = scene.world;
        extensions = world.extensions();
        reportedTimeline = extensions.timeline();
    }

    /** Whether one message stands for all that is happening, or none is sent any more. */
    boolean isSilent() {
        return clears > 0 || closed || reportedTimeline != extensions.timeline();
    }

    boolean isEmptying() {
        return teardowns > 0 || closed;
    }

    /**
     * Fits the behaviours to a restore or load. That destroys local orphans, so this may come before its notification.
     */
    void syncWithRestore() {
        if (!scene.graph.isStale()) {
            return;
        }
        Throwable failure = forAll(scene.graph.refitter.refit(), null, BehaviourState::end);
        Failures.rethrow(forAll(scene.graph.refitter.takeUnsynced(), failure, BehaviourState::syncAttachment));
    }

    void close() {
        closed = true;
        Failures.rethrow(endEverything(null));
    }

    @Override
    public void spawned(long entity) {
        if (scene.builtIns.areSpawnsWanted()) {
            scene.builtIns.post(new GameObject(scene, entity), null);
        }
    }

    @Override
    public void destroying(long entity) {
        Throwable failure = scene.graph.isStale() ? Failures.attempt(null, this::syncWithRestore) : null;
        noteLeaving();
        SceneNode node = scene.graph.find(entity);
        if (node != null) {
            scene.graph.markDying(node);
            List<BehaviourState> states = new ArrayList<>();
            node.addBehavioursTo(states);
            failure = forAll(states, failure, BehaviourState::end);
        }
        // If a callback has destroyed it again, that call has sent the message.
        if (scene.builtIns.isWanted(ObjectRemoved.class) && world.isAlive(entity)) {
            GameObject object = new GameObject(scene, entity);
            scene.builtIns.add(object, new ObjectRemoved(object, true));
        }
        Failures.rethrow(scene.builtIns.release(failure));
    }

    @Override
    public void parentChanged(long entity, long oldParent, long newParent) {
        SceneNode node = scene.graph.find(entity);
        if (!isCurrent(entity)) {
            return;
        }
        if (node != null && node.parent != null) {
            scene.graph.move(node);
        }
        boolean attached = isAttachedOrNone(newParent);
        attachmentChanged(
                entity, attached != isAttachedOrNone(oldParent) && !extensions.isDetachedItself(entity), attached);
    }

    @Override
    public void detached(long entity) {
        if (isCurrent(entity)) {
            attachmentChanged(entity, isAttachedOrNone(world.parent(entity)), false);
        }
    }

    @Override
    public void attached(long entity) {
        if (isCurrent(entity)) {
            attachmentChanged(entity, isAttachedOrNone(world.parent(entity)), true);
        }
    }

    @Override
    public void tagChanged(long entity, String tag, boolean present) {
        if (isWanted(present ? TagAdded.class : TagRemoved.class, entity)) {
            GameObject object = new GameObject(scene, entity);
            scene.builtIns.post(object, present ? new TagAdded(object, tag) : new TagRemoved(object, tag));
        }
    }

    @Override
    public void flagChanged(long entity, int flag, boolean present) {
        if (isWanted(FlagChanged.class, entity)) {
            GameObject object = new GameObject(scene, entity);
            scene.builtIns.post(object, new FlagChanged(object, flag, present));
        }
    }

    @Override
    public void stateChanged(long entity, int oldState, int newState) {
        if (isWanted(StateChanged.class, entity)) {
            GameObject object = new GameObject(scene, entity);
            scene.builtIns.post(object, new StateChanged(object, oldState, newState));
        }
    }

    @Override
    public void clearing() {
        boolean wanted = scene.builtIns.isWanted(SceneCleared.class);
        clears++;
        scene.builtIns.hold();
        GameObject stage = scene.stage();
        Throwable failure = Failures.attempt(null, this::syncWithRestore);
        if (wanted) {
            // It cannot wait for the end of the edit, when nobody is left to receive it.
            failure = Failures.attempt(failure, () -> scene.send(new SceneCleared(stage), null, stage, null));
        }
        Failures.rethrow(Failures.attempt(endEverything(failure), this::emptyStage));
    }

    @Override
    public void cleared() {
        // The scene may have been installed in the middle of this clear.
        if (clears > 0) {
            clears--;
            Failures.rethrow(scene.builtIns.resume(null));
        }
    }

    @Override
    public void restored() {
        Throwable failure = Failures.attempt(null, this::syncWithRestore);
        reportedTimeline = extensions.timeline();
        if (scene.builtIns.isWanted(SceneRestored.class)) {
            scene.builtIns.add(scene.stage(), new SceneRestored(scene.stage()));
        }
        Failures.rethrow(scene.builtIns.release(failure));
    }

    @Override
    public void loaded() {
        // They may hold the handles of objects whose ids are now those of others.
        scene.delayedTasks.clear();
        restored();
    }

    /** False if an earlier listener has destroyed the entity, or {@link #syncWithRestore} is still to come. */
    private boolean isCurrent(long entity) {
        return world.isAlive(entity) && !scene.graph.isStale();
    }

    private boolean isWanted(Class<?> type, long entity) {
        return entity != beingBuilt && scene.builtIns.isWanted(type);
    }

    private boolean isAttachedOrNone(long parent) {
        return parent == Entity.NONE || scene.graph.isAttached(parent);
    }

    /** {@code noticeable} tells whether the subtree has become attached or detached. */
    private void attachmentChanged(long entity, boolean noticeable, boolean attached) {
        noteLeaving();
        if (noticeable && scene.builtIns.isWanted(attached ? ObjectAdded.class : ObjectRemoved.class)) {
            forSubtree(entity, attached ? this::noteAdded : leaving::add);
        }
        Throwable failure = null;
        SceneNode node = scene.graph.find(entity);
        if (node != null && node.parent != null) {
            failure = forAll(scene.graph.refreshAttachment(node), null, BehaviourState::syncAttachment);
        }
        noteLeaving();
        Failures.rethrow(scene.builtIns.release(failure));
    }

    private void noteAdded(long entity) {
        GameObject object = new GameObject(scene, entity);
        scene.builtIns.add(object, new ObjectAdded(object));
    }

    /** Comes after the behaviours have had their callbacks, or sooner if one of them edits the tree. */
    private void noteLeaving() {
        for (int i = 0; i < leaving.size(); i++) {
            GameObject object = new GameObject(scene, leaving.getLong(i));
            scene.builtIns.add(object, new ObjectRemoved(object, false));
        }
        leaving.clear();
    }

    /** Parents first, leaving out what is detached in its own right below the root. */
    private void forSubtree(long root, LongConsumer action) {
        long at = root;
        while (at != Entity.NONE) {
            long next = Entity.NONE;
            if (at == root || !extensions.isDetachedItself(at)) {
                action.accept(at);
                next = extensions.firstChild(at);
            }
            for (; next == Entity.NONE && at != root; at = world.parent(at)) {
                next = extensions.nextSibling(at);
            }
            at = next;
        }
    }

    private @Nullable Throwable endEverything(@Nullable Throwable earlier) {
        List<BehaviourState> states = scene.graph.listAll();
        teardowns++;
        try {
            return forAll(states, earlier, BehaviourState::end);
        } finally {
            teardowns--;
            scene.delayedTasks.clear();
        }
    }

    private void emptyStage() {
        long stage = scene.stage().id();
        ObjectAttributes.removeAll(scene.stage());
        world.componentTypes(stage).forEach(type -> world.remove(stage, type));
        world.tags(stage).forEach(tag -> world.removeTag(stage, tag));
        Arrays.stream(world.flags(stage)).forEach(flag -> world.clearFlag(stage, flag));
        world.setState(stage, 0);
        world.setName(stage, null);
    }
}
