package dev.phalanx.bench.frame;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import java.util.List;

/** One contestant's scene on real OpenGL. Both draw into the offscreen picture of an engine, and wait for the end. */
public final class GlDrawing implements AutoCloseable {
    final Engine engine = open();

    private final Runnable frame;

    GlDrawing(Contestant contestant, int entities) {
        List<Stage.Actor> actors = Stage.actors(entities);
        frame = switch (contestant) {
            case PHALANX -> ours(actors);
            case ARTEMIS_GDX -> peers(actors);
            default -> throw contestant.notIn("frame-gl");
        };
    }

    /** The driver's name for the GPU, or for the software that stands in for one. */
    public static String driver() {
        try (Engine probe = open()) {
            return probe.renderer().context().driver();
        }
    }

    static Engine open() {
        EngineConfig.Builder config =
                EngineConfig.builder().size(Stage.WIDTH, Stage.HEIGHT).offscreen(true);
        PhalanxDrawing.LAYERS.forEach(config::layer);
        return Engine.open(config.build());
    }

    void frame() {
        frame.run();
    }

    @Override
    public void close() {
        engine.close();
    }

    private Runnable ours(List<Stage.Actor> actors) {
        PhalanxParts.warmedWorld().close();
        PhalanxDrawing.populate(engine.world(), engine.assets(), actors);
        PhalanxDrawing.addMovement(engine.world());
        return () -> engine.frame(Motion.DELTA);
    }

    private Runnable peers(List<Stage.Actor> actors) {
        // An empty frame leaves the engine's target bound.
        engine.frame(0);
        Drawing drawing = new GdxDrawing(actors, RealGdx.install());
        Gdx.gl.glViewport(0, 0, Stage.WIDTH, Stage.HEIGHT);
        Gdx.gl.glClearColor(0, 0, 0, 1);
        return () -> {
            Gdx.gl.glClear(GL20.GL_COLOR_BUFFER_BIT);
            drawing.frame();
            Gdx.gl.glFinish();
        };
    }
}
