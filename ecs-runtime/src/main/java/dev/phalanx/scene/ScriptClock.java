package dev.phalanx.scene;

/** The time that a ready-made behaviour goes by: the world's, or real time. */
final class ScriptClock {
    /** Frames are floats, so a sum of them may fall short of a duration by this share of it. */
    private static final double TOLERANCE = 1e-6;

    boolean real;
    private boolean fresh;

    static boolean hasPassed(double duration, double elapsed) {
        return elapsed >= duration * (1 - TOLERANCE);
    }

    static double requireSeconds(String call, double seconds) {
        if (!(seconds >= 0)) {
            throw new IllegalArgumentException(call + " was given " + seconds + ", but takes zero or more seconds");
        }
        return seconds;
    }

    /** Puts a behaviour on real time if this clock is, and if it is of a kind that can be. */
    void passOn(Behaviour behaviour) {
        if (real && behaviour instanceof Chain chain) {
            chain.realTime();
        } else if (real && behaviour instanceof Tween tween) {
            tween.realTime();
        } else if (real && behaviour instanceof FuncBehaviour func) {
            func.realTime();
        }
    }

    void start() {
        fresh = true;
    }

    /** The time that one {@code onUpdate} covers. */
    float step(Behaviour behaviour, float worldDelta) {
        // The update that addBehaviourAndRun makes is no frame.
        boolean starting = fresh && worldDelta == 0;
        fresh = false;
        if (!real || starting) {
            return worldDelta;
        }
        float realDelta = behaviour.scene().world().time().realDelta();
        return Float.isFinite(realDelta) ? realDelta : worldDelta;
    }
}
