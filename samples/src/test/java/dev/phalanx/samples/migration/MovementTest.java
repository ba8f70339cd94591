package dev.phalanx.samples.migration;

import static dev.phalanx.samples.migration.old.OldGame.HEIGHT;
import static dev.phalanx.samples.migration.old.OldGame.WIDTH;
import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import dev.phalanx.artemis.ArtemisBridge;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.samples.migration.bridge.Mirrors;
import dev.phalanx.samples.migration.moved.Movement;
import dev.phalanx.samples.migration.old.Components.Body;
import dev.phalanx.samples.migration.old.Components.Motion;
import dev.phalanx.samples.migration.old.Components.Position;
import dev.phalanx.samples.migration.old.OldGame;
import dev.phalanx.samples.migration.old.Session;
import dev.phalanx.spatial.Transform;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays the game twice with the same input: all in Artemis, and with its movement in Phalanx. */
class MovementTest {
    private static final Sprite ANY = Sprite.of("any");

    /** The system as it was before it moved. */
    @All({Position.class, Motion.class, Body.class})
    static final class MovementSystem extends IteratingSystem {
        private ComponentMapper<Position> positions;
        private ComponentMapper<Motion> motions;
        private ComponentMapper<Body> bodies;
        private int wrapsAcross;
        private int wrapsDown;

        @Override
        protected void process(int id) {
            Position position = positions.get(id);
            Motion motion = motions.get(id);
            float radius = bodies.get(id).kind.radius;
            position.x += motion.x * world.delta;
            position.y += motion.y * world.delta;
            position.angle += motion.spin * world.delta;
            if (position.x < -radius || position.x > WIDTH + radius) {
                position.x -= Math.signum(position.x) * (WIDTH + 2 * radius);
                wrapsAcross++;
            }
            if (position.y < -radius || position.y > HEIGHT + radius) {
                position.y -= Math.signum(position.y) * (HEIGHT + 2 * radius);
                wrapsDown++;
            }
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void theMovedSystemGivesTheBitsOfItsOriginalInEveryStep(long seed) {
        Session before = new Session();
        Session after = new Session();
        MovementSystem original = new MovementSystem();
        com.artemis.World unmoved =
                new com.artemis.World(OldGame.configure(before, 20, seed).setSystem(original));
        World world = new World();
        ArtemisBridge bridge =
                Mirrors.install(world, new com.artemis.World(OldGame.configure(after, 20, seed)), body -> ANY);
        world.addSystem(Phase.FIXED, context -> new Movement(context, WIDTH, HEIGHT));
        Random player = new Random(seed);

        for (int step = 0; step < 1500; step++) {
            if (step % 20 == 0) {
                int wish = player.nextInt(12);
                for (Session session : List.of(before, after)) {
                    session.startWanted = step == 20 || step == 400;
                    session.turn = wish % 3 - 1;
                    session.thrust = wish % 2 == 0;
                    session.fire = wish > 2;
                }
            }
            unmoved.setDelta(1 / 60f);
            unmoved.process();
            world.step();

            IntBag ids = unmoved.getAspectSubscriptionManager()
                    .get(com.artemis.Aspect.all(Position.class))
                    .getEntities();
            assertThat(world.query(Aspect.all(Transform.class)).count()).isEqualTo(ids.size());
            for (int i = 0; i < ids.size(); i++) {
                Position old = unmoved.getMapper(Position.class).get(ids.get(i));
                assertThat(world.get(bridge.entityOf(ids.get(i)), Transform.class))
                        .as("entity %d in step %d", ids.get(i), step)
                        .isEqualTo(Transform.at(old.x, old.y).withRotation(old.angle));
            }
        }

        assertThat(after).usingRecursiveComparison().isEqualTo(before);
        assertThat(after.score).isPositive();
        assertThat(original.wrapsAcross).isPositive();
        assertThat(original.wrapsDown).isPositive();
    }
}
