package dev.phalanx.samples.swarm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.input.Key;
import dev.phalanx.input.MouseButton;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.samples.common.FrameMeter;
import dev.phalanx.samples.swarm.Swarm.Life;
import dev.phalanx.spatial.Transform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SwarmTest {
    private final Engine engine =
            Engine.open(Swarm.settings().resolution(0.25f).offscreen(true).build());
    private final Swarm swarm = new Swarm(engine, 5000);
    private final World world = engine.world();
    private final Query living = world.query(Aspect.all(Life.class));

    @AfterEach
    void close() {
        engine.close();
    }

    private void play(int steps) {
        for (int i = 0; i < steps; i++) {
            world.update(1 / 60f);
        }
    }

    private Stream<Transform> places() {
        return Arrays.stream(living.toArray()).mapToObj(entity -> world.get(entity, Transform.class));
    }

    @Test
    void allDieAndAreReplacedAndNoneLeavesTheScreen() {
        long[] first = living.toArray();
        play(320);
        engine.frame(1 / 60f);

        assertThat(Arrays.stream(first).filter(world::isAlive)).isEmpty();
        assertThat(places())
                .hasSize(5000)
                .allMatch(at -> at.x() >= 0 && at.x() <= Swarm.WIDTH && at.y() >= 0 && at.y() <= Swarm.HEIGHT);
        assertThat(Arrays.stream(engine.renderer().drawOrder())
                        .mapToObj(entity ->
                                world.get(entity, Sprite.class).layer().name())
                        .distinct())
                .containsExactly("haze", "motes", "darts", "sparks");
        assertThat(engine.renderer().stats().drawCalls()).isEqualTo(1);
    }

    @Test
    void thePointerAttracts() {
        LongPredicate near = entity -> Math.hypot(
                        world.get(entity, Transform.class).x() - 200,
                        world.get(entity, Transform.class).y() - 200)
                < 120;
        long before = Arrays.stream(living.toArray()).filter(near).count();
        engine.input().feed().moveTo(0, 0);
        engine.input().feed().moveTo(50, 50);
        engine.input().feed().press(MouseButton.LEFT);
        play(120);
        assertThat(Arrays.stream(living.toArray()).filter(near).count()).isGreaterThan(2 * before);
    }

    @Test
    void keysChangeTheNumberAndEscapeQuits() {
        List<Integer> counts = new ArrayList<>();
        for (Key key : List.of(Key.UP, Key.DOWN, Key.DOWN, Key.DOWN, Key.UP)) {
            engine.input().feed().tap(key);
            play(1);
            counts.add(living.count());
        }
        assertThat(counts).containsExactly(15_000, 5000, 0, 0, 10_000);

        engine.input().feed().tap(Key.ESCAPE);
        assertThat(engine.isCloseRequested()).isFalse();
        engine.frame(1 / 60f);
        assertThat(engine.isCloseRequested()).isTrue();
    }

    @Test
    void theDemoLeadsThePointer() {
        assertThat(swarm.status()).isEqualTo("circling the centre");
        swarm.playDemo();
        play(60);
        assertThat(swarm.status()).isEqualTo("following the pointer");
        assertThat(engine.input().pointer().windowX()).isGreaterThan(Swarm.WIDTH / 2f + 100);
    }

    @Test
    void aSteadyFrameAllocatesUnderAKilobyte() {
        FrameMeter meter = new FrameMeter(engine, "swarm");
        for (int i = 0; i < 40; i++) {
            engine.frame(1 / 60f);
        }
        assertThat(meter.garbagePerFrame()).isLessThan(1024);
    }
}
