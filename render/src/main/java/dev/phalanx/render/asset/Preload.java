package dev.phalanx.render.asset;

import java.util.List;
import java.util.Objects;

/** Files that {@link Assets#preload} is loading in the background. */
public final class Preload {
    private final Assets assets;
    private final List<AssetRequest> requests;

    Preload(Assets assets, List<AssetRequest> requests) {
        this.assets = assets;
        this.requests = requests;
    }

    /** The share of the files that have arrived, failed or been unloaded. It never falls, and ends at exactly 1. */
    public float progress() {
        assets.poll();
        int done = 0;
        for (int i = 0; i < requests.size(); i++) {
            done += requests.get(i).task == null ? 1 : 0;
        }
        return done == requests.size() ? 1 : (float) done / requests.size();
    }

    /** Whether nothing is left to wait for. */
    public boolean isDone() {
        return progress() == 1;
    }

    /** Waits for the rest. */
    public void await() {
        requests.forEach(assets::complete);
    }

    /** The errors so far. {@link Assets#onError} has been given each. */
    public List<AssetException> errors() {
        assets.poll();
        return requests.stream()
                .map(request -> request.error)
                .filter(Objects::nonNull)
                .toList();
    }
}
