package dev.phalanx.render.asset;

import java.util.Set;

/** What a file holds, once it is loaded. An {@link AssetLoader} adds a kind of its own. */
public interface Asset {
    /** What it is, for messages, as in "an image". */
    default String kind() {
        return "a " + getClass().getSimpleName();
    }

    /**
     * The paths of other assets that it is shown or played with, such as the images of a level. They are preloaded,
     * awaited and kept along with it, but {@link Assets#load} loads only the file that it is given.
     */
    default Set<String> dependencies() {
        return Set.of();
    }

    /** Frees what the garbage collector would not. It is called once, when the file is unloaded or replaced, after
     * its users have been notified. If it is unloaded while it is still being read, that is on the loader's thread.
     */
    default void unloaded() {}
}
