package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.World;
import org.junit.jupiter.api.Test;

/** The examples of {@code docs/performance.md}. */
class PerformanceExamplesTest {
    record Body(float x, float vx) {}

    @Test
    void aLoopOfYourOwn() {
        World world = new World();
        long body = world.spawn(new Body(1, 4));
        FloatField x = world.mapper(Body.class).floatField(Body::x);
        FloatField vx = world.mapper(Body.class).floatField(Body::vx);
        Query query = world.query(Aspect.all(Body.class));
        float delta = 0.5f;

        query.forEachChunk(chunk -> {
            for (Row row : chunk) {
                x.add(row, vx.get(row) * delta);
            }
        });

        assertThat(x.get(body)).isEqualTo(3);
    }
}
