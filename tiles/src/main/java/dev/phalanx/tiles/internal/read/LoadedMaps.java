package dev.phalanx.tiles.internal.read;

import dev.phalanx.render.asset.Asset;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.AssetUser;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Image;
import dev.phalanx.render.asset.Preload;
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

    /** Waits for a map. For a bad one it gives null, and the game's handler gets the error once. */
    public @Nullable MapModel find(String path) {
        MapModel map = maps.get(path);
        if (map != null) {
            return map;
        }
        Asset asset = drawn ? assets.await(path) : null;
        if (asset == null && !hasFailed(path)) {
            asset = load(path);
        }
        if (asset instanceof MapModel arrived) {
            failures.remove(path);
            maps.put(path, arrived);
            return arrived;
        }
        if (asset != null && isFirstReport(path, "")) {
            AssetException error = AssetException.wrongKind(path, asset, "a tile map");
            failures.put(path, error);
            assets.report(error);
        }
        return null;
    }

    /** The same, but a map that has failed before gets another try. */
    public void findAnew(String path) {
        if (hasFailed(path)) {
            failures.remove(path);
        }
        find(path);
    }

    /** The same, but it throws for a bad one. */
    public MapModel get(String path) {
        MapModel map = maps.get(path);
        map = map != null || hasFailed(path) ? map : find(path);
        if (map == null) {
            throw Objects.requireNonNull(failures.get(path));
        }
        return map;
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
        reported.remove(path);
    }

    private boolean hasFailed(String path) {
        return failures.containsKey(path) && !assets.isLoaded(path);
    }

    /** Unlike {@code await}, this leaves the images alone, and gives the error. */
    private @Nullable Asset load(String path) {
        try {
            return assets.load(path);
        } catch (AssetException e) {
            failures.put(path, e);
            if (!drawn && assets.files().contains(path)) {
                assets.report(e);
            } else if (!drawn) {
                // This reports it too, and has the assets watch the file.
                Preload again = assets.preload(Set.of(path));
                again.await();
                again.errors().forEach(error -> failures.put(path, error));
            }
            return null;
        }
    }
}
