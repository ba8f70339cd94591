package dev.phalanx.render.asset;

import dev.phalanx.render.asset.internal.file.AssetFiles;
import dev.phalanx.render.asset.internal.file.BadFile;
import dev.phalanx.render.asset.internal.file.TextFiles;
import dev.phalanx.render.asset.internal.image.ImageDecoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The images, atlases and fonts of one game. A path is tried under the asset root, then on the class path. Other
 * threads read and decode, but one thread at a time may call this object, and all that it calls runs on that thread.
 */
public final class Assets implements AutoCloseable {

    /** One core is left to the game, and a few decoders at once take memory enough. */
    private static final int THREADS =
            Math.max(1, Math.min(4, Runtime.getRuntime().availableProcessors() - 1));

    private final Path root;
    private final Map<String, AssetRequest> requests = new LinkedHashMap<>();
    private final Queue<AssetRequest> arrived = new ConcurrentLinkedQueue<>();
    private final List<AssetUser> users = new ArrayList<>();
    private final ThreadPoolExecutor loaders =
            new ThreadPoolExecutor(THREADS, THREADS, 2, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
                Thread thread = new Thread(task, "phalanx-assets");
                thread.setDaemon(true);
                return thread;
            });
    private Consumer<? super AssetException> onError =
            error -> System.getLogger(Assets.class.getName()).log(System.Logger.Level.ERROR, error.getMessage());
    private @Nullable Thread owner;
    private boolean closed;

    /** Looks for files under this folder first. */
    public Assets(Path root) {
        this.root = Objects.requireNonNull(root, "the asset root is null");
        loaders.allowCoreThreadTimeOut(true);
    }

    /** From now on, a call from another thread that would load or unload throws. A renderer does this to its own. */
    public void belongToThisThread() {
        requireOwner();
        owner = Thread.currentThread();
    }

    /**
     * Loads a file now, unless it is loaded already. One that failed before is tried again.
     *
     * @throws AssetException if it is missing, damaged or too large
     */
    public Asset load(String path) {
        requireOwner();
        String key = keyOf(path);
        AssetRequest known = requests.get(key);
        if (known != null && known.asset != null) {
            return known.asset;
        }
        AssetRequest request = known != null && known.task != null ? known : begin(key);
        request.finish();
        if (request.error != null) {
            // Whoever was waiting for it has now been notified, and finds it failed.
            changed(key);
            throw request.error;
        }
        requests.put(key, request);
        changed(key);
        return Objects.requireNonNull(request.asset);
    }

    /** As {@link #load}, for a PNG or JPEG file. */
    public Pixels loadImage(String path) {
        return load(path, Pixels.class, "an image");
    }

    /** As {@link #load}, for an atlas. */
    public Atlas loadAtlas(String path) {
        return load(path, Atlas.class, "an atlas");
    }

    /** As {@link #load}, for a font. */
    public Typeface loadFont(String path) {
        return load(path, Typeface.class, "a font");
    }

    /**
     * Reads a text file now, such as a level's, and keeps nothing of it. It is taken as UTF-8, unless it has a
     * byte-order mark or an XML declaration.
     *
     * @throws AssetException if it is missing, too large or not valid in that encoding
     */
    public String readText(String path) {
        try {
            byte[] file = new AssetFiles(root).read(keyOf(path));
            TextFiles.requireValid(file);
            return TextFiles.textOf(file);
        } catch (BadFile e) {
            throw e.in(path);
        }
    }

    /** Offers a picture that the game made, under a name that sprites use as their path. */
    public void add(String name, Pixels pixels) {
        String key = keyOf(name);
        try {
            ImageDecoder.requireWithinLimit(pixels.width(), pixels.height());
        } catch (BadFile e) {
            throw e.in(key);
        }
        if (isLoaded(key)) {
            throw new IllegalArgumentException("there is an image \"" + name + "\" already");
        }
        unload(key);
        AssetRequest request = new AssetRequest(key);
        request.asset = pixels;
        request.added = true;
        requests.put(key, request);
        changed(key);
    }

    /** Starts to load these files in the background, but none that has arrived or failed already. */
    public Preload preload(Collection<String> paths) {
        requireOpen();
        return new Preload(this, paths.stream().map(this::start).distinct().toList());
    }

    /** A file if it is there. Otherwise null, and unless it has failed, it is now loading in the background. */
    public @Nullable Asset request(String path) {
        return use(path).asset;
    }

    /** Waits for all that is loading, and for all files that the world's views name. */
    public void await() {
        requireOwner();
        requireOpen();
        List.copyOf(users).forEach(user -> user.paths().forEach(this::use));
        List.copyOf(requests.values()).forEach(this::complete);
    }

    /** Waits for one file. Unlike {@link #load} it gives null for a bad one, of which {@link #onError} is notified. */
    public @Nullable Asset await(String path) {
        AssetRequest request = use(path);
        complete(request);
        return request.asset;
    }

    /** Takes in what has arrived, and reports what has failed. Each frame does this. */
    public void poll() {
        requireOwner();
        for (AssetRequest request = arrived.poll(); request != null; request = arrived.poll()) {
            complete(request);
        }
    }

    /** Whether a file has arrived, or a picture has been added under this name. */
    public boolean isLoaded(String path) {
        AssetRequest request = requests.get(keyOf(path));
        return request != null && request.asset != null;
    }

    /** Whether a file is on its way. */
    public boolean isPending(String path) {
        AssetRequest request = requests.get(keyOf(path));
        return request != null && request.task != null;
    }

    /** The files that have arrived, failed or are on their way, in a new set. Added pictures are no files. */
    public Set<String> files() {
        requireOpen();
        return requests.values().stream()
                .filter(request -> !request.added)
                .map(request -> request.path)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /**
     * Forgets a file, its error or its loading, and frees its space for reuse. A view that still names it loads it
     * again. Returns whether there was anything to forget.
     */
    public boolean unload(String path) {
        requireOwner();
        AssetRequest request = requests.remove(keyOf(path));
        if (request != null) {
            request.drop();
            changed(request.path);
        }
        return request != null;
    }

    /**
     * Unloads the files that have come into use through {@link #request} or {@code await}, as those of views do, except
     * the given ones. Added pictures stay, and so do files that have only been loaded or preloaded.
     */
    public void unloadUsedExcept(Collection<String> kept) {
        Set<String> unwanted = files();
        unwanted.removeIf(path -> !Objects.requireNonNull(requests.get(path)).used);
        kept.forEach(path -> unwanted.remove(keyOf(path)));
        unwanted.forEach(this::unload);
    }

    /** Sets who gets the error of a bad file or region, once, unless {@link #load} throws. By default it is logged. */
    public void onError(Consumer<? super AssetException> handler) {
        onError = Objects.requireNonNull(handler, "the handler is null");
    }

    /** Hands an error to the handler of {@link #onError}. */
    public void report(AssetException error) {
        onError.accept(error);
    }

    /** Notifies this user of every change from now on. */
    public void addUser(AssetUser user) {
        requireOpen();
        users.add(Objects.requireNonNull(user, "the user is null"));
    }

    /** Stops notifying this user. */
    public void removeUser(AssetUser user) {
        users.remove(user);
    }

    /** Stops loading, and frees all native memory. A second call does nothing. */
    @Override
    public void close() {
        requireOwner();
        closed = true;
        requests.values().forEach(AssetRequest::drop);
        requests.clear();
        users.clear();
        loaders.shutdown();
        try {
            // A decoder cannot be stopped halfway, and frees its memory when it ends.
            loaders.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        arrived.clear();
    }

    void complete(AssetRequest request) {
        requireOwner();
        if (request.task != null) {
            request.finish();
            changed(request.path);
            if (request.error != null) {
                report(request.error);
            }
        }
    }

    private <T> T load(String path, Class<T> type, String wanted) {
        Asset asset = load(path);
        if (!type.isInstance(asset)) {
            throw AssetException.wrongKind(path, asset, wanted);
        }
        return type.cast(asset);
    }

    private AssetRequest use(String path) {
        AssetRequest request = start(path);
        request.used = true;
        return request;
    }

    private AssetRequest start(String path) {
        requireOwner();
        String key = keyOf(path);
        AssetRequest known = requests.get(key);
        if (known != null) {
            return known;
        }
        AssetRequest request = begin(key);
        requests.put(key, request);
        loaders.execute(Objects.requireNonNull(request.task));
        return request;
    }

    private AssetRequest begin(String path) {
        AssetFiles files = new AssetFiles(root);
        AssetRequest request = new AssetRequest(path);
        request.task = new FutureTask<>(() -> AssetReader.read(files, path)) {
            @Override
            protected void done() {
                arrived.add(request);
            }
        };
        return request;
    }

    private void changed(String path) {
        for (int i = 0; i < users.size(); i++) {
            users.get(i).changed(path);
        }
    }

    private String keyOf(String path) {
        requireOpen();
        return AssetFiles.normal(path);
    }

    private void requireOwner() {
        if (owner != null && !owner.equals(Thread.currentThread())) {
            throw new IllegalStateException("the assets belong to the thread \"" + owner.getName()
                    + "\", but were called from \"" + Thread.currentThread().getName()
                    + "\"; to load in the background, call preload");
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the assets are closed");
        }
    }
}
