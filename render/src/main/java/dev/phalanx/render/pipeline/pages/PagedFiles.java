package dev.phalanx.render.pipeline.pages;

import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Asset;
import dev.phalanx.render.asset.AssetUser;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.view.ViewFiles;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps what is on the pages in step with the assets, and knows whether a frame waits for its files. */
public final class PagedFiles implements AssetUser {
    public final Assets assets;
    public final PageAllocator pages;
    public final PagedImages images;
    public final PagedFonts fonts;

    private final World world;
    private boolean waits = true;

    public PagedFiles(World world, Assets assets, PageAllocator pages) {
        this.world = world;
        this.assets = assets;
        this.pages = pages;
        images = new PagedImages(this);
        fonts = new PagedFonts(this);
        assets.addUser(this);
    }

    /** Makes the next frame wait for all files that its views name, as the first does. */
    public void awaitBeforeNextFrame() {
        waits = true;
    }

    public void beginFrame() {
        if (waits) {
            waits = false;
            Set<String> paths = paths();
            paths.forEach(assets::request);
            assets.preload(paths).await();
        }
        assets.poll();
        fonts.beginFrame();
        pages.beginFrame();
    }

    /** Says how the pictures of one file are read, from the next frame on. */
    public void setSmooth(String path, boolean smooth) {
        if (pages.setSmooth(path, smooth)) {
            release(path);
        }
    }

    /**
     * Takes pictures that the GPU has no room for. Those on a page get textures of their own in the next frame that is
     * built, and the others are reported as bad. Returns whether that frame will differ.
     */
    public boolean relocate(List<PagePlacement> lacking) {
        Set<String> paths = new LinkedHashSet<>();
        for (PagePlacement placement : lacking) {
            if (pages.noteNoRoomFor(placement)) {
                paths.add(placement.path());
            }
        }
        paths.forEach(this::release);
        return !paths.isEmpty();
    }

    /** Null while it is loading, and if it has failed. Before a frame that would wait for it, this waits. */
    @Nullable
    Asset find(String path) {
        return waits ? assets.await(path) : assets.request(path);
    }

    @Override
    public Set<String> paths() {
        return ViewFiles.of(world);
    }

    @Override
    public void changed(String path) {
        pages.forgetLackOfRoom(path);
        release(path);
    }

    /** Gives up a file's places. The next view that names it gets others. */
    private void release(String path) {
        images.forget(path);
        fonts.forget(path);
    }
}
