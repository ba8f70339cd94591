package dev.phalanx.render.asset;

import dev.phalanx.render.asset.internal.atlas.AtlasData;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The frames of a TexturePacker, Aseprite or libGDX file, by number and by name, and its clips. */
public final class Atlas implements PictureAsset {

    private final AtlasData data;

    Atlas(AtlasData data) {
        this.data = data;
    }

    @Override
    public String kind() {
        return "an atlas";
    }

    @Override
    public List<Region> frames() {
        return data.frames();
    }

    /** The frames of one name: one, or a libGDX sequence in the order of its indices, or none. */
    @Override
    public List<Region> frames(String name) {
        return data.named().getOrDefault(AtlasData.keyOf(name), List.of());
    }

    @Override
    public Set<String> names() {
        return data.named().keySet();
    }

    /** How long an animation shows a frame: what Aseprite says, or else 0.1. */
    public float seconds(int frame) {
        return data.seconds().getFloat(frame);
    }

    /** An Aseprite tag, an entry of TexturePacker's {@code animations} or a libGDX sequence; null if there is none. */
    public @Nullable Clip clip(String name) {
        return data.clips().get(AtlasData.keyOf(name));
    }

    /** The names of the clips. */
    public Set<String> clipNames() {
        return data.clips().keySet();
    }
}
