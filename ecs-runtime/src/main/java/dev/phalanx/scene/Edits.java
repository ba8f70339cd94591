package dev.phalanx.scene;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Extensions;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.WorldListener;
import dev.phalanx.internal.Failures;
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
final class Edits implements WorldListener {
    private final Scene scene;
    private final World world;
    private final Extensions extensions;

    /** The objects that have been detached, while their behaviours go to sleep. */
    private final LongArrayList leaving = new LongArrayList();

    /** The timeline that the tree fits, and the one that the last {@link SceneRestored} was for. */
    private long fitted;

    private long announced;
    private int clears;
    private int teardowns;
    private boolean closed;

    /** The entity that a builder is giving its tags, flags and state. */
    long unfinished;

    Edits(Scene scene) {
        this.scene = scene;
        world = scene.world;
        extensions = world.extensions();
        fitted = extensions.timeline();
        announced = fitted;
    }

    /** Whether one message stands for all that is happening, or none is sent any more. */
    boolean isSilent() {
        return clears > 0 || closed || announced != extensions.timeline();
    }

    /** Whether the entities have been replaced, and the behaviours are still as they were. */
    boolean isBehind() {
        return fitted != extensions.timeline();
    }

    boolean isEmptying() {
        return teardowns > 0 || closed;
    }

    /**
     * Fits the behaviours to a restore or load. That may be needed before its news comes: it destroys local orphans.
     */
    void catchUp() {
        if (!isBehind()) {
            return;
        }
        fitted = extensions.timeline();
        scene.roster.outdate();
        List<Life> orphans = scene.tree.rebuild();
        orphans.forEach(life -> life.setAwake(false));
        Throwable failure = endAll(orphans, null);
        List<Life> survivors = new ArrayList<>();
        scene.tree.listAll(survivors);
        Failures.rethrow(fitAll(survivors, failure));
    }

    void close() {
        closed = true;
        Failures.rethrow(endEverything(null));
    }

    @Override
    public void spawned(long entity) {
        if (scene.notices.wantsSpawns()) {
            scene.notices.post(new GameObject(scene, entity), null);
        }
    }

    @Override
    public void destroying(long entity) {
        Throwable failure = isBehind() ? Failures.attempt(null, this::catchUp) : null;
        noteLeaving();
        Node node = scene.tree.find(entity);
        if (node != null) {
            scene.tree.condemn(node);
            List<Life> lives = new ArrayList<>();
            node.addLivesTo(lives);
            failure = endAll(lives, failure);
        }
        // If a callback has destroyed it again, that call has told of it.
        if (scene.notices.wants(BuiltIn.OBJECT_REMOVED) && world.isAlive(entity)) {
            GameObject object = new GameObject(scene, entity);
            scene.notices.add(object, new ObjectRemoved(object, true));
        }
        Failures.rethrow(scene.notices.release(failure));
    }

    @Override
    public void parentChanged(long entity, long oldParent, long newParent) {
        Node node = scene.tree.find(entity);
        if (!isNews(entity)) {
            return;
        }
        if (node != null && node.parent != null) {
            scene.tree.move(node);
            scene.roster.noteMove(node);
        }
        boolean shown = shows(newParent);
        attachmentChanged(entity, shown != shows(oldParent) && !extensions.isDetachedItself(entity), shown);
    }

    @Override
    public void detached(long entity) {
        if (isNews(entity)) {
            attachmentChanged(entity, shows(world.parent(entity)), false);
        }
    }

    @Override
    public void attached(long entity) {
        if (isNews(entity)) {
            attachmentChanged(entity, shows(world.parent(entity)), true);
        }
    }

    @Override
    public void tagChanged(long entity, String tag, boolean present) {
        if (wants(present ? BuiltIn.TAG_ADDED : BuiltIn.TAG_REMOVED, entity)) {
            GameObject object = new GameObject(scene, entity);
            scene.notices.post(object, present ? new TagAdded(object, tag) : new TagRemoved(object, tag));
        }
    }

    @Override
    public void flagChanged(long entity, int flag, boolean present) {
        if (wants(BuiltIn.FLAG_CHANGED, entity)) {
            GameObject object = new GameObject(scene, entity);
            scene.notices.post(object, new FlagChanged(object, flag, present));
        }
    }

