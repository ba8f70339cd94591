package dev.phalanx.render;

import dev.phalanx.render.support.Natives;

/** For add-ons that use another part of LWJGL, which says "failed to locate" whatever has gone wrong. */
public final class NativeLibraries {
    private NativeLibraries() {}

    /**
     * Says in whole sentences why a part's library did not load, and which artifact or flag would mend that.
     *
     * @param part what follows {@code lwjgl-} in the name of its artifact, such as {@code "zstd"}
     * @param library its name on this system without a prefix or an ending, such as {@code "lwjgl_zstd"}
     */
    public static String explain(String part, String library, LinkageError failure) {
        return Natives.explain(part, library, failure);
    }
}
