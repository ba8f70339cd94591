package dev.phalanx.input;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.World;
import dev.phalanx.scene.Scene;
import org.jspecify.annotations.Nullable;

/** Finds the world's scene, whenever that is installed. Parallel work may not ask the world, so it is remembered. */
final class SceneFinder {
    private final World world;
    private @Nullable Scene scene;

    SceneFinder(World world) {
        this.world = world;
        scene = world.findResource(Scene.class);
    }

    @Nullable
    Scene find() {
        if (scene == null && !world.extensions().inParallelWork()) {
            scene = world.findResource(Scene.class);
        }
        return scene;
    }

    /** The stage, or {@link Entity#NONE}. */
    long stage() {
        Scene found = find();
        return found == null ? Entity.NONE : found.stage().id();
    }
}