    @Override
    public void stateChanged(long entity, int oldState, int newState) {
        if (wants(BuiltIn.STATE_CHANGED, entity)) {
            GameObject object = new GameObject(scene, entity);
            scene.notices.post(object, new StateChanged(object, oldState, newState));
        }
    }

    @Override
    public void clearing() {
        boolean wanted = scene.notices.wants(BuiltIn.SCENE_CLEARED);
        clears++;
        scene.notices.hold();
        GameObject stage = scene.stage();
        Throwable failure = Failures.attempt(null, this::catchUp);
        if (wanted) {
            // It cannot wait for the end of the edit, when nobody is left to hear it.
            failure = Failures.attempt(failure, () -> scene.post.send(new SceneCleared(stage), null, stage, null));
        }
        Failures.rethrow(Failures.attempt(endEverything(failure), this::emptyStage));
    }

    @Override
    public void cleared() {
        // The scene may have been installed in the middle of this clear.
        if (clears > 0) {
            clears--;
            Failures.rethrow(scene.notices.resume(null));
        }
    }

    @Override
    public void restored() {
        Throwable failure = Failures.attempt(null, this::catchUp);
        announced = extensions.timeline();
        if (scene.notices.wants(BuiltIn.SCENE_RESTORED)) {
            scene.notices.add(scene.stage(), new SceneRestored(scene.stage()));
        }
        Failures.rethrow(scene.notices.release(failure));
    }

    @Override
    public void loaded() {
        // They may hold the handles of objects whose ids are now those of others.
        scene.delays.clear();
        restored();
    }

    /** False if an earlier listener has destroyed the entity, or if {@link #catchUp} is still to look at everything. */
    private boolean isNews(long entity) {
        return world.isAlive(entity) && !isBehind();
    }

    private boolean wants(BuiltIn builtIn, long entity) {
        return entity != unfinished && scene.notices.wants(builtIn);
    }

    private boolean shows(long parent) {
        return parent == Entity.NONE || scene.isShown(parent);
    }

    /** {@code noticeable} tells whether the subtree has come into view or left it. */
    private void attachmentChanged(long entity, boolean noticeable, boolean shown) {
        noteLeaving();
        if (noticeable && scene.notices.wants(shown ? BuiltIn.OBJECT_ADDED : BuiltIn.OBJECT_REMOVED)) {
            forSubtree(entity, shown ? this::noteAdded : leaving::add);
        }
        Throwable failure = null;
        Node node = scene.tree.find(entity);
        if (node != null && node.parent != null) {
            failure = fitAll(scene.tree.review(node), null);
        }
        noteLeaving();
        Failures.rethrow(scene.notices.release(failure));
    }

    private void noteAdded(long entity) {
        GameObject object = new GameObject(scene, entity);
        scene.notices.add(object, new ObjectAdded(object));
    }

    /** Comes after the behaviours have been told, or sooner if one of them edits the tree. */
    private void noteLeaving() {
        for (int i = 0; i < leaving.size(); i++) {
            GameObject object = new GameObject(scene, leaving.getLong(i));
            scene.notices.add(object, new ObjectRemoved(object, false));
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
        List<Life> lives = new ArrayList<>();
        scene.tree.listAll(lives);
        teardowns++;
        try {
            return endAll(lives, earlier);
        } finally {
            teardowns--;
            scene.delays.clear();
        }
    }

    private void emptyStage() {
        long stage = scene.stage().id();
        Attributes.removeAll(scene.stage());
        world.componentTypes(stage).forEach(type -> world.remove(stage, type));
        world.tags(stage).forEach(tag -> world.removeTag(stage, tag));
        Arrays.stream(world.flags(stage)).forEach(flag -> world.clearFlag(stage, flag));
        world.setState(stage, 0);
        world.setName(stage, null);
    }

    private static @Nullable Throwable endAll(List<Life> lives, @Nullable Throwable earlier) {
        Throwable failure = earlier;
        for (Life life : lives) {
            failure = Failures.add(failure, life.end());
        }
        return failure;
    }

    private static @Nullable Throwable fitAll(List<Life> lives, @Nullable Throwable earlier) {
        Throwable failure = earlier;
        for (Life life : lives) {
            failure = Failures.add(failure, life.fit());
        }
        return failure;
    }
}
