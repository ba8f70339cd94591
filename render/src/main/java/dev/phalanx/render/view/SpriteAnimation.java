package dev.phalanx.render.view;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Sets the frame of its entity's {@link Sprite} as time passes: in fixed steps or, for a local entity, in each update.
 * Setting the component anew starts from the beginning.
 *
 * @param frames the sprite's frame numbers, in order; none for a clip
 * @param seconds how long each of those is shown, unless there are durations
 * @param durations the seconds of each of those frames, or null if all last {@code seconds}
 * @param clip the name of a clip in the sprite's atlas, or null
 * @param mode what follows the last frame
 * @param speed multiplies time; 0 pauses
 * @param time the seconds played so far
 * @param finished whether it has ended, and sent its {@link AnimationFinished}
 */
public record SpriteAnimation(
        List<Integer> frames,
        float seconds,
        @Nullable List<Float> durations,
        @Nullable String clip,
        Mode mode,
        float speed,
        double time,
        boolean finished) {
    /** What follows the last frame. */
    public enum Mode {
        /** What the clip's direction and number of repeats say. A list of frames loops. */
        AS_MADE,
        /** The first frame, for ever. A ping-pong clip keeps going there and back. */
        LOOP,
        /** The way back, for ever. The frames at the ends are not shown twice. */
        PING_PONG,
        /** Nothing: the last frame stays. A ping-pong clip goes there and back once. */
        ONCE
    }

    /** Checks that there is something to play. */
    public SpriteAnimation {
        frames = List.copyOf(frames);
        Objects.requireNonNull(mode, "the mode is null");
        if (clip == null && frames.isEmpty()) {
            throw new IllegalArgumentException("an animation needs at least one frame");
        }
        if (durations != null) {
            durations = List.copyOf(durations);
            if (durations.size() != frames.size()) {
                throw new IllegalArgumentException("an animation has " + frames.size() + " frames and "
                        + durations.size() + " durations, but needs one duration for each frame");
            }
            durations.forEach(SpriteAnimation::requireDuration);
        } else if (clip == null) {
            requireDuration(seconds);
        }
    }

    /** Loops over the frames from 0 to {@code count - 1}, each for this many seconds. */
    public static SpriteAnimation of(int count, float seconds) {
        return of(IntStream.range(0, count).boxed().toList(), seconds);
    }

    /** Loops over these frames, each for this many seconds. */
    public static SpriteAnimation of(int[] frames, float seconds) {
        return of(Arrays.stream(frames).boxed().toList(), seconds);
    }

    /** Loops over these frames, each for this many seconds. */
    public static SpriteAnimation of(List<Integer> frames, float seconds) {
        return new SpriteAnimation(frames, seconds, null, null, Mode.AS_MADE, 1, 0, false);
    }

    /** Loops over these frames, each for the seconds at the same index. */
    public static SpriteAnimation of(int[] frames, float[] seconds) {
        List<Float> durations =
                IntStream.range(0, seconds.length).mapToObj(i -> seconds[i]).toList();
        return new SpriteAnimation(
                Arrays.stream(frames).boxed().toList(), 0, durations, null, Mode.AS_MADE, 1, 0, false);
    }

    /** Plays a clip of the sprite's atlas, such as an Aseprite tag, with its durations, direction and repeats. */
    public static SpriteAnimation clip(String name) {
        Objects.requireNonNull(name, "the clip's name is null");
        return new SpriteAnimation(List.of(), 0, null, name, Mode.AS_MADE, 1, 0, false);
    }

    /** A copy that starts again after its last frame, for ever. */
    public SpriteAnimation loop() {
        return withMode(Mode.LOOP);
    }

    /** A copy that goes there and back for ever. */
    public SpriteAnimation pingPong() {
        return withMode(Mode.PING_PONG);
    }

    /** A copy that plays once, holds its last frame and sends an {@link AnimationFinished}. */
    public SpriteAnimation once() {
        return withMode(Mode.ONCE);
    }

    /** A copy that goes on in this way. */
    public SpriteAnimation withMode(Mode newMode) {
        return new SpriteAnimation(frames, seconds, durations, clip, newMode, speed, time, finished && newMode == mode);
    }

    /** A copy that plays this many times as fast. */
    public SpriteAnimation withSpeed(float factor) {
        return new SpriteAnimation(
                frames, seconds, durations, clip, mode, ViewChecks.size("speed", factor), time, finished);
    }

    private static void requireDuration(float seconds) {
        if (!(seconds > 0 && Float.isFinite(seconds))) {
            throw new IllegalArgumentException(
                    "a frame is to last " + seconds + " seconds, but that must be positive and finite");
        }
    }
}
