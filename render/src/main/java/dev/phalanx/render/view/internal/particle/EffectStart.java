package dev.phalanx.render.view.internal.particle;

import dev.phalanx.render.view.ParticleEffect;

/** The start of an effect by a burst or an emitter, while it waits for a frame or may yet be replayed. It is reused. */
@SuppressWarnings("NullAway.Init") // whoever takes one fills it
final class EffectStart {
    /** The step of a burst that was sent outside the steps. */
    static final long NO_STEP = -1;

    ParticleEffect effect;
    ParticleSpec spec;

    /** None for a burst. */
    long entity;

    int restarts;
    float x;
    float y;
    float rotation;
    double time;

    /** The step that sent a burst, or the last one before an emitter's first frame. */
    long step;

    /** Whether a replay may have caused it. */
    boolean replayed;

    /** Whether it comes from a part of its step that replays leave out, so that none takes it back. */
    boolean unrepeatable;

    boolean isUndoneBy(long rerun, boolean isReplay) {
        return step >= rerun && !(isReplay && unrepeatable);
    }

    boolean isShowing(double now) {
        return now < time + spec.length();
    }
}
