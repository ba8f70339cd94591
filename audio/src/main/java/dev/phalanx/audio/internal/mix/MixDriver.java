package dev.phalanx.audio.internal.mix;

import dev.phalanx.audio.internal.device.OpenAlLibrary;

/** Makes time pass for a mixer. The engine's thread calls it, without the mixer's monitor. */
public sealed interface MixDriver permits DeviceThread, OffscreenMix {
    /** A frame of this length has made its changes. */
    void endFrame(float seconds);

    /** Stops all sound, and frees all native memory. */
    void close();

    /** Logs why OpenAL cannot be used. */
    static void warnOfSilence(Throwable failure) {
        warn("OpenAL cannot be used, so the game goes on in silence. " + OpenAlLibrary.explain(failure));
    }

    /** Writes one line to the log. */
    static void warn(String message) {
        System.getLogger("dev.phalanx.audio.Audio").log(System.Logger.Level.WARNING, message);
    }
}
