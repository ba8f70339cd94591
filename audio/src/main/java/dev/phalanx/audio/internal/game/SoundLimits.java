package dev.phalanx.audio.internal.game;

import java.util.Objects;

/** The ranges and defaults of a sound's settings. */
public final class SoundLimits {
    public static final String USUAL_BUS = "effects";

    static final float HIGHEST_VOLUME = 10;
    static final float LOWEST_PITCH = 0.0625f;
    static final float HIGHEST_PITCH = 8;

    private SoundLimits() {}

    public static float volume(float volume) {
        return require("the volume", volume, 0, HIGHEST_VOLUME);
    }

    public static float pitch(float pitch) {
        return require("the pitch", pitch, LOWEST_PITCH, HIGHEST_PITCH);
    }

    public static float fade(float seconds) {
        return notNegative("the length of the fade", seconds);
    }

    public static String busName(String name) {
        if (Objects.requireNonNull(name, "a bus's name is null").isBlank()) {
            throw new IllegalArgumentException("a bus's name is blank");
        }
        return name;
    }

    public static float notNegative(String what, float value) {
        if (!(value >= 0 && Float.isFinite(value))) {
            throw new IllegalArgumentException(what + " is " + value + ", but must be finite and zero or more");
        }
        return value;
    }

    public static float require(String what, float value, float lowest, float highest) {
        if (!(value >= lowest && value <= highest)) {
            throw new IllegalArgumentException(
                    what + " is " + value + ", but must be from " + lowest + " to " + highest);
        }
        return value;
    }

    /** NaN counts as 0. */
    static float clamp(float value, float lowest, float highest) {
        return Math.max(lowest, Math.min(highest, Float.isNaN(value) ? 0 : value));
    }
}
