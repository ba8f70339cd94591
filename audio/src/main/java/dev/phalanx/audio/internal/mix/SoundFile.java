package dev.phalanx.audio.internal.mix;

import dev.phalanx.audio.internal.format.SampleData;
import org.jspecify.annotations.Nullable;

/** What is known of one path. The public fields belong to the engine's thread. */
public final class SoundFile {
    public final String path;

    /** Null unless it is loaded now. */
    public @Nullable SampleData data;

    public boolean failed;

    /** Whether the assets must be asked about it, and whether they must then also load it. */
    public boolean due;

    public boolean wanted;

    /** How many of its voices the ranking under way has admitted. */
    int copies;

    public SoundFile(String path) {
        this.path = path;
    }
}
