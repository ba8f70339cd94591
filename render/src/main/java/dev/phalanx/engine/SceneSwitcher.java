package dev.phalanx.engine;

import dev.phalanx.ecs.SystemHandle;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Loading.Status;
import dev.phalanx.internal.Failures;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.view.ViewFiles;
import dev.phalanx.scene.Scene;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Replaces the scene between frames, with the systems and files that belong to it. */
final class SceneSwitcher {
    private final EngineConfig config;
    private final Scene scene;
    private final World world;
    private final Renderer renderer;
    private final Assets assets;
    /** The systems of the present scene's plan, the last added first. */
    private final Deque<SystemHandle> systems = new ArrayDeque<>();

    private @Nullable Loading pending;

    SceneSwitcher(EngineConfig config, Scene scene, Renderer renderer) {
        this.config = config;
        this.scene = scene;
        this.renderer = renderer;
        world = scene.world();
        assets = renderer.assets();
    }

    /** It touches no entity, so it may be called in a loop or a hook. */
    Loading begin(ScenePlan plan) {
        Loading next = new Loading(plan, assets, config::worldBuilder);
        if (pending != null) {
            pending.handFilesTo(next);
        }
        cancel();
        pending = next;
        return next;
    }

    /** Comes before each frame. What the game's code throws comes through once the switch is over. */
    void advance() {
        Loading loading = pending;
        if (loading == null) {
            return;
        }
        boolean ready = loading.progress() == 1;
        // Asking has notified the game of bad files, and it may have answered with another switch.
        if (loading.isDone()) {
            return;
        }
        if (loading.hasBadSave()) {
            pending = null;
            loading.end(Status.FAILED);
            loading.reportBadSave();
        } else if (ready) {
            // From here on a new switch waits for the next frame, and cancels nothing.
            pending = null;
            replaceScene(loading);
        }
    }

    void cancel() {
        if (pending != null) {
            pending.end(Status.CANCELLED);
            pending = null;
        }
    }

    /** Finishes whatever the game's code throws, and then throws the first failure. */
    private void replaceScene(Loading loading) {
        Throwable failure = null;
        while (!systems.isEmpty()) {
            failure = Failures.attempt(failure, systems.pop()::remove);
        }
        failure = Failures.attempt(failure, scene::clear);
        Throwable ofSetup = Failures.attempt(null, () -> fill(loading));
        loading.end(ofSetup == null ? Status.SWITCHED : Status.FAILED);
        failure = Failures.attempt(Failures.add(failure, ofSetup), () -> exchangeFiles(loading));
        // Between frames this takes up the new camera; in its first update the scene would otherwise get the old one.
        Failures.rethrow(Failures.attempt(failure, () -> renderer.virtualToWorld(new Vector2f())));
    }

    /** The systems come first, so that they get their state from a save and are notified of all that the setup does. */
    private void fill(Loading loading) {
        for (ScenePlan.PlannedSystem system : loading.plan.systems) {
            SystemHandle handle = system.addTo(world);
            systems.push(handle);
            system.settings().accept(handle);
        }
        loading.loadSaveInto(world);
        loading.plan.setup.accept(scene);
    }

    private void exchangeFiles(Loading loading) {
        Set<String> needed = ViewFiles.of(world);
        needed.addAll(loading.files);
        List<String> kept = new ArrayList<>(needed);
        if (pending != null) {
            kept.addAll(pending.files);
        }
        assets.unloadUsedExcept(kept);
        // For what behaviours and systems spawn in their first update.
        renderer.awaitFilesBeforeNextFrame();
        needed.forEach(assets::request);
        assets.preload(needed).await();
    }
}
