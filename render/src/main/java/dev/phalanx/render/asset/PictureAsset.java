package dev.phalanx.render.asset;

import java.util.List;
import java.util.Set;

/** An asset with pictures in it, which an {@link Image} can name by the asset's path and the name of a region. */
public interface PictureAsset extends Asset {
    /** All frames, as a sprite's frame number counts them. */
    List<Region> frames();

    /** Those of the {@link #frames()} that have this name, which may be none. */
    List<Region> frames(String name);

    /** The names of the frames. */
    Set<String> names();
}
