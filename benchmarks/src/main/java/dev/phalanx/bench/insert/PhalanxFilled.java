package dev.phalanx.bench.insert;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.insert.Body.Matrix;
import dev.phalanx.bench.insert.Body.Position;
import dev.phalanx.bench.insert.Body.Rotation;
import dev.phalanx.bench.insert.Body.Velocity;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import java.util.Arrays;
import java.util.List;

/** One {@code spawnMany}, or a {@code spawn} for each entity: of a template, or of four new records. */
final class PhalanxFilled implements Filled {
    private final World world = new World();

    PhalanxFilled(Body body, int entities, Contestant form) {
        if (form == Contestant.PHALANX_BULK) {
            world.spawnMany(templateOf(body), entities);
        } else if (form == Contestant.PHALANX) {
            Template template = templateOf(body);
            for (int i = 0; i < entities; i++) {
                world.spawn(template);
            }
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

    private static Template templateOf(Body body) {
        return Template.of(body.matrix(), body.position(), body.rotation(), body.velocity());
    }
}
