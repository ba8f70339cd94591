package dev.phalanx.input.internal.route;

import dev.phalanx.ecs.World;
import dev.phalanx.scene.Scene;
import org.jspecify.annotations.Nullable;

/** Finds the world's scene, whenever that is installed. Parallel work may not ask the world, so it is remembered. */
public final class SceneFinder {
    private final World world;
    private @Nullable Scene scene;

    public SceneFinder(World world) {
        this.world = world;
        scene = world.findResource(Scene.class);
    }

    public @Nullable Scene find() {
        if (scene == null && !world.extensions().inParallelWork()) {
            scene = world.findResource(Scene.class);
        }
        return scene;
    }
}
