package dev.phalanx.bench.frame;

import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.batch.FrameBuilder;
import dev.phalanx.render.view.ParticleEffect;
import dev.phalanx.render.view.ParticleEmitter;
import dev.phalanx.render.view.Particles;
import dev.phalanx.spatial.Transform;
import java.nio.file.Path;

/** An entity for each fountain, and a {@link FrameBuilder}. */
final class PhalanxFountains implements Fountains {
    private final World world = PhalanxParts.warmedWorld();
    final FrameBuilder builder;

    PhalanxFountains(int particles) {
        Assets assets = new Assets(Path.of(""));
        builder = PhalanxDrawing.builderOf(world, assets);
        builder.addViewType(
                ParticleEmitter.class, Particles.install(world, assets).quadEmitter());
        populate(world, assets, particles);
    }

    static void populate(World world, Assets assets, int particles) {
        assets.add("drop", Pixels.paint(Stage.IMAGE_SIDE, Stage.IMAGE_SIDE, (x, y) -> 0xFFFFFFFF));
        float spin = (float) Math.toRadians(MOST_SPIN_DEGREES);
        ParticleEffect effect = ParticleEffect.of("drop")
                .withRate(Fountains.rateFor(particles))
                .withSpawnRect(SPAWN_SIDE, SPAWN_SIDE)
                .withLife(SHORTEST_LIFE, LONGEST_LIFE)
                .withSpeed(LEAST_SPEED, MOST_SPEED)
                .withDirection((float) -Math.PI / 2, (float) Math.toRadians(SPREAD_DEGREES))
                .withGravity(0, GRAVITY)
                .withSpin(-spin, spin)
                .withSize(LEAST_SIZE, MOST_SIZE)
                .withScales(1, LAST_SCALE)
                .withColors(FIRST_COLOR, LAST_COLOR);
        for (int i = 0; i < COUNT; i++) {
            world.spawn(Transform.at(Fountains.x(i), Fountains.y(i)), ParticleEmitter.of(effect));
        }
    }

    @Override
    public void frame() {
        world.update(Motion.DELTA);
        builder.build();
    }
}
