package dev.phalanx.audio.internal.device;

import dev.phalanx.render.NativeLibraries;
import org.lwjgl.system.Platform;

/** Explains why OpenAL did not start. It touches none of OpenAL's classes, which cannot be used by then. */
public final class OpenAlLibrary {
    private OpenAlLibrary() {}

    public static String explain(Throwable failure) {
        return failure instanceof LinkageError missing
                ? NativeLibraries.explain("openal", Platform.get() == Platform.WINDOWS ? "OpenAL" : "openal", missing)
                : failure.toString();
    }
}
