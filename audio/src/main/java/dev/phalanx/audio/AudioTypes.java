package dev.phalanx.audio;

import dev.phalanx.save.SaveFormat;

/** The component of sounds, for saves. */
public final class AudioTypes {
    /** For {@link SaveFormat.Builder#include}. */
    public static final SaveFormat SAVED =
            SaveFormat.builder().type("phalanx.sound-loop", SoundLoop.class).build();

    private AudioTypes() {}
}
