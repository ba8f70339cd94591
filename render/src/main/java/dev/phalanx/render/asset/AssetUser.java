package dev.phalanx.render.asset;

import java.util.Set;

/** Something that draws from {@link Assets}, and so must be notified when they change. */
public interface AssetUser {
    /** The paths that it would draw from now, which {@link Assets#await()} waits for. None by default. */
    default Set<String> paths() {
        return Set.of();
    }

    /** A path has arrived, failed, or been reloaded or unloaded. This must not call back into the assets. */
    void changed(String path);

    /**
     * The assets have looked for files that have changed on disk. A user that reads files by itself may look at those
     * now.
     */
    default void checkFiles() {}
}
