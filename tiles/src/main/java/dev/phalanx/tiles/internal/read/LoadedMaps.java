package dev.phalanx.tiles.internal.read;

import dev.phalanx.render.asset.Asset;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.AssetUser;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Image;
import dev.phalanx.tiles.internal.model.MapModel;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The maps that have arrived or failed, where any thread can find them. Only the assets' thread can load another. */
public final class LoadedMaps implements AssetUser {
    // Each value is kept alive by its key, of which it is a user.
    private static final Map<Assets, WeakReference<LoadedMaps>> DRAWN = new WeakHashMap<>();
    private static final Map<Assets, WeakReference<LoadedMaps>> UNDRAWN = new WeakHashMap<>();

    private final Assets assets;
    private final boolean drawn;
    private final Map<String, MapModel> maps = new ConcurrentHashMap<>();
    private final Map<String, AssetException> failures = new ConcurrentHashMap<>();

    /** Those that parallel systems have asked for before the assets had them. */
    private final Map<String, MapModel> early = new ConcurrentHashMap<>();

    /** What has been reported, by the path of the map. */
    private final Map<String, Set<String>> reported = new HashMap<>();

    private LoadedMaps(Assets assets, boolean drawn) {
        this.assets = assets;
        this.drawn = drawn;
        assets.addLoader(new MapLoader());
        assets.addUser(this);
    }

    /**
     * The one for these assets, so that a server leaves nothing in them for each world that it makes. The images of
     * maps are loaded only if they are {@code drawn}.
     */
    public static synchronized LoadedMaps of(Assets assets, boolean drawn) {
        Map<Assets, WeakReference<LoadedMaps>> known = drawn ? DRAWN : UNDRAWN;
        WeakReference<LoadedMaps> reference = known.get(assets);
        LoadedMaps maps = reference == null ? null : reference.get();
        if (maps == null) {
            maps = new LoadedMaps(assets, drawn);
            known.put(assets, new WeakReference<>(maps));
        }
        return maps;
    }

    public @Nullable MapModel findArrived(String path) {
        return maps.get(path);
    }

    /** Waits for a map. For a bad one it gives null, and the game's handler gets the error once. */
    public @Nullable MapModel find(String path) {
        MapModel map = maps.get(path);
        if (map != null || failures.containsKey(path)) {
            return map;
        }
        early.clear();
        Asset asset = null;
        if (drawn) {
            asset = assets.await(path);
        } else if (assets.findError(path) == null) {
            asset = load(path);
        }
        if (asset instanceof MapModel arrived) {
            maps.put(path, arrived);
            return arrived;
        }
        AssetException error = asset == null ? assets.findError(path) : wrongKind(path, asset);
        if (error != null) {
            failures.put(path, error);
            if (asset != null) {
                assets.report(error);
            }
        }
        return null;
    }

    /** The same, but a map that has failed before gets another try. */
    public void findAnew(String path) {
        if (!maps.containsKey(path) && assets.findError(path) != null) {
            load(path);
        }
        find(path);
    }

    /** The same, but it throws for a bad one. */
    public MapModel get(String path) {
        MapModel map = find(path);
        return map != null ? map : read(path);
    }

    /** Gives a map that has not arrived, or throws, and changes nothing in the assets. Any thread may call it. */
    public MapModel read(String path) {
        AssetException error = failures.get(path);
        if (error != null) {
            throw error;
        }
        return early.computeIfAbsent(path, unused -> {
            Asset asset = assets.read(path);
            if (asset instanceof MapModel map) {
                return map;
            }
            throw wrongKind(path, asset);
        });
    }

    /** Whether an image is still on its way. */
    public boolean isPending(Image image) {
        return assets.isPending(image.path());
    }

    /** True once for each subject, until the map is loaded again. */
    public boolean isFirstReport(String path, String subject) {
        return reported.computeIfAbsent(path, unused -> new HashSet<>()).add(subject);
    }

    public void report(AssetException error) {
        assets.report(error);
    }

    @Override
    public void changed(String path) {
        maps.remove(path);
        early.remove(path);
        failures.remove(path);
        reported.remove(path);
    }

    private static AssetException wrongKind(String path, Asset asset) {
        return AssetException.wrongKind(path, asset, "a tile map");
    }

    /** Unlike {@code await}, this leaves the images alone. It reports no error that the file had already. */
    private @Nullable Asset load(String path) {
        AssetException before = assets.findError(path);
        try {
            return assets.load(path);
        } catch (AssetException e) {
            if (before == null || !Objects.equals(before.getMessage(), e.getMessage())) {
                assets.report(e);
            }
            return null;
        }
    }
}
