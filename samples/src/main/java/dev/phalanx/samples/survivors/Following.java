package dev.phalanx.samples.survivors;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.render.view.Camera;
import dev.phalanx.samples.survivors.Parts.Ground;
import dev.phalanx.spatial.Transform;

/** Lets the camera trail the hero, and keeps the ground under it. */
final class Following implements EntitySystem {
    /** The camera's speed for each pixel that it lags. */
    private static final float EAGERNESS = 5;

    private final long hero;
    private final Query cameras;
    private final Query grounds;
    private final FloatField x;
    private final FloatField y;

    Following(SystemContext context, long hero) {
        this.hero = hero;
        cameras = context.query(Aspect.all(Camera.class));
        grounds = context.query(Aspect.all(Ground.class));
        x = context.write(Transform.class).floatField(Transform::x);
        y = context.write(Transform.class).floatField(Transform::y);
    }

    @Override
    public void update(float delta) {
        follow(x, delta);
        follow(y, delta);
    }

    private void follow(FloatField axis, float delta) {
        long camera = cameras.first();
        axis.add(camera, (axis.get(hero) - axis.get(camera)) * EAGERNESS * delta);
        axis.set(grounds.first(), Math.round(axis.get(camera) / Art.TILE) * (float) Art.TILE);
    }
}
