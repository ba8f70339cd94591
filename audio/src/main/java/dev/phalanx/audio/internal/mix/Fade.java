package dev.phalanx.audio.internal.mix;

/** A volume on its way to another, in a straight line. */
public final class Fade {
    private double level = 1;
    private float target = 1;
    private double secondsLeft;

    /** A second call for the same volume can only hurry it, or one in each frame would keep it from arriving. */
    public void moveTo(float volume, float seconds) {
        secondsLeft = volume == target ? Math.min(secondsLeft, seconds) : seconds;
        target = volume;
        advance(0);
    }

    public float level() {
        return (float) level;
    }

    public float target() {
        return target;
    }

    /** The loudest that it will be from now on. */
    float peak() {
        return Math.max(level(), target);
    }

    void advance(double seconds) {
        level = seconds >= secondsLeft ? target : level + (target - level) * seconds / secondsLeft;
        secondsLeft = Math.max(0, secondsLeft - seconds);
    }
}
