package dev.phalanx.audio.internal.format;

/** A sound file cannot be used. The loader adds its path. */
public final class BadSound extends RuntimeException {
    private static final long serialVersionUID = 1;

    BadSound(String reason) {
        super(reason);
    }

    BadSound(long offset, String reason) {
        this("at byte " + offset + ", " + reason);
    }
}
