package dev.phalanx.engine;

import dev.phalanx.ecs.World;
import dev.phalanx.internal.IoCauses;
import dev.phalanx.render.view.ViewFiles;
import dev.phalanx.save.SaveFormat;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** A save that a spare world has loaded, so that a scene may be cleared for it. It no longer needs its file. */
final class CheckedSave {
    /** The paths that its views name. */
    final Set<String> files;

    private final SaveFormat format;
    private final byte[] bytes;

    private CheckedSave(ScenePlan.Save save, World.Builder settings) {
        format = save.format();
        try (World spare = settings.threads(1).build()) {
            // From the path, so that an error names it and no other kind of file is read into memory.
            format.load(spare, save.path());
            bytes = Files.readAllBytes(save.path());
            files = ViewFiles.of(spare);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + save.path() + ": " + IoCauses.of(e), e);
        }
    }

    /** Checks a save on a thread of its own. */
    static CompletableFuture<CheckedSave> start(ScenePlan.Save save, World.Builder settings) {
        return CompletableFuture.supplyAsync(() -> new CheckedSave(save, settings), task -> {
            Thread thread = new Thread(task, "phalanx-scene");
            thread.setDaemon(true);
            thread.start();
        });
    }

    void loadInto(World world) {
        format.load(world, new ByteArrayInputStream(bytes));
    }
}
