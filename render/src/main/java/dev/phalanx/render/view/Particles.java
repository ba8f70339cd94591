package dev.phalanx.render.view;

import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.view.internal.particle.ParticlePlayer;
import java.util.Objects;

/**
 * The particles of one world, from its {@link ParticleEmitter}s and {@link ParticleBurst}s. They are born and moved
 * when a frame is drawn, so the counts are those of the last frame.
 */
public final class Particles {
    private static final int HIGHEST_LIMIT = 4_000_000;

    private final ParticlePlayer player;

    private Particles(World world, Assets assets) {
        player = new ParticlePlayer(world, assets, effect -> effect.spec);
    }

    /**
     * Adds particles to a world, once; an engine does that itself. Follow it with {@code
     * renderer.addViewType(ParticleEmitter.class, particles.quadEmitter())}.
     */
    public static Particles install(World world, Assets assets) {
        return new Particles(world, Objects.requireNonNull(assets, "the assets are null"));
    }

    /** What moves and draws them. */
    public QuadEmitter quadEmitter() {
        return player;
    }

    /** How many are alive, on the screen or off it. */
    public int count() {
        return player.store.alive();
    }

    /** How many of this entity's emitter are alive. */
    public int count(long entity) {
        return player.count(entity);
    }

    /** How many have not been born so far because of the limit. */
    public long dropped() {
        return player.store.dropped();
    }

    /** How many may be alive at once; 1,000,000 at first. */
    public int limit() {
        return player.store.limit();
    }

    /** Sets how many may be alive at once, from 0 to 4,000,000. Those that are alive stay. */
    public void setLimit(int particles) {
        if (particles < 0 || particles > HIGHEST_LIMIT) {
            throw new IllegalArgumentException(
                    "the limit is " + particles + " particles, but must be from 0 to " + HIGHEST_LIMIT);
        }
        player.store.setLimit(particles);
    }

    /**
     * Says that an emitter has been teleported, so that the next frame leaves no trail along the way. A system may call
     * it from any thread.
     */
    public void snap(long entity) {
        player.snap(entity);
    }

    /** Removes all particles, and ends all bursts. Emitters go on. */
    public void clear() {
        player.removeParticles();
    }
}
