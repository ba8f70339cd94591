package dev.phalanx.render.asset;

import java.util.Set;

/** Something that draws from {@link Assets}, and so must hear when they change. */
public interface AssetUser {
    /** The paths that it would draw from now, which {@link Assets#await()} waits for. */
    Set<String> paths();

    /** A path has arrived, failed or been unloaded. This must not call back into the assets. */
    void changed(String path);
}
