package dev.phalanx.audio;

import dev.phalanx.audio.internal.game.SoundLimits;
import java.util.Objects;

/**
 * A sound file, and how it is to be played. It loads nothing, so it can be a constant.
 *
 * <pre>{@code
 * static final Sound SHOT = Sound.of("shot.wav").withVolume(0.6f);
 * }</pre>
 *
 * @param path that of a WAV or Ogg Vorbis file, or the name of a {@link Waveform} that was added to the assets
 * @param volume a factor from 0 to 10
 * @param pitch a factor of its speed from 1/16 to 8; 2 is an octave up
 * @param pan from -1 for the left speaker alone to 1 for the right
 * @param bus the name of the {@link Bus} that it goes through
 * @param priority when voices are short, those with a higher one are heard first
 * @param mostCopies how many voices may play this file at a time
 * @param range the distance from the camera at which it has faded away, in world units; 0 to go by the picture
 */
public record Sound(
        String path, float volume, float pitch, float pan, String bus, int priority, int mostCopies, float range) {
    private static final int USUAL_COPIES = 8;

    /** Throws an IllegalArgumentException that names a bad value. A backslash in the path counts as a slash. */
    public Sound {
        if (Objects.requireNonNull(path, "a sound's path is null").isBlank() || path.indexOf('\0') >= 0) {
            throw new IllegalArgumentException("a sound's path is blank or has a zero character");
        }
        path = path.replace('\\', '/');
        SoundLimits.volume(volume);
        SoundLimits.pitch(pitch);
        SoundLimits.require("the pan", pan, -1, 1);
        SoundLimits.busName(bus);
        SoundLimits.notNegative("the range", range);
        if (mostCopies < 1) {
            throw new IllegalArgumentException("the most copies are " + mostCopies + ", but must be at least 1");
        }
    }

    /** The file as it is, on the bus {@code "effects"}, with a priority of 0 and at most 8 copies. */
    public static Sound of(String path) {
        return new Sound(path, 1, 1, 0, SoundLimits.USUAL_BUS, 0, USUAL_COPIES, 0);
    }

    /** A copy with another volume. */
    public Sound withVolume(float factor) {
        return new Sound(path, factor, pitch, pan, bus, priority, mostCopies, range);
    }

    /** A copy with another pitch, which also makes it faster or slower. */
    public Sound withPitch(float factor) {
        return new Sound(path, volume, factor, pan, bus, priority, mostCopies, range);
    }

    /** A copy further to the left or right. For a sound with a place, this is added to the pan of the place. */
    public Sound withPan(float side) {
        return new Sound(path, volume, pitch, side, bus, priority, mostCopies, range);
    }

    /** A copy on another bus. */
    public Sound withBus(String name) {
        return new Sound(path, volume, pitch, pan, name, priority, mostCopies, range);
    }

    /** A copy with another priority. */
    public Sound withPriority(int rank) {
        return new Sound(path, volume, pitch, pan, bus, rank, mostCopies, range);
    }

    /** A copy that is not heard while so many more important voices play the same file. */
    public Sound withMostCopies(int count) {
        return new Sound(path, volume, pitch, pan, bus, priority, count, range);
    }

    /** A copy that fades with its distance from the camera, and is silent from this one on. */
    public Sound withRange(float distance) {
        return new Sound(path, volume, pitch, pan, bus, priority, mostCopies, distance);
    }
}
