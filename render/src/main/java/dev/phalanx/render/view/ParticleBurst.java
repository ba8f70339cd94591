package dev.phalanx.render.view;

import java.util.Objects;

/**
 * An event that plays an effect once, with no entity. Send it from anywhere, as in {@code
 * world.send(explosion.at(x, y))}. A step that is replayed does not show it again, and a world that draws nothing
 * ignores it.
 *
 * @param effect what it plays, which must have an end
 * @param x where it plays, in the world
 * @param y the same
 * @param rotation turns the effect's spawn shape and direction
 */
public record ParticleBurst(ParticleEffect effect, float x, float y, float rotation) {
    /** Throws an IllegalArgumentException for an effect that has no particles or never ends. */
    public ParticleBurst {
        Objects.requireNonNull(effect, "the effect is null").requireParticles();
        if (effect.spec.emission().isEndless()) {
            throw new IllegalArgumentException(effect + " never ends, so it cannot be played once;"
                    + " give its stream a duration and no repeat, or play it with a ParticleEmitter");
        }
    }

    /** A copy that is turned by this angle. */
    public ParticleBurst withRotation(float radians) {
        return new ParticleBurst(effect, x, y, radians);
    }
}
