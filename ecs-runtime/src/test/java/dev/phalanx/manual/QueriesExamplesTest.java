package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** The examples of {@code docs/queries.md}. */
class QueriesExamplesTest {

    record Health(int points) {}

    record Velocity(float x, float y) {
        Velocity halved() {
            return new Velocity(x / 2, y / 2);
        }
    }

    record Frozen() {}

    private final World world = new World();

    @Test
    void mappersHandlesAndChunks() {
        Template enemy = Template.of(new Velocity(8, 8)).withTag("enemy");
        long free = world.spawn(enemy);
        long frozen = world.spawn(enemy.with(new Frozen()));
        float wind = 1;
        Aspect aspect = Aspect.all(Velocity.class).exclude(Frozen.class).tag("enemy");
        Query moving = world.query(aspect);

        Mapper<Velocity> velocity = world.mapper(Velocity.class);
        moving.forEach(row -> velocity.set(row, velocity.get(row).halved()));

        FloatField vx = velocity.floatField(Velocity::x); // or by path: floatField("size.x")
        moving.forEach(row -> vx.add(row, wind));

        moving.forEachChunk(chunk -> {
            float[] values = vx.write(chunk);
            for (int i = chunk.from(); i < chunk.to(); i++) {
                values[i] += wind;
            }
        });

        assertThat(velocity.get(free)).isEqualTo(new Velocity(6, 4));
        assertThat(velocity.get(frozen)).isEqualTo(new Velocity(8, 8));
    }

    @Test
    void editsInsideLoops() {
        world.spawn(new Health(0));
        world.spawn(new Health(1));
        Query living = world.query(Aspect.all(Health.class));
        IntField points = world.mapper(Health.class).intField(Health::points);
        living.forEach(row -> {
            if (points.get(row) <= 0) {
                world.destroy(row.entity());
                world.spawn(new Health(5)); // alive at once, but in no query until the loop ends
            }
        });

        assertThat(Arrays.stream(living.toArray()).map(points::get)).containsExactly(1L, 5L);
    }

    @Test
    void bulkEdits() {
        long enemy = world.spawn(Template.of(new Velocity(1, 1)).withTag("enemy"));
        Query enemies = world.query(Aspect.all().tag("enemy"));
        enemies.setAll(new Health(1));
        enemies.removeAll(Velocity.class);

        assertThat(world.componentTypes(enemy)).containsExactly(Health.class);
    }
}
