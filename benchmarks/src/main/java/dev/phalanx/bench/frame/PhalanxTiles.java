package dev.phalanx.bench.frame;

import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.batch.FrameBuilder;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.spatial.Transform;
import dev.phalanx.tiles.TileMap;
import dev.phalanx.tiles.TileMaps;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A {@link TileMap} that is loaded from its file, and a {@link FrameBuilder}. */
final class PhalanxTiles implements TileDrawing {
    final FrameBuilder builder;

    private final World world = PhalanxParts.warmedWorld();
    private final long camera = world.spawn(Transform.at(0, 0), Camera.of(1));

    PhalanxTiles(TileLevel level) {
        Assets assets = new Assets(Path.of(""));
        Layout layout = new Layout(TileLevel.WIDTH, TileLevel.HEIGHT, List.of(), SortOrder.BOTTOM_RIGHT);
        builder = new FrameBuilder(world, assets, layout, 2048);
        TileMaps.install(world, assets, builder);
        populate(world, assets, level);
    }

    /** Each pixel of the tileset tells where it is. */
    static int colorAt(int x, int y) {
        return x << 20 | y << 8 | 0xFF;
    }

    static void populate(World world, Assets assets, TileLevel level) {
        try {
            Path folder = Files.createTempDirectory("tiles");
            level.write(folder.resolve("level.tmx"));
            Pixels.paint(TileLevel.SHEET_SIDE, TileLevel.SHEET_SIDE, PhalanxTiles::colorAt)
                    .savePng(folder.resolve("tiles.png"));
            world.spawn(
                    Transform.at(0, 0), TileMap.of(folder.resolve("level.tmx").toString()));
            assets.await();
            for (String name : List.of("level.tmx", "tiles.png", "")) {
                Files.delete(folder.resolve(name));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void frame(float cameraX, float cameraY) {
        world.set(camera, Transform.at(cameraX, cameraY));
        world.update(Motion.DELTA);
        builder.build();
    }
}
