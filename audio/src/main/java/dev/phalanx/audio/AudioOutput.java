package dev.phalanx.audio;

/** Where the sound goes. */
public enum AudioOutput {
    /** To the system's default device, by the real clock. With no device the game is silent until one appears. */
    DEVICE,

    /**
     * Nowhere, unless it is {@linkplain Audio#startRecording recorded}. Each frame mixes as much sound as it is long,
     * and waits for the files that it plays, so the same frames give the same samples.
     */
    OFFSCREEN
}
