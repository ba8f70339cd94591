package dev.phalanx.bench.frame;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.render.asset.Assets;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * A frame of a world that may be larger than the screen. No system moves the sprites, so only the renderer's work
 * counts; it keeps nothing between frames that would make still sprites cheaper. Each sprite that is off the screen
 * still costs a test of its bounds.
 */
public class FrameCullBenchmark extends Defaults {
    private static final int SCREENFUL = 100_000;

    @Param({"PHALANX", "PHALANX_DRAWN"})
    public Contestant contestant;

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
        World world = PhalanxParts.warmedWorld();
        if (contestant == Contestant.PHALANX_DRAWN) {
            Engine engine = GlDrawing.open();
            PhalanxDrawing.populate(engine.world(), engine.assets(), spread(entities));
            frame = () -> engine.frame(Motion.DELTA);
            close = engine::close;
        } else {
            Assets assets = new Assets(Path.of(""));
            PhalanxDrawing.populate(world, assets, spread(entities));
            frame = PhalanxDrawing.builderOf(world, assets)::build;
            close = assets::close;
        }
        frame.run();
        packHeap();
    }

    @Benchmark
    public void frameCull() {
        frame.run();
    }

    @TearDown
    public void tearDown() {
        close.run();
    }
}
