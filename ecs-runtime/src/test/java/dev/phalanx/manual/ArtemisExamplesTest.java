package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.WorldConfiguration;
import com.artemis.systems.IteratingSystem;
import dev.phalanx.artemis.ArtemisBridge;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.World;
import dev.phalanx.spatial.Transform;
import org.junit.jupiter.api.Test;

/** The examples of {@code docs/artemis.md}. */
class ArtemisExamplesTest {
    record Velocity(float x, float y) {}

    public static class OldPosition extends Component {
        float x;
        float y;
    }

    public static class OldVelocity extends Component {
        float x;
        float y;

        void set(float newX, float newY) {
            x = newX;
            y = newY;
        }
    }

    static final class OldGravity extends IteratingSystem {
        ComponentMapper<OldVelocity> velocities;

        OldGravity() {
            super(com.artemis.Aspect.all(OldVelocity.class));
        }

        @Override
        protected void process(int id) {
            velocities.get(id).y += 10 * world.delta;
        }
    }

    static final class OldMovement extends IteratingSystem {
        ComponentMapper<OldPosition> positions;
        ComponentMapper<OldVelocity> velocities;

        OldMovement() {
            super(com.artemis.Aspect.all(OldPosition.class, OldVelocity.class));
        }

        @Override
        protected void process(int id) {
            positions.get(id).x += velocities.get(id).x * world.delta;
            positions.get(id).y += velocities.get(id).y * world.delta;
        }
    }

    @Test
    void theMove() {
        World world = World.builder().fixedStep(1).build();
        com.artemis.World artemisWorld = new com.artemis.World(
                new WorldConfiguration().setSystem(new OldGravity()).setSystem(new OldMovement()));
        int shipId = artemisWorld.create();
        artemisWorld
                .edit(shipId)
                .add(new OldPosition())
                .create(OldVelocity.class)
                .set(1, 0);

        ArtemisBridge bridge = ArtemisBridge.install(world, artemisWorld, Phase.FIXED)
                .fromArtemis(OldPosition.class, Transform.class, old -> Transform.at(old.x, old.y));

        long ship = bridge.entityOf(shipId);
        Query placed = world.query(bridge.aspectOf(com.artemis.Aspect.all(OldPosition.class)));

        world.step();
        assertThat(placed.toArray()).containsExactly(ship);
        assertThat(world.get(ship, Transform.class)).isEqualTo(Transform.at(1, 10));

        bridge.fromArtemis(OldVelocity.class, Velocity.class, old -> new Velocity(old.x, old.y))
                .toArtemis(Velocity.class, OldVelocity.class, (v, old) -> old.set(v.x(), v.y()));

        artemisWorld.getSystem(OldGravity.class).setEnabled(false);
        world.addSystem(Phase.FIXED, context -> {
                    FloatField vy = context.write(Velocity.class).floatField(Velocity::y);
                    Query falling = context.query(Aspect.all(Velocity.class));
                    return delta -> falling.forEach(row -> vy.add(row, 10 * delta));
                })
                .before(ArtemisBridge.class);

        world.step();
        assertThat(world.get(ship, Transform.class)).isEqualTo(Transform.at(2, 30));

        bridge.close();
        artemisWorld.dispose();

        world.step();
        assertThat(world.get(ship, Transform.class)).isEqualTo(Transform.at(2, 30));
        assertThat(world.get(ship, Velocity.class)).isEqualTo(new Velocity(1, 30));
    }
}
