package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.input.Pointer;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.Sampling;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Bounds;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Interpolation;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Transform;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs the examples of docs/drawing.md. */
class DrawingExamplesTest {
    @Test
    void aFirstPicture() {
        List<Integer> drawn = new ArrayList<>();
        EngineConfig config = EngineConfig.builder()
                .size(320, 180)
                .background(0x102030FF)
                .layers("ground", "actors")
                .layer(Layer.of("hud").screenSpace())
                .build();
        try (Engine engine = Engine.open(config)) {
            World world = engine.world();
            world.spawn(
                    Transform.at(160, 170),
                    Shape.rect(320, 20).withFill(0x208040FF).withLayer("ground"));
            world.spawn(
                    Transform.at(100, 150),
                    Sprite.of("ship.png").withLayer("actors").withSortOffset(0, 16));

            engine.assets().add("ship.png", Pixels.paint(32, 32, (x, y) -> 0xFF0000FF));
            world.addSystem(Phase.UPDATE, context -> delta -> {
                if (engine.renderer().stats().drawCalls() == 1) {
                    drawn.add(engine.renderer().stats().views());
                    engine.stop();
                }
            });
            engine.run();
        }
        assertThat(drawn).containsExactly(2);
    }

    @Test
    void aSmoothImage() {
        try (Engine engine =
                Engine.open(EngineConfig.builder().size(1, 1).offscreen(true).build())) {
            Renderer renderer = engine.renderer();
            renderer.setSampling("portrait.png", Sampling.LINEAR);

            engine.assets().add("portrait.png", Pixels.paint(8, 8, (x, y) -> x == 0 ? 0x800000FF : 0xFF));
            engine.world()
                    .spawn(Transform.at(0.5f, 0.5f), Sprite.of("portrait.png").withSize(1, 1));
            engine.frame(0);
            assertThat(engine.screenshot().rgba(0, 0)).isEqualTo(0x100000FF);
        }
    }

    @Test
    void camerasSmoothingAndPicking() {
        try (Engine engine =
                Engine.open(EngineConfig.builder().size(64, 64).offscreen(true).build())) {
            World world = engine.world();
            Renderer renderer = engine.renderer();
            long hero = world.spawn(Transform.at(150, 50), Shape.rect(8, 8));
            long camera = world.spawn(Camera.of(2));
            world.setParent(camera, hero);

            world.set(hero, Interpolation.interpolate().withSnapDistance(100));

            engine.input().feed().moveTo(39, 32);
            engine.frame(1 / 60f);
            Pointer pointer = engine.input().pointer();
            long[] under = renderer.intersectsWithPoint(pointer.worldX(), pointer.worldY());
            long[] selected = renderer.intersectsWithRectangle(0, 0, 200, 100);
            Bounds box = renderer.bounds(hero);

            assertThat(renderer.drawnTransform(camera)).isEqualTo(Transform.at(150, 50));
            assertThat(under).containsExactly(hero).isEqualTo(selected);
            assertThat(box).isEqualTo(new Bounds(146, 46, 154, 54));
        }
    }
}
