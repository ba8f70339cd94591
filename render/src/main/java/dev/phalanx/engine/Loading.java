package dev.phalanx.engine;

import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Preload;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A switch of scenes, from {@link Engine#switchScene}. Any thread may ask how far it is. */
public final class Loading {
    /** How far a switch has come. */
    public enum Status {
        /** The new scene is not there yet. */
        LOADING,

        /** The new scene has been set up. A bad image or font does not prevent that. */
        SWITCHED,

        /** Another switch came first, or the engine was closed. */
        CANCELLED,

        /** The save was bad and the old scene goes on; or the new scene threw while it was being set up. */
        FAILED
    }

    final ScenePlan plan;
    /** The files of the plan and, once that is checked, of its save. */
    final List<String> files = new ArrayList<>();

    private final Thread owner = Thread.currentThread();
    private final Assets assets;
    /** Those of the files that nobody had asked for before. */
    private final List<String> begun = new ArrayList<>();

    private @Nullable CompletableFuture<CheckedSave> check;
    private @Nullable CheckedSave save;
    private @Nullable Throwable saveFailure;
    private Preload preload;
    private Consumer<? super RuntimeException> onBadSave =
            error -> System.getLogger(Loading.class.getName()).log(System.Logger.Level.ERROR, error.getMessage());
    private volatile Status status = Status.LOADING;
    private volatile float progress;

    Loading(ScenePlan plan, Assets assets, Supplier<World.Builder> worldSettings) {
        this.plan = plan;
        this.assets = assets;
        check = plan.save == null ? null : CheckedSave.start(plan.save, worldSettings.get());
        preload = preload(plan.files);
    }

    /**
     * The share of the files that have arrived or failed; a save counts as the first half. It never falls. At exactly
     * 1, the next frame is the new scene's. After a cancel or a bad save it stands still.
     */
    public float progress() {
        if (status == Status.LOADING && Thread.currentThread().equals(owner)) {
            takeCheck(false);
            if (plan.save == null) {
                progress = preload.progress();
            } else if (save != null) {
                progress = (1 + preload.progress()) / 2;
            }
        }
        return progress;
    }

    /** How far it has come. That changes only at the start of a frame, or by a cancel. */
    public Status status() {
        return status;
    }

    /** Whether it is over, in any way. */
    public boolean isDone() {
        return status != Status.LOADING;
    }

    /** Waits for the save and the files, so that the next frame ends the switch. Returns this. */
    public Loading await() {
        requireOwner("await");
        if (status == Status.LOADING) {
            takeCheck(true);
            preload.await();
        }
        return this;
    }

    /**
     * Sets who is notified, at the start of a frame, of a bad save: usually a {@link
     * dev.phalanx.save.SaveException}. By default it is logged. Returns this.
     */
    public Loading onBadSave(Consumer<? super RuntimeException> handler) {
        requireOwner("onBadSave");
        onBadSave = Objects.requireNonNull(handler, "the handler is null");
        return this;
    }

    @Override
    public String toString() {
        return "the switch to " + plan + ": " + status;
    }

    boolean hasBadSave() {
        return saveFailure != null;
    }

    /** Notifies the game. An error, such as a lack of memory, is no fault of the save's. */
    void reportBadSave() {
        if (saveFailure instanceof RuntimeException exception) {
            onBadSave.accept(exception);
        } else if (saveFailure instanceof Error error) {
            throw error;
        }
    }

    void loadSaveInto(World world) {
        if (save != null) {
            save.loadInto(world);
        }
    }

    /** A game may ask for the same scene in every frame until it comes, so what both need must go on loading. */
    void handFilesTo(Loading next) {
        Set<String> wanted =
                next.files.stream().map(path -> path.replace('\\', '/')).collect(Collectors.toSet());
        begun.stream().filter(wanted::contains).forEach(next.begun::add);
        begun.removeIf(wanted::contains);
    }

    /** Stops what is still loading for this switch alone. What has arrived waits for the next switch to sort it out. */
    void end(Status outcome) {
        status = outcome;
        begun.stream().filter(assets::isPending).forEach(assets::unload);
        check = null;
        save = null;
    }

    private void takeCheck(boolean wait) {
        CompletableFuture<CheckedSave> running = check;
        if (running != null && (wait || running.isDone())) {
            check = null;
            try {
                CheckedSave checked = running.join();
                save = checked;
                preload = preload(checked.files);
            } catch (CompletionException e) {
                saveFailure = e.getCause();
            }
        }
    }

    private Preload preload(Collection<String> more) {
        Set<String> known = assets.files();
        more.forEach(assets::request);
        assets.files().stream().filter(path -> !known.contains(path)).forEach(begun::add);
        files.addAll(more);
        return assets.preload(files);
    }

    private void requireOwner(String call) {
        if (!Thread.currentThread().equals(owner)) {
            throw new IllegalStateException(call + " belongs to the engine's thread \"" + owner.getName()
                    + "\", but was called from \"" + Thread.currentThread().getName() + "\"");
        }
    }
}
