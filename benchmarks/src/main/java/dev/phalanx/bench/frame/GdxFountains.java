package dev.phalanx.bench.frame;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.ParticleEffect;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter.IndependentScaledNumericValue;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter.ScaledNumericValue;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.Array;
import dev.phalanx.bench.common.Motion;

/**
 * A {@code ParticleEffect} for each fountain, with its particles allocated beforehand. Each is updated and drawn in one
 * call, which is the quicker way, and none changes the batch's blend function.
 */
final class GdxFountains implements Fountains {
    private static final int LARGEST_BATCH = 8191;
    private static final float MEAN_LIFE = (SHORTEST_LIFE + LONGEST_LIFE) / 2;

    final ParticleEffect[] effects = new ParticleEffect[COUNT];
    private final SpriteBatch batch = new SpriteBatch(LARGEST_BATCH);

    GdxFountains(int particles, Texture drop) {
        batch.getProjectionMatrix().setToOrtho(0, Stage.WIDTH, Stage.HEIGHT, 0, 0, 1);
        for (int i = 0; i < COUNT; i++) {
            effects[i] = new ParticleEffect();
            effects[i].getEmitters().add(emitter(particles, drop));
            effects[i].preAllocateParticles();
            effects[i].setPosition(Fountains.x(i), Fountains.y(i));
            effects[i].start();
        }
    }

    @Override
    public void frame() {
        batch.begin();
        for (ParticleEffect effect : effects) {
            effect.draw(batch, Motion.DELTA);
        }
        batch.end();
    }

    /** Its gravity, growth and spin are amounts over a life, so they are set for a life of the mean length. */
    private static ParticleEmitter emitter(int particles, Texture drop) {
        ParticleEmitter emitter = new ParticleEmitter();
        emitter.setMaxParticleCount(particles / COUNT * 11 / 10);
        emitter.setSprites(Array.with(new Sprite(drop)));
        emitter.setAdditive(false);
        emitter.setContinuous(true);
        emitter.getDuration().setLow(1e6f);
        emitter.getEmission().setHigh(Fountains.rateFor(particles));
        emitter.getSpawnShape().setShape(ParticleEmitter.SpawnShape.square);
        emitter.getSpawnWidth().setHigh(SPAWN_SIDE);
        emitter.getSpawnHeight().setHigh(SPAWN_SIDE);
        ((IndependentScaledNumericValue) emitter.getLife()).setIndependent(true);
        fixed(emitter.getLife(), 1000 * SHORTEST_LIFE, 1000 * LONGEST_LIFE);
        fixed(emitter.getVelocity(), LEAST_SPEED, MOST_SPEED);
        fixed(emitter.getAngle(), -90 - SPREAD_DEGREES / 2, -90 + SPREAD_DEGREES / 2);
        rising(emitter.getGravity(), GRAVITY * MEAN_LIFE, GRAVITY * MEAN_LIFE);
        rising(emitter.getRotation(), -MOST_SPIN_DEGREES * MEAN_LIFE, MOST_SPIN_DEGREES * MEAN_LIFE);
        rising(emitter.getXScale(), LEAST_SIZE * LAST_SCALE, MOST_SIZE * LAST_SCALE);
        emitter.getXScale().setLow(LEAST_SIZE, MOST_SIZE);

        Color first = new Color(FIRST_COLOR);
        Color last = new Color(LAST_COLOR);
        rising(emitter.getTransparency(), last.a, last.a);
        emitter.getTransparency().setLow(first.a);
        emitter.getTint().setTimeline(new float[] {0, 1});
        emitter.getTint().setColors(new float[] {first.r, first.g, first.b, last.r, last.g, last.b});
        return emitter;
    }

    private static void fixed(ScaledNumericValue value, float min, float max) {
        value.setActive(true);
        value.setHigh(min, max);
    }

    /** From its low value at birth to one of these at death. */
    private static void rising(ScaledNumericValue value, float min, float max) {
        fixed(value, min, max);
        value.setTimeline(new float[] {0, 1});
        value.setScaling(new float[] {0, 1});
    }
}
