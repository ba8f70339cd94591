package dev.phalanx.scene;

import org.jspecify.annotations.Nullable;

/** The time that a ready-made behaviour goes by: the world's, or real time. */
final class ScriptClock {
    /** Frames are floats, so a sum of them may fall short of a duration by this share of it. */
    private static final double TOLERANCE = 1e-6;

    private final Behaviour behaviour;
    private boolean alwaysReal;

    /** The one life that a chain on real time has started. */
    private @Nullable Life realLife;

    ScriptClock(Behaviour behaviour) {
        this.behaviour = behaviour;
    }

    static boolean hasPassed(double duration, double elapsed) {
        return elapsed >= duration * (1 - TOLERANCE);
    }

    static double requireSeconds(String call, double seconds) {
        if (!(seconds >= 0)) {
            throw new IllegalArgumentException(call + " was given " + seconds + ", but takes zero or more seconds");
        }
        return seconds;
    }

    void useRealTime() {
        alwaysReal = true;
    }

    /** Puts a life on real time if this clock is, and if its behaviour is of a kind that can be. */
    void passOn(Life life) {
        if (!isReal()) {
            return;
        }
        if (life.behaviour instanceof Chain chain) {
            chain.clock.realLife = life;
        } else if (life.behaviour instanceof Tween tween) {
            tween.clock.realLife = life;
        } else if (life.behaviour instanceof FuncBehaviour func) {
            func.clock.realLife = life;
        }
    }

    /** The time that one {@code onUpdate} covers. */
    float step(float worldDelta) {
        // The update that addBehaviourAndRun makes is no frame. It is the only one that counts as a call.
        if (!isReal() || Behaviour.lifeOf(behaviour).calls > 0) {
            return worldDelta;
        }
        float realDelta = behaviour.scene().world().time().realDelta();
        return Float.isFinite(realDelta) ? realDelta : worldDelta;
    }

    private boolean isReal() {
        return alwaysReal || Behaviour.lifeOf(behaviour).equals(realLife);
    }
}
