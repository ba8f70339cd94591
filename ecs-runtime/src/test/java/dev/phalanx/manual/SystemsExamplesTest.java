package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Commands;
import dev.phalanx.ecs.Each;
import dev.phalanx.ecs.EntityId;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Outbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Resource;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.SystemHandle;
import dev.phalanx.ecs.World;
import dev.phalanx.spatial.Transform;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The examples of {@code docs/systems.md}. */
class SystemsExamplesTest {

    record Health(int points) {}

    record Died(long entity) {}

    record Score(int kills) {}

    record Poisoned() {}

    record Smoke() {}

    record Velocity(float x, float y) {}

    record Frozen() {}

    record Target(@EntityId long entity) {}

    static final class Poison implements EntitySystem {
        private final IntField points;
        private final Query poisoned;
        private final Outbox<Died> deaths;
        private final Commands commands;

        Poison(SystemContext context) {
            points = context.write(Health.class).intField(Health::points);
            poisoned = context.query(Aspect.all(Health.class, Poisoned.class));
            deaths = context.outbox(Died.class);
            commands = context.commands();
        }

        @Override
        public void update(float delta) {
            poisoned.forEach(row -> {
                points.add(row, -1);
                if (points.get(row) <= 0) {
                    deaths.send(new Died(row.entity()));
                    commands.destroy(row.entity());
                }
            });
        }
    }

    @Test
    void aSystemInOneStatement() {
        World world = World.builder().fixedStep(0.5f).build();
        long free = world.spawn(Transform.at(1, 1), new Velocity(2, 4));
        long frozen = world.spawn(Transform.at(1, 1), new Velocity(2, 4), new Frozen());

        world.addSystem(
                Phase.FIXED,
                "move",
                Each.update((Transform at, Velocity v, float delta) -> at.movedBy(v.x() * delta, v.y() * delta))
                        .where(Aspect.all().exclude(Frozen.class)));
        world.step();

        assertThat(world.get(free, Transform.class)).isEqualTo(Transform.at(2, 3));
        assertThat(world.get(frozen, Transform.class)).isEqualTo(Transform.at(1, 1));
    }

    @Test
    void anExclusiveSystemMayEditAndRunsAloneUnderItsOwnName() {
        World world = new World();
        world.addSystem(Phase.FIXED, context -> delta -> {});
        SystemHandle smoking = world.addExclusiveSystem(Phase.FIXED, delta -> world.spawn(new Smoke()));
        world.addSystem(Phase.FIXED, context -> delta -> {});
        world.step();

        assertThat(world.query(Aspect.all(Smoke.class)).count()).isOne();
        assertThat(world.schedule().groups(Phase.FIXED)).hasSize(3);
        assertThat(smoking.name()).isEqualTo("(a lambda in SystemsExamplesTest)");
    }

    @Test
    void aSystemAndItsEvents() {
        World world = new World();
        world.setResource(new Score(0));
        world.spawn(new Health(2), new Poisoned());
        world.addSystem(Phase.UPDATE, context -> {
            Inbox<Died> deaths = context.inbox(Died.class);
            Resource<Score> score = context.writeResource(Score.class);
            return delta -> score.set(new Score(score.get().kills() + deaths.size()));
        });

        world.addSystem(Phase.FIXED, Poison::new).every(0.5f);
        world.update(1 / 60f);

        IntStream.range(0, 58).forEach(frame -> world.update(1 / 60f));
        assertThat(world.size()).isEqualTo(1);
        world.update(1 / 60f);
        assertThat(world.size()).isZero();
        assertThat(world.resource(Score.class).kills()).isEqualTo(1);
    }

    @Test
    void commands() {
        World world = new World();
        long ship = world.spawn();
        Commands commands = world.commands();
        long missile = commands.spawn(new Health(1));
        commands.setParent(commands.spawnLocal(new Smoke()), missile);
        commands.set(ship, new Target(missile)); // record Target(@EntityId long entity)

        world.step();
        assertThat(world.children(world.get(ship, Target.class).entity())).hasSize(1);
    }
}
