package dev.phalanx.render.asset;

/**
 * Reads a kind of file that Phalanx does not know; see {@link Assets#addLoader}. Both methods may run on any thread,
 * and for several files at once.
 */
public interface AssetLoader {
    /** Whether the file is of this kind, by its name or its contents. It is asked about every file, so be quick. */
    boolean accepts(AssetFile file);

    /**
     * Decodes a file that it has accepted.
     *
     * @throws AssetException made by {@link AssetFile#error}, if the file is bad
     */
    Asset load(AssetFile file);
}
