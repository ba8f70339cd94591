package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Fixtures.Position;
import dev.phalanx.testing.OtherJvm;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs in a JVM of its own, whose heap is the thing under test. */
class CapacityTest {
    record Velocity(float x, float y) {}

    @Test
    void tenMillionEntitiesFitInAGigabyte(@TempDir Path folder) throws Exception {

        assertThat(OtherJvm.run(OtherJvm.command(List.of("-Xmx1g"), Crowd.class), folder))
                .endsWith("10000000 moved");
    }

    /** Spawns one by one, which grows the columns most often. */
    static final class Crowd {
        private Crowd() {}

        public static void main(String[] args) {
            World world = new World();
            for (int i = 0; i < 10_000_000; i++) {
                world.spawn(new Position(0, 0), new Velocity(1, 0));
            }
            FloatField x = world.mapper(Position.class).floatField("x");
            FloatField vx = world.mapper(Velocity.class).floatField("x");
            Query all = world.query(Aspect.all(Position.class, Velocity.class));
            all.forEach(row -> x.add(row, vx.get(row)));
            int[] moved = {0};
            all.forEach(row -> moved[0] += (int) x.get(row));
            System.out.println(moved[0] + " moved");
        }
    }
}
