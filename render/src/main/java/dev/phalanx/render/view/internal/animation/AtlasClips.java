package dev.phalanx.render.view.internal.animation;

import dev.phalanx.render.asset.Asset;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.AssetUser;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Atlas;
import dev.phalanx.render.asset.Clip;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds clips by name, and remembers those that are missing so that each is reported once. */
public final class AtlasClips implements AssetUser {
    /** A clip, and when each frame of its first pass ends. */
    public static final class TimedClip {
        public final Clip clip;
        public final double[] ends;

        TimedClip(Atlas atlas, Clip clip) {
            this.clip = clip;
            List<Float> durations = clip.frames().stream().map(atlas::seconds).toList();
            ends = AnimationTimeline.endsOf(durations, new double[durations.size()]);
        }
    }

    private final Assets assets;
    private final Map<String, Map<String, @Nullable TimedClip>> byPath = new HashMap<>();

    // Neighbouring sprites mostly play the same clip.
    private String lastPath = "";
    private String lastName = "";
    private @Nullable TimedClip last;

    public AtlasClips(Assets assets) {
        this.assets = assets;
    }

    @Nullable
    public TimedClip find(String path, String name) {
        if (last == null || !path.equals(lastPath) || !name.equals(lastName)) {
            last = lookUp(path, name);
            lastPath = path;
            lastName = name;
        }
        return last;
    }

    private @Nullable TimedClip lookUp(String path, String name) {
        Map<String, @Nullable TimedClip> known = byPath.get(path);
        TimedClip timed = known == null ? null : known.get(name);
        return timed != null || (known != null && known.containsKey(name)) ? timed : load(path, name);
    }

    private @Nullable TimedClip load(String path, String name) {
        Asset asset = assets.await(path);
        Map<String, @Nullable TimedClip> known = byPath.computeIfAbsent(path, key -> new HashMap<>());
        known.put(name, null);
        if (asset instanceof Atlas atlas) {
            Clip clip = atlas.clip(name);
            if (clip == null) {
                assets.report(AssetException.lacking(path, "clip", name, atlas.clipNames()));
            } else {
                known.put(name, new TimedClip(atlas, clip));
            }
        } else if (asset != null) {
            assets.report(AssetException.wrongKind(path, asset, "an atlas with the clip \"" + name + "\""));
        }
        return known.get(name);
    }

    @Override
    public void changed(String path) {
        byPath.remove(path);
        last = null;
    }
}
