package dev.phalanx.samples.village;

import dev.phalanx.render.Renderer;
import dev.phalanx.scene.Behaviour;
import dev.phalanx.scene.GameObject;
import dev.phalanx.spatial.Transform;

/** Keeps a camera on the hero, as far as the map reaches. */
final class Follow extends Behaviour {
    private final Renderer renderer;
    private final GameObject hero;
    private final Terrain terrain;

    Follow(Renderer renderer, GameObject hero, Terrain terrain) {
        this.renderer = renderer;
        this.hero = hero;
        this.terrain = terrain;
    }

    @Override
    protected void onUpdate(float delta) {
        // Her own transform would judder, since it changes only in fixed steps.
        Transform drawn = renderer.drawnTransform(hero.id());
        owner().setPosition(
                        within(drawn.x(), Village.WIDTH, terrain.width()),
                        within(drawn.y(), Village.HEIGHT, terrain.height()));
    }

    private static float within(float wanted, float picture, float map) {
        return map < picture ? map / 2 : Math.max(picture / 2, Math.min(map - picture / 2, wanted));
    }
}
