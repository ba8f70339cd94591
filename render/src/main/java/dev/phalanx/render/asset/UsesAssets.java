package dev.phalanx.render.asset;

import java.util.Set;

/** A component that names files. The first frame and scene plans wait for them, as they do for a sprite's image. */
public interface UsesAssets {
    /** The paths of the files that it needs. */
    Set<String> assetPaths();
}
