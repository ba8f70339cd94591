package dev.phalanx.render.asset;

import dev.phalanx.render.asset.ChangeScanner.Scanned;
import dev.phalanx.render.asset.internal.file.AssetFiles;
import dev.phalanx.render.asset.internal.file.BadFile;
import dev.phalanx.render.asset.internal.file.TextFiles;
import dev.phalanx.render.asset.internal.image.ImageDecoder;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The images, fonts and other files of one game. A path is tried under the asset root, then on the class path. Other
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
    private final ThreadPoolExecutor threads =
            new ThreadPoolExecutor(THREADS, THREADS, 2, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
                Thread thread = new Thread(task, "phalanx-assets");
                thread.setDaemon(true);
                return thread;
            });
    private Consumer<? super AssetException> onError =
            error -> System.getLogger(Assets.class.getName()).log(System.Logger.Level.ERROR, error.getMessage());

    /** The last added first. It is replaced and never changed, since other threads read it. */
    private List<AssetLoader> loaders = List.of();

    /** Null unless changed files are reloaded. */
    private @Nullable ChangeScanner scanner;

    private @Nullable Thread owner;
    private boolean closed;

    /** Looks for files under this folder first. */
    public Assets(Path root) {
        this.root = Objects.requireNonNull(root, "the asset root is null");
        threads.allowCoreThreadTimeOut(true);
    }

    /** From now on, a call from another thread that would load or unload throws. A renderer does this to its own. */
    public void belongToThisThread() {
        requireOwner();
        owner = Thread.currentThread();
    }

    /**
     * Has another kind of file read. The loader is asked before earlier ones and before the built-in formats. Files
     * that have failed so far get another try.
     */
    public void addLoader(AssetLoader loader) {
        requireOwner();
        requireOpen();
        Objects.requireNonNull(loader, "the loader is null");
        loaders = Stream.concat(Stream.of(loader), loaders.stream()).toList();
        files().stream().filter(path -> !isLoaded(path) && !isPending(path)).forEach(this::unload);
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
        if (request != known) {
            request.alone = known == null || known.alone;
            // A failed one stays too, so that its files are watched.
            put(request);
            forgetTaken();
        }
        // Whoever was waiting for it is notified, even of a failure.
        changed(key);
        if (request.error != null) {
            throw request.error;
        }
        if (request.used) {
            startDependencies(request);
        }
        return Objects.requireNonNull(request.asset);
    }

    /** As {@link #load(String)}, for a file that must hold this kind of asset. */
    public <T extends Asset> T load(String path, Class<T> type) {
        return load(path, type, "a " + type.getSimpleName());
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

    /**
     * Gives the asset that is loaded, or else reads the file now, and neither keeps nor ever unloads the result. This
     * changes nothing, so systems that run in parallel may call it.
     *
     * @throws AssetException if it is missing, damaged or too large
     */
    public Asset read(String path) {
        String key = keyOf(path);
        AssetRequest request = requests.get(key);
        if (request == null || request.asset == null) {
            request = AssetRequest.toRead(key, new AssetFiles(root), loaders, done -> {});
            request.finish();
        }
        if (request.error != null) {
            throw request.error;
        }
        return Objects.requireNonNull(request.asset);
    }

    /** Offers a picture that the game made, under a name that sprites use as their path. */
    public void add(String name, Pixels pixels) {
        try {
            ImageDecoder.requireWithinLimit(pixels.width(), pixels.height());
        } catch (BadFile e) {
            throw e.in(keyOf(name));
        }
        add(name, (Asset) pixels);
    }

    /** Offers any asset that the game made, under a name that is used as its path. */
    public void add(String name, Asset asset) {
        String key = keyOf(name);
        Objects.requireNonNull(asset, "the asset is null");
        AssetRequest known = requests.get(key);
        if (known != null && known.asset != null) {
            throw new IllegalArgumentException("there is " + known.asset.kind() + " \"" + name + "\" already");
        }
        unload(key);
        AssetRequest request = new AssetRequest(key);
        request.asset = asset;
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
        new Preload(this, List.copyOf(requests.values())).await();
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
        List<Scanned> found = scanner == null ? null : scanner.poll(requests.values());
        if (found != null) {
            beginReloads(found).forEach(reload -> threads.execute(Objects.requireNonNull(reload.task)));
        }
    }

    /**
     * Whether {@link #poll} looks for changed files about four times a second, and reloads them in the background as
     * {@link #reloadChanged} does. It is off at first.
     */
    public void setReloading(boolean on) {
        requireOwner();
        scanner = on ? new ChangeScanner(threads) : null;
    }

    /**
     * Reads again, now, each asset of which a file has changed on disk. If a file is bad, the old asset stays and
     * {@link #onError} is notified. A file that has failed before is tried again once it has changed.
     */
    public void reloadChanged() {
        requireOwner();
        requireOpen();
        List.copyOf(requests.values()).stream()
                .map(request -> request.reload)
                .filter(Objects::nonNull)
                .forEach(this::complete);
        beginReloads(ChangeScanner.searchOf(requests.values()).get()).forEach(this::complete);
        forgetTaken();
    }

    /** Whether a file has arrived, or an asset has been added under this name. */
    public boolean isLoaded(String path) {
        AssetRequest request = requests.get(keyOf(path));
        return request != null && request.asset != null;
    }

    /** Whether a file is on its way. */
    public boolean isPending(String path) {
        AssetRequest request = requests.get(keyOf(path));
        return request != null && request.task != null;
    }

    /** Why a file has failed, or null if it has not. */
    public @Nullable AssetException findError(String path) {
        AssetRequest request = requests.get(keyOf(path));
        return request == null ? null : request.error;
    }

    /** The files that have arrived, failed or are on their way, in a new set. Added assets are no files. */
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
            Asset dropped = request.drop();
            changed(request.path);
            AssetRequest.notifyUnloaded(dropped);
            forgetTaken();
        }
        return request != null;
    }

    /**
     * Unloads the files that have come into use through {@link #request} or {@code await}, as those of views do, except
     * the given ones and what they depend on. Added assets stay, and so do files that have only been loaded or
     * preloaded.
     */
    public void unloadUsedExcept(Collection<String> kept) {
        Set<String> unwanted = files();
        unwanted.removeIf(path -> !Objects.requireNonNull(requests.get(path)).used);
        Set<String> seen = new HashSet<>();
        for (Deque<String> left = new ArrayDeque<>(kept); !left.isEmpty(); ) {
            AssetRequest request = requests.get(keyOf(left.remove()));
            if (request != null && seen.add(request.path) && request.asset != null) {
                left.addAll(request.asset.dependencies());
            }
        }
        unwanted.removeAll(seen);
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
        scanner = null;
        requests.values().forEach(request -> AssetRequest.notifyUnloaded(request.drop()));
        requests.clear();
        users.clear();
        threads.shutdown();
        try {
            // A decoder cannot be stopped halfway, and frees its memory when it ends.
            threads.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        arrived.clear();
    }

    void complete(AssetRequest request) {
        requireOwner();
        if (request.task == null) {
            return;
        }
        request.finish();
        AssetRequest known = requests.get(request.path);
        if (known != null && known.reload == request) {
            replace(known, request);
        } else {
            changed(request.path);
            startDependencies(request);
        }
        if (request.error != null) {
            report(request.error);
        }
    }

    /** Starts to load what an asset depends on, if it has arrived, and returns those requests. */
    List<AssetRequest> startDependencies(AssetRequest request) {
        Set<String> paths = request.asset == null ? Set.of() : request.asset.dependencies();
        return paths.isEmpty()
                ? List.of()
                : paths.stream()
                        .map(path -> request.used ? use(path) : start(path))
                        .toList();
    }

    /** Leaves out what has been unloaded or reloaded since the scan began. Nobody has begun the tasks. */
    private List<AssetRequest> beginReloads(List<Scanned> found) {
        List<AssetRequest> reloads = new ArrayList<>();
        for (Scanned each : found) {
            AssetRequest request = each.request();
            if (requests.get(request.path) == request && request.stamps == each.stamps() && request.reload == null) {
                request.reload = begin(request.path);
                reloads.add(request.reload);
            }
        }
        List.copyOf(users).forEach(AssetUser::checkFiles);
        return reloads;
    }

    private void replace(AssetRequest request, AssetRequest reload) {
        request.reload = null;
        if (reload.asset == null) {
            reload.stamps.keepMissing(request.stamps);
        }
        request.stamps = reload.stamps;
        if (reload.asset != null || request.asset == null) {
            Asset old = request.asset;
            request.asset = reload.asset;
            request.error = reload.error;
            changed(request.path);
            AssetRequest.notifyUnloaded(old);
            if (!request.alone) {
                startDependencies(request);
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
        if (!request.used) {
            request.used = true;
            startDependencies(request);
        }
        return request;
    }

    private AssetRequest start(String path) {
        requireOwner();
        String key = keyOf(path);
        AssetRequest known = requests.get(key);
        // The handler has not had an error that was thrown, so that file gets another try.
        if (known != null && !(known.alone && known.error != null)) {
            known.alone = false;
            return known;
        }
        AssetRequest request = begin(key);
        put(request);
        threads.execute(Objects.requireNonNull(request.task));
        return request;
    }

    /** Takes the place of a request that has failed, if there is one. */
    private void put(AssetRequest request) {
        AssetRequest failed = requests.put(request.path, request);
        if (failed != null) {
            request.used = failed.used;
            AssetRequest.notifyUnloaded(failed.drop());
        }
    }

    /** A server may never poll. */
    private void forgetTaken() {
        arrived.removeIf(request -> request.task == null);
    }

    private AssetRequest begin(String path) {
        return AssetRequest.toRead(path, new AssetFiles(root), loaders, arrived::add);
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
