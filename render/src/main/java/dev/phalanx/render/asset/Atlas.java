package dev.phalanx.render.asset;

import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The frames of a TexturePacker, Aseprite or libGDX file, by number and by name, and its clips. */
public final class Atlas implements Asset {
    /** The most frames of one atlas. */
    static final int MAX_FRAMES = 32_768;

    private final List<Region> frames;
    private final float[] seconds;
    private final Map<String, List<Region>> named;
    private final Map<String, Clip> clips;

    Atlas(List<Region> frames, float[] seconds, Map<String, List<Region>> named, Map<String, Clip> clips) {
        this.frames = List.copyOf(frames);
        this.seconds = seconds;
        this.named = Collections.unmodifiableMap(named);
        this.clips = Collections.unmodifiableMap(clips);
    }

    /** All frames, as a sprite's frame number counts them. */
    public List<Region> frames() {
        return frames;
    }

    /** The frames of one name: one, or a libGDX sequence in the order of its indices, or none. */
    public List<Region> frames(String name) {
        return named.getOrDefault(keyOf(name), List.of());
    }

    /** The names of the frames. */
    public Set<String> names() {
        return named.keySet();
    }

    /** How long an animation shows a frame: what Aseprite says, or else 0.1. */
    public float seconds(int frame) {
        return seconds[frame];
    }

    /** An Aseprite tag, an entry of TexturePacker's {@code animations} or a libGDX sequence; null if there is none. */
    public @Nullable Clip clip(String name) {
        return clips.get(keyOf(name));
    }

    /** The names of the clips. */
    public Set<String> clipNames() {
        return clips.keySet();
    }

    /** Names come from files, in whose names macOS keeps a letter and its accent apart. */
    static String keyOf(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
