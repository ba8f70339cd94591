package dev.phalanx.render.view.internal.particle;

import dev.phalanx.ecs.Entity;
import dev.phalanx.render.view.ParticleEffect;
import dev.phalanx.render.view.internal.particle.ParticleSpec.Emission;
import dev.phalanx.render.view.internal.particle.ParticleSpec.Volley;
import it.unimi.dsi.fastutil.HashCommon;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;

/** The playing of an effect by one entity or one burst. It works out when particles are born. It is reused. */
@SuppressWarnings("NullAway.Init") // begin comes first
final class EffectRun {
    /** The share of a particle that may be missing when it counts as due, since frame times are rounded. */
    private static final double TOLERANCE = 1e-3;

    /** The seconds by which a burst may be early, for the same reason. */
    private static final double EARLY = 1e-6;

    private static final Matrix3x2f OWN_SPACE = new Matrix3x2f();

    private final ParticleStore store;
    private final ParticleLauncher launcher;

    long entity;
    ParticleEffect effect;
    int restarts;
    float intensity;

    /** The particles of the present effect, which lead to those of earlier ones. */
    ParticleGroup group;

    /** Where the emitter is drawn. */
    final Matrix3x2f space = new Matrix3x2f();

    /** Whether its entity has stopped being an emitter, so that only its particles are left. */
    boolean released;

    /** Whether the emitter has not come to its place by moving there. */
    boolean jumped;

    long seenIn;

    // For StepLag.
    final Vector2f beforeSteps = new Vector2f();
    final Vector2f afterSteps = new Vector2f();
    boolean movesInSteps;

    private final Matrix3x2f lastSpace = new Matrix3x2f();
    private long seed;
    private double start;
    private double streamedUntil;
    private double burstsUntil;

    /** The share of a particle that the stream has to run for until the next birth. */
    private double wait;

    private long streamed;

    EffectRun(ParticleStore store, ParticleLauncher launcher) {
        this.store = store;
        this.launcher = launcher;
    }

    void begin(long owner, ParticleEffect played, ParticleSpec spec, long number, double now) {
        entity = owner;
        effect = played;
        group = store.takeGroup(spec, now);
        seed = HashCommon.murmurHash3(number + 1);
        streamed = 0;
        wait = 0;
        restarts = 0;
        intensity = 1;
        released = false;
        jumped = true;
        movesInSteps = false;
        beforeSteps.set(Float.NaN);
    }

    /** Later particles are of this effect. */
    void changeEffect(ParticleEffect played, ParticleSpec spec, double now) {
        ParticleGroup before = group;
        effect = played;
        group = store.takeGroup(spec, now);
        group.older = before;
    }

    /** The time up to which births have been worked out. */
    double emittedUntil() {
        return streamedUntil;
    }

    /** Says when the effect began, and from when on its births are still to be made. */
    void setStart(double began, double from) {
        start = began;
        streamedUntil = from;
        burstsUntil = from <= began ? Double.NEGATIVE_INFINITY : from;
    }

    /** Makes the next bursts differ from the last. */
    void reseed() {
        seed = HashCommon.murmurHash3(seed + 1);
    }

    /** Moves the particles, and lets go of earlier effects that have none left. */
    void advanceTo(double now) {
        advance(group, now);
        ParticleGroup newer = group;
        for (ParticleGroup old = group.older; old != null; old = newer.older) {
            advance(old, now);
            if (old.alive == 0) {
                newer.older = old.older;
                store.giveBack(old);
            } else {
                newer = old;
            }
        }
    }

    /** Makes the births up to the time at which the emitter was in its present place. */
    void emitUntil(double time, double now) {
        if (time < streamedUntil) {
            return;
        }
        ParticleSpec spec = group.spec;
        // A handle can set any intensity, and a transform need not be finite.
        boolean placed = space.isFinite();
        if (intensity > 0 && intensity <= Float.MAX_VALUE && placed) {
            Matrix3x2f to = spec.drawing().following() ? OWN_SPACE : space;
            launcher.setWay(jumped || spec.drawing().following() ? to : lastSpace, to, time - streamedUntil, time);
            // Whatever was born before this has died.
            emitBetween(now - spec.launch().life().max(), time, now);
        }
        lastSpace.set(space);
        jumped = !placed;
        streamedUntil = time;
        burstsUntil = time + EARLY;
    }

    /** Whether the emitter has moved farther than this in x or y since the last births. */
    boolean hasMovedBeyond(float x, float y) {
        return Math.abs(space.m20 - lastSpace.m20) > x || Math.abs(space.m21 - lastSpace.m21) > y;
    }

    int alive() {
        int alive = 0;
        for (ParticleGroup each = group; each != null; each = each.older) {
            alive += each.alive;
        }
        return alive;
    }

    /** Whether it has no particles, and will get no more. */
    boolean isOver() {
        boolean ended = entity == Entity.NONE
                && streamedUntil >= start + group.spec.emission().lastEvent();
        return (released || ended) && alive() == 0;
    }

    void removeParticles() {
        for (ParticleGroup each = group; each != null; each = each.older) {
            each.clear();
        }
    }

    /** Gives its groups back. */
    void end() {
        for (ParticleGroup each = group; each != null; each = each.older) {
            store.giveBack(each);
        }
    }

    private void advance(ParticleGroup moved, double now) {
        if (moved.spec.drawing().following()) {
            moved.turnGravity(space);
        }
        moved.advanceTo(now);
    }

    private void emitBetween(double oldest, double to, double now) {
        Emission emission = group.spec.emission();
        boolean repeats = Float.isFinite(emission.period());
        double from = Math.max(oldest, streamedUntil);
        long first = repeats ? (long) Math.max(0, (from - start) / emission.period()) : 0;
        long last = repeats ? (long) ((to + EARLY - start) / emission.period()) : 0;
        for (long cycle = first; cycle <= last; cycle++) {
            double began = repeats ? start + cycle * (double) emission.period() : start;
            for (int i = 0; i < emission.bursts().size(); i++) {
                Volley burst = emission.bursts().get(i);
                double birth = began + burst.delay();
                if (birth > burstsUntil && birth > oldest && birth <= to + EARLY) {
                    long ofBurst = HashCommon.murmurHash3(
                            seed + 1 + cycle * emission.bursts().size() + i);
                    launcher.launch(group, ofBurst, 0, Math.rint((double) burst.count() * intensity), birth, 0, now);
                }
            }
            double end = Math.min(to, began + Math.min(emission.duration(), emission.period()));
            stream((double) emission.rate() * intensity, Math.max(streamedUntil, began), oldest, end, now);
        }
    }

    private void stream(double rate, double from, double oldest, double to, double now) {
        if (rate == 0 || to <= from) {
            return;
        }
        double due = (to - from) * rate;
        double count = Math.max(0, Math.ceil(due - wait - TOLERANCE));
        double dead = Math.min(count, Math.max(0, Math.ceil((oldest - from) * rate - wait)));
        launcher.launch(group, seed, streamed + (long) dead, count - dead, from + (wait + dead) / rate, 1 / rate, now);
        streamed += (long) count;
        wait = Math.max(-TOLERANCE, Math.min(1, wait + (count - due)));
    }
}
