package dev.phalanx.bench.insert;

import dev.phalanx.bench.insert.Body.Matrix;
import dev.phalanx.bench.insert.Body.Position;
import dev.phalanx.bench.insert.Body.Rotation;
import dev.phalanx.bench.insert.Body.Velocity;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import java.util.Arrays;
import java.util.List;

/** One {@code spawnMany}, or a {@code spawn} of four new records for each entity. */
final class PhalanxFilled implements Filled {
    private final World world = new World();

    PhalanxFilled(Body body, int entities, boolean inBulk) {
        if (inBulk) {
            world.spawnMany(Template.of(body.matrix(), body.position(), body.rotation(), body.velocity()), entities);
        } else {
            for (int i = 0; i < entities; i++) {
                world.spawn(
                        body.matrix().copy(),
                        body.position().copy(),
                        body.rotation().copy(),
                        body.velocity().copy());
            }
        }
        world.step();
    }

    @Override
    public List<Body> bodies() {
        return Arrays.stream(world.query(Aspect.all()).toArray())
                .mapToObj(id -> new Body(
                        world.get(id, Matrix.class),
                        world.get(id, Position.class),
                        world.get(id, Rotation.class),
                        world.get(id, Velocity.class)))
                .toList();
    }
}
