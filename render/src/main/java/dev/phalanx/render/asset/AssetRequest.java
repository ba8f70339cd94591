package dev.phalanx.render.asset;

import dev.phalanx.render.asset.internal.file.AssetFiles;
import dev.phalanx.render.asset.internal.file.FileStamps;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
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

    /** Of the files that were read last, even if they were bad and an older asset has stayed. */
    FileStamps stamps = new FileStamps();

    /** The reading of the file after it has changed, until the owner has taken that outcome. */
    @Nullable
    AssetRequest reload;

    /** Whether it is an asset that the game made. */
    boolean added;

    /** Whether a view or a scene has asked for it, and not the game alone. */
    boolean used;

    /** Whether only {@link Assets#load} has asked for it, which throws its error and leaves its dependencies alone. */
    boolean alone;

    AssetRequest(String path) {
        this.path = path;
    }

    /** A request with a task that nobody has begun. {@code arrival} is called on the thread that ends it. */
    static AssetRequest toRead(
            String path, AssetFiles files, List<AssetLoader> loaders, Consumer<AssetRequest> arrival) {
        AssetRequest request = new AssetRequest(path);
        request.stamps = files.stamps;
        request.task = new FutureTask<>(() -> AssetReader.read(files, loaders, path)) {
            @Override
            protected void set(Asset read) {
                super.set(read);
                if (isCancelled()) {
                    read.unloaded();
                }
            }

            @Override
            protected void done() {
                arrival.accept(request);
            }
        };
        return request;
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

    /** Stops its loading, and gives up what has arrived. Returns that, for the caller to notify. */
    @Nullable
    Asset drop() {
        if (reload != null) {
            notifyUnloaded(reload.drop());
            reload = null;
        }
        if (task != null && !task.cancel(false)) {
            finish();
        }
        Asset dropped = asset;
        task = null;
        asset = null;
        return dropped;
    }

    static void notifyUnloaded(@Nullable Asset asset) {
        if (asset != null) {
            asset.unloaded();
        }
    }
}
