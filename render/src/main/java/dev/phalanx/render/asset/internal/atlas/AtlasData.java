package dev.phalanx.render.asset.internal.atlas;

import dev.phalanx.render.asset.Clip;
import dev.phalanx.render.asset.Region;
import it.unimi.dsi.fastutil.floats.FloatList;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;

/** What an atlas holds. The names in its maps have been through {@link #keyOf}. */
public record AtlasData(
        List<Region> frames, FloatList seconds, Map<String, List<Region>> named, Map<String, Clip> clips) {
    /** Names come from files, in whose names macOS keeps a letter and its accent apart. */
    public static String keyOf(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
