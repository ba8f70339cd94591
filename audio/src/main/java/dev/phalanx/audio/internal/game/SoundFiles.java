package dev.phalanx.audio.internal.game;

import dev.phalanx.audio.internal.format.SampleData;
import dev.phalanx.audio.internal.mix.SoundFile;
import dev.phalanx.render.asset.Asset;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.AssetUser;
import dev.phalanx.render.asset.Assets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Keeps the paths that have been played in step with the assets, on the engine's thread. */
public final class SoundFiles implements AssetUser {
    private final Assets assets;
    private final boolean waits;
    private final Function<Asset, @Nullable SampleData> samplesOf;
    private final Map<String, SoundFile> files = new HashMap<>();
    private final Deque<SoundFile> due = new ArrayDeque<>();

    /** The function gives null for an asset that is no sound. */
    public SoundFiles(Assets assets, boolean waits, Function<Asset, @Nullable SampleData> samplesOf) {
        this.assets = assets;
        this.waits = waits;
        this.samplesOf = samplesOf;
    }

    @Override
    public void changed(String path) {
        SoundFile file = files.get(path);
        if (file != null) {
            file.data = null;
            file.failed = false;
            markDue(file);
        }
    }

    /** Has the next {@link #update} load the file, unless it is there or has failed. */
    SoundFile want(String path) {
        SoundFile file = files.computeIfAbsent(path, SoundFile::new);
        if (file.data == null && !file.failed) {
            file.wanted = true;
            markDue(file);
        }
        return file;
    }

    /** It may wait for a disk, and runs the game's handler of errors. */
    void update() {
        if (!due.isEmpty()) {
            // A minimised game draws nothing, so nobody else would take in what has arrived.
            assets.poll();
        }
        for (SoundFile file = due.poll(); file != null; file = due.poll()) {
            try {
                ask(file);
            } finally {
                file.due = false;
                file.wanted = false;
            }
        }
    }

    private void ask(SoundFile file) {
        if (!file.wanted && !assets.isLoaded(file.path)) {
            return;
        }
        Asset asset = waits ? assets.await(file.path) : assets.request(file.path);
        file.data = asset == null ? null : samplesOf.apply(asset);
        file.failed = file.data == null && !assets.isPending(file.path);
        if (asset != null && file.data == null) {
            assets.report(AssetException.wrongKind(file.path, asset, "a sound"));
        }
    }

    private void markDue(SoundFile file) {
        if (!file.due) {
            file.due = true;
            due.add(file);
        }
    }
}
