package dev.phalanx.render.asset;

import dev.phalanx.render.asset.internal.file.FileStamps;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the assets whose files have changed. It asks for their times and sizes, since a watch service takes seconds on
 * macOS and misses changes on shared folders.
 */
final class ChangeScanner {
    private static final long INTERVAL_NANOS = 250_000_000;

    /** An asset, with the stamps that it had when a scan began. */
    record Scanned(AssetRequest request, FileStamps stamps) {}

    private final Executor background;
    private @Nullable CompletableFuture<List<Scanned>> scan;
    private long lastEnd = System.nanoTime();

    ChangeScanner(Executor background) {
        this.background = background;
    }

    /** The search among these requests, to be run on any thread. */
    static Supplier<List<Scanned>> searchOf(Collection<AssetRequest> requests) {
        List<Scanned> settled = requests.stream()
                .filter(request -> request.task == null)
                .map(request -> new Scanned(request, request.stamps))
                .toList();
        return () ->
                settled.stream().filter(each -> each.stamps.anyHasChanged()).toList();
    }

    /** Begins a scan in the background if one is due. Returns the result of one that has ended, or else null. */
    @Nullable
    List<Scanned> poll(Collection<AssetRequest> requests) {
        CompletableFuture<List<Scanned>> running = scan;
        if (running != null && running.isDone()) {
            scan = null;
            lastEnd = System.nanoTime();
            return running.join();
        }
        if (running == null && System.nanoTime() - lastEnd >= INTERVAL_NANOS) {
            scan = CompletableFuture.supplyAsync(searchOf(requests), background);
        }
        return null;
    }
}
