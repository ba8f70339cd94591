package dev.phalanx.scene.internal.script;

import dev.phalanx.scene.internal.graph.BehaviourState;

/** The time that a ready-made behaviour goes by: the world's, or real time. */
public final class ScriptClock {
    /** Frames are floats, so a sum of them may fall short of a duration by this share of it. */
    private static final double TOLERANCE = 1e-6;

    private ScriptClock() {}

    public static boolean hasPassed(double duration, double elapsed) {
        return elapsed >= duration * (1 - TOLERANCE);
    }

    public static double requireSeconds(String call, double seconds) {
        if (!(seconds >= 0)) {
            throw new IllegalArgumentException(call + " was given " + seconds + ", but takes zero or more seconds");
        }
        return seconds;
    }

    /** The time that one {@code onUpdate} covers. */
    public static float step(BehaviourState state, float worldDelta) {
        // The update that addBehaviourAndRun makes is no frame. It is the only one that counts as a call.
        if (!state.isOnRealTime() || state.runningCallbacks > 0) {
            return worldDelta;
        }
        float realDelta = state.behaviour.scene().world().time().realDelta();
        return Float.isFinite(realDelta) ? realDelta : worldDelta;
    }
}
