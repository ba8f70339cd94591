package dev.phalanx.render.view;

import dev.phalanx.render.asset.Asset;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.AssetUser;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Atlas;
import dev.phalanx.render.asset.Clip;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds clips by name, and remembers those that are missing so that each is reported once. */
final class AtlasClips implements AssetUser {
    /** A clip, and when each frame of its first pass ends. */
    static final class Timed {
        private final Clip clip;
        private final double[] ends;

        Timed(Atlas atlas, Clip clip) {
            this.clip = clip;
            List<Float> durations = clip.frames().stream().map(atlas::seconds).toList();
            ends = Timeline.endsOf(durations, new double[durations.size()]);
        }

        Clip clip() {
            return clip;
        }

        double[] ends() {
            return ends;
        }
    }

    private final Assets assets;
    private final Map<String, Map<String, @Nullable Timed>> byPath = new HashMap<>();

    // Neighbouring sprites mostly play the same clip.
    private String lastPath = "";
    private String lastName = "";
    private @Nullable Timed last;

    AtlasClips(Assets assets) {
        this.assets = assets;
    }

    @Nullable
    Timed find(String path, String name) {
        if (last == null || !path.equals(lastPath) || !name.equals(lastName)) {
            last = lookUp(path, name);
            lastPath = path;
            lastName = name;
        }
        return last;
    }

    private @Nullable Timed lookUp(String path, String name) {
        Map<String, @Nullable Timed> known = byPath.get(path);
        Timed timed = known == null ? null : known.get(name);
        return timed != null || (known != null && known.containsKey(name)) ? timed : load(path, name);
    }

    private @Nullable Timed load(String path, String name) {
        Asset asset = assets.await(path);
        Map<String, @Nullable Timed> known = byPath.computeIfAbsent(path, key -> new HashMap<>());
        known.put(name, null);
        if (asset instanceof Atlas atlas) {
            Clip clip = atlas.clip(name);
            if (clip == null) {
                assets.report(AssetException.lacking(path, "clip", name, atlas.clipNames()));
            } else {
                known.put(name, new Timed(atlas, clip));
            }
        } else if (asset != null) {
            assets.report(AssetException.wrongKind(path, asset, "an atlas with the clip \"" + name + "\""));
        }
        return known.get(name);
    }

    @Override
    public Set<String> paths() {
        return Set.of();
    }

    @Override
    public void changed(String path) {
        byPath.remove(path);
        last = null;
    }
}
