package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.input.Key;
import dev.phalanx.input.MouseButton;
import dev.phalanx.input.PointerEvent;
import dev.phalanx.input.VirtualGamepad;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Hidden;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Transform;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PointerTargetTest extends PixelTest {
    private static final int CHUNK_BYTES = 40;

    @Test
    void aClickGoesToTheFrontEntityThroughTheLetterboxAndTheCamera() {
        open(config -> config.layer(Layer.of("hud").screenSpace()));
        engine.resize(256, 128);
        world.spawn(Transform.at(1000, 0), Camera.of(2));
        long front = world.spawn(Transform.at(1000, 1), Shape.rect(4, 4));
        long ground = world.spawn(Transform.at(1000, 0), Shape.rect(500, 500));
        long button = world.spawnLocal(Transform.at(4, 4), Shape.rect(8, 8).withLayer("hud"));

        assertThat(List.of(targetAt(128, 64), targetAt(100, 64), targetAt(70, 6)))
                .containsExactly(front, ground, button);
        assertThat(List.of(targetAt(63, 64), targetAt(64, 64), targetAt(191, 64), targetAt(192, 64)))
                .as("nothing is under a black bar")
                .containsExactly(Entity.NONE, ground, ground, Entity.NONE);
    }

    @Test
    void eventsFollowASceneThatChangesUnderAStillPointer() {
        long back = world.spawn(Transform.at(32, 32), Shape.rect(9, 9));
        long front = world.spawn(Transform.at(32, 32), Shape.rect(9, 9));
        targetAt(32, 32);
        List<String> events = new ArrayList<>();
        world.addSystem(Phase.UPDATE, context -> {
            Inbox<PointerEvent> inbox = context.inbox(PointerEvent.class);
            return delta -> inbox.forEach(event -> events.add(event.getClass().getSimpleName() + event.target()));
        });
        world.set(front, new Hidden());
        engine.input().feed().press(MouseButton.LEFT);
        engine.input().feed().release(MouseButton.LEFT);
        draw();
        engine.switchScene(ScenePlan.of("empty", scene -> {}));
        draw();
        assertThat(events)
                .containsExactly(
                        "PointerOut" + front,
                        "PointerOver" + back,
                        "PointerDown" + back,
                        "PointerUp" + back,
                        "PointerTap" + back,
                        "PointerOut" + back);
    }

    @Test
    void aPointerAtRestMakesNoObjectButTheChunkOfEachLoop() {
        engine.assets().add("dot", Pixels.paint(4, 4, (x, y) -> RED));
        long camera = world.spawn(Transform.at(32, 32), Camera.of(1));
        for (int i = 0; i < 30; i++) {
            long entity = world.spawn(Transform.at(i % 3, 0), Sprite.of("dot"), Shape.circle(5), BitmapText.of("Hi"));
            world.setParent(entity, camera);
        }
        long target = targetAt(32, 32);
        Renderer renderer = engine.renderer();
        assertThat(target).isEqualTo(renderer.intersectsWithPoint(32, 32)[0]);

        long least = Garbage.of(() -> {
            for (int frame = 0; frame < 1000; frame++) {
                world.update(1 / 60f);
            }
        });
        assertThat(least)
                .as("bytes in 1,000 updates of three loops, where one more object each would make 16,000")
                .isLessThan(3 * CHUNK_BYTES * 1000 + 8000);
        assertThat(engine.input().pointer().target()).isEqualTo(target);
    }

    @Test
    void theVirtualGamepadOutlivesASwitchAndIsNoTarget() {
        open(config -> config.size(320, 240));
        VirtualGamepad pad = VirtualGamepad.builder().a(Key.SPACE).build();
        engine.input().show(pad);
        draw();
        engine.switchScene(
                ScenePlan.of("field", scene -> world.spawn(Shape.rect(999, 999).withFill(BLUE))));
        VirtualGamepad.Button a = pad.buttons().get(0);
        assertThat(draw().rgba((int) a.centerX(), (int) a.centerY())).isNotEqualTo(BLUE);
        assertThat(world.get(targetAt(a.centerX(), a.centerY()), Shape.class).fill())
                .isEqualTo(BLUE);
    }

    private long targetAt(float x, float y) {
        engine.input().feed().moveTo(x, y);
        draw();
        return engine.input().pointer().target();
    }
}
