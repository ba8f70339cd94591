package dev.phalanx.render.view;

import dev.phalanx.render.asset.UsesAssets;
import java.util.Objects;
import java.util.Set;

/**
 * Plays an effect at its entity's {@code Transform}, from the first frame that draws it. The component is part of the
 * simulation, and its particles are not. They live on when it is removed, or its entity is detached or destroyed.
 *
 * @param effect what it plays; a different one starts from its beginning
 * @param intensity multiplies the effect's rate and the size of its bursts
 * @param emitting whether particles are born; the effect's time passes either way
 * @param restarts the effect starts from its beginning whenever this number changes
 */
public record ParticleEmitter(ParticleEffect effect, float intensity, boolean emitting, int restarts)
        implements UsesAssets {
    /** Throws an IllegalArgumentException for an effect that has neither a rate nor a burst. */
    public ParticleEmitter {
        Objects.requireNonNull(effect, "the effect is null").requireParticles();
    }

    /** An emitter that plays this effect. */
    public static ParticleEmitter of(ParticleEffect effect) {
        return new ParticleEmitter(effect, 1, true, 0);
    }

    /** A copy that plays another effect. The particles that are alive keep the old one. */
    public ParticleEmitter withEffect(ParticleEffect other) {
        return new ParticleEmitter(other, intensity, emitting, restarts);
    }

    /** A copy with this many times the effect's particles, as for a throttle. */
    public ParticleEmitter withIntensity(float factor) {
        return new ParticleEmitter(effect, ViewChecks.size("intensity", factor), emitting, restarts);
    }

    /** A copy that is turned on or off. The particles that are alive stay. */
    public ParticleEmitter withEmitting(boolean on) {
        return new ParticleEmitter(effect, intensity, on, restarts);
    }

    /** A copy that is turned on and plays the effect from its beginning, with its bursts, as for each shot of a gun. */
    public ParticleEmitter restarted() {
        return new ParticleEmitter(effect, intensity, true, restarts + 1);
    }

    @Override
    public Set<String> assetPaths() {
        return effect.assetPaths();
    }
}
