package dev.phalanx.render.asset;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** One file on its way, and then its outcome. Only the task is touched by other threads. */
final class AssetRequest {
    final String path;
    /** Null once the owner has taken the outcome. */
    @Nullable
    FutureTask<Asset> task;

    @Nullable
    Asset asset;

    @Nullable
    AssetException error;
    /** Whether it is a picture that the game made. */
    boolean added;

    /** Whether a view or a scene has asked for it, and not the game alone. */
    boolean used;

    AssetRequest(String path) {
        this.path = path;
    }

    /** Takes the outcome. A file that no thread has begun is read here, so the caller never waits for others. */
    void finish() {
        FutureTask<Asset> running = task;
        boolean interrupted = Thread.interrupted();
        while (running != null && asset == null && error == null) {
            running.run();
            try {
                asset = running.get();
            } catch (InterruptedException e) {
                interrupted = true;
            } catch (ExecutionException e) {
                error = e.getCause() instanceof AssetException known
                        ? known
                        : new AssetException(path, String.valueOf(e.getCause()), e.getCause());
            }
        }
        task = null;
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    void drop() {
        if (task != null) {
            task.cancel(false);
            task = null;
        }
        if (asset instanceof Typeface face) {
            face.free();
        }
        asset = null;
    }
}
