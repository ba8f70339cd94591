package dev.phalanx.bench.frame;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.view.Camera;
import dev.phalanx.spatial.Transform;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * A frame of a world that may be larger than the screen. The sprites stand still, so only the
 * renderer's work counts. Where there is room, the camera pans across the world at 480 pixels a second, so that what
 * is on screen keeps changing.
 */
public class FrameCullBenchmark extends Defaults {
    private static final int SCREENFUL = 100_000;
    private static final int PAN_FRAMES = 600;
    private static final int PAN_SPEED = 8;

    @Param({"PHALANX", "PHALANX_DRAWN"})
    public Contestant contestant;

    private World world;
    private long camera;
    private int frames;
    private Runnable frame;
    private Runnable close;

    /** A screenful, stretched from its top left so that ten times the sprites cover a hundred screens. */
    static List<Stage.Actor> spread(int count) {
        float factor = Math.max(1, (float) count / SCREENFUL);
        return Stage.actors(count, Stage.WIDTH).stream()
                .map(actor -> {
                    Motion at = actor.motion();
                    return new Stage.Actor(
                            new Motion(at.x() * factor, at.y() * factor, at.vx(), at.vy()),
                            actor.layer(),
                            actor.image());
                })
                .toList();
    }

    @Setup
    public void setUp() {
        world = PhalanxParts.warmedWorld();
        if (contestant == Contestant.PHALANX_DRAWN) {
            Engine engine = GlDrawing.open();
            world = engine.world();
            PhalanxDrawing.populate(world, engine.assets(), spread(entities));
            frame = () -> engine.frame(Motion.DELTA);
            close = engine::close;
        } else {
            Assets assets = new Assets(Path.of(""));
            PhalanxDrawing.populate(world, assets, spread(entities));
            frame = PhalanxDrawing.builderOf(world, assets)::build;
            close = assets::close;
        }
        camera = world.spawn(Camera.of(1));
        frameCull();
        packHeap();
    }

    @Benchmark
    public void frameCull() {
        int along = entities > SCREENFUL ? PAN_SPEED * Math.abs(frames++ % (2 * PAN_FRAMES) - PAN_FRAMES) : 0;
        world.set(camera, Transform.at(Stage.WIDTH / 2f + 0.8f * along, Stage.HEIGHT / 2f + 0.6f * along));
        frame.run();
    }

    @TearDown
    public void tearDown() {
        close.run();
    }
}
