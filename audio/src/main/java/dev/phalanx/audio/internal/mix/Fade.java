package dev.phalanx.audio.internal.mix;

/** A volume on its way to another, in a straight line. */
public final class Fade {
    private double level = 1;
    private float target = 1;
    private double secondsLeft;

    public void moveTo(float volume, float seconds) {
        target = volume;
        secondsLeft = seconds;
        advance(0);
    }

    public float level() {
        return (float) level;
    }

    public float target() {
        return target;
    }

    public double secondsLeft() {
        return secondsLeft;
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
