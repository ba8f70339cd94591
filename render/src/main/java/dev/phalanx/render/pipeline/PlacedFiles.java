package dev.phalanx.render.pipeline;

import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Asset;
import dev.phalanx.render.asset.AssetUser;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.view.ViewFiles;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps what is on the pages in step with the assets, and knows whether a frame waits for its files. */
final class PlacedFiles implements AssetUser {
    final Assets assets;
    final ImagePages pages;
    final PlacedImages images;
    final PlacedFonts fonts;

    private final World world;
    private boolean waits = true;

    PlacedFiles(World world, Assets assets, ImagePages pages) {
        this.world = world;
        this.assets = assets;
        this.pages = pages;
        images = new PlacedImages(this);
        fonts = new PlacedFonts(this);
        assets.addUser(this);
    }

    void awaitBeforeNextFrame() {
        waits = true;
    }

    void beginFrame() {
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
        placeAnew(path);
    }

    /** Gives up a file's places. The next view that names it gets others. */
    void placeAnew(String path) {
        images.forget(path);
        fonts.forget(path);
    }
}
