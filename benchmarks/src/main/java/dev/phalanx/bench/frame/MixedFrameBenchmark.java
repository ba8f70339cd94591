package dev.phalanx.bench.frame;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.batch.Frame;
import dev.phalanx.render.batch.FrameBuilder;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.render.view.SpriteAnimation;
import dev.phalanx.render.view.SpriteAnimator;
import dev.phalanx.spatial.Transform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * A frame in which, of every twenty quads, eight are glyphs of one wrapped text, four are plain sprites, four play a
 * clip of an atlas, two are shapes, one is tiled and one is a nine-slice. It is there for its garbage.
 */
public class MixedFrameBenchmark extends Defaults {
    private static final int GROUP = 20;
    private static final int MARGIN = 30;

    @Param("PHALANX")
    public Contestant contestant;

    private final SplittableRandom random = new SplittableRandom(1);
    private World world;
    private FrameBuilder builder;

    @Setup
    public void setUp() throws IOException {
        world = PhalanxParts.warmedWorld();
        Assets assets = assets();
        SpriteAnimator.install(world, assets);
        for (int group = 0; group < entities / GROUP; group++) {
            world.spawn(
                    somewhere(), BitmapText.of("Gold " + (1000 + group % 9000)).withWrap(40));
            for (int i = 0; i < 4; i++) {
                world.spawn(somewhere(), someSprite());
                world.spawn(somewhere(), Sprite.of("walk.atlas"), SpriteAnimation.clip("walk"));
            }
            world.spawn(somewhere(), Shape.circle(2));
            world.spawn(somewhere(), Shape.rect(4, 4));
            world.spawn(somewhere(), someSprite().withTiling(1, 1));
            world.spawn(somewhere(), someSprite().withNineSlice(1, 1, 1, 1));
        }
        builder = new FrameBuilder(
                world, assets, new Layout(Stage.WIDTH, Stage.HEIGHT, List.of(), SortOrder.BOTTOM_RIGHT), 2048);
        Frame frame = frameMixed();
        if (frame.quads() != entities / GROUP * GROUP || frame.batches() != 1) {
            throw new IllegalStateException(frame.quads() + " quads are drawn in " + frame.batches() + " batches");
        }
        packHeap();
    }

    @Benchmark
    public Frame frameMixed() {
        world.step();
        return builder.build();
    }

    private Transform somewhere() {
        return Transform.at(
                random.nextFloat(MARGIN, Stage.WIDTH - MARGIN), random.nextFloat(MARGIN, Stage.HEIGHT - MARGIN));
    }

    private Sprite someSprite() {
        return Sprite.of("image" + random.nextInt(Stage.IMAGES));
    }

    private static Assets assets() throws IOException {
        Pixels square = Pixels.paint(Stage.IMAGE_SIDE, Stage.IMAGE_SIDE, (x, y) -> -1);
        Path folder = Files.createTempDirectory("phalanx");
        square.savePng(folder.resolve("walk.png"));
        Files.writeString(
                folder.resolve("walk.atlas"), "walk.png\nwalk\nindex:0\nbounds:0,0,4,4\nwalk\nindex:1\nbounds:4,0,4,4");
        Assets assets = new Assets(folder);
        assets.load("walk.atlas");
        for (Path path : List.of(folder.resolve("walk.png"), folder.resolve("walk.atlas"), folder)) {
            Files.delete(path);
        }
        for (int image = 0; image < Stage.IMAGES; image++) {
            assets.add("image" + image, square);
        }
        return assets;
    }
}
