package dev.phalanx.render.asset;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Files that {@link Assets#preload} is loading in the background, with those that they turn out to depend on. */
public final class Preload {
    private final Assets assets;
    private final Set<AssetRequest> known;
    private final List<AssetRequest> requests;
    private final List<AssetRequest> waiting;
    private float progress;

    Preload(Assets assets, List<AssetRequest> requests) {
        this.assets = assets;
        this.requests = new ArrayList<>(requests);
        known = new HashSet<>(requests);
        waiting = new ArrayList<>(requests);
        takeArrived();
    }

    /** The share of the files that have arrived, failed or been unloaded. It never falls, and ends at exactly 1. */
    public float progress() {
        assets.poll();
        takeArrived();
        progress = waiting.isEmpty()
                ? 1
                : Math.max(progress, (float) (requests.size() - waiting.size()) / requests.size());
        return progress;
    }

    /** Whether nothing is left to wait for. */
    public boolean isDone() {
        return progress() == 1;
    }

    /** Waits for the rest. */
    public void await() {
        while (!waiting.isEmpty()) {
            List.copyOf(waiting).forEach(assets::complete);
            takeArrived();
        }
    }

    /** The errors so far. {@link Assets#onError} has been given each. */
    public List<AssetException> errors() {
        progress();
        return requests.stream()
                .map(request -> request.error)
                .filter(Objects::nonNull)
                .toList();
    }

    private void takeArrived() {
        int kept = 0;
        // The list grows while it is walked.
        for (int i = 0; i < waiting.size(); i++) {
            AssetRequest request = waiting.get(i);
            if (request.task != null) {
                waiting.set(kept++, request);
                continue;
            }
            for (AssetRequest needed : assets.startDependencies(request)) {
                if (known.add(needed)) {
                    requests.add(needed);
                    waiting.add(needed);
                }
            }
        }
        if (kept < waiting.size()) {
            waiting.subList(kept, waiting.size()).clear();
        }
    }
}
