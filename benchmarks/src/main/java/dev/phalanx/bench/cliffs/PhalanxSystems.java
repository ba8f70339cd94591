package dev.phalanx.bench.cliffs;

import dev.phalanx.bench.cliffs.Particles.Life;
import dev.phalanx.bench.cliffs.Particles.Look;
import dev.phalanx.bench.common.PhalanxParts.Position;
import dev.phalanx.bench.common.PhalanxParts.Velocity;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Ten systems, each one {@code forEach}, with from one to twelve uses of field handles or with whole records. */
public final class PhalanxSystems implements Consumer<World> {
    @Override
    public void accept(World world) {
        List<Function<SystemContext, EntitySystem>> systems = List.of(
                PhalanxSystems::fall,
                PhalanxSystems::attract,
                PhalanxSystems::drag,
                PhalanxSystems::move,
                PhalanxSystems::wrap,
                PhalanxSystems::land,
                PhalanxSystems::age,
                PhalanxSystems::renew,
                PhalanxSystems::fade,
                PhalanxSystems::tint);
        systems.forEach(system -> world.addSystem(Phase.FIXED, system));
    }

    private static EntitySystem fall(SystemContext context) {
        FloatField vy = context.write(Velocity.class).floatField(Velocity::y);
        Query query = context.query(Aspect.all(Velocity.class));
        return delta -> query.forEach(row -> vy.add(row, Particles.GRAVITY * delta));
    }

    private static EntitySystem attract(SystemContext context) {
        FloatField x = context.read(Position.class).floatField(Position::x);
        FloatField y = context.read(Position.class).floatField(Position::y);
        FloatField vx = context.write(Velocity.class).floatField(Velocity::x);
        FloatField vy = context.write(Velocity.class).floatField(Velocity::y);
        Query query = context.query(Aspect.all(Position.class, Velocity.class));
        return delta -> query.forEach(row -> {
            float dx = Particles.WIDTH / 2 - x.get(row);
            float dy = Particles.HEIGHT / 2 - y.get(row);
            float pull = Particles.pull(dx, dy);
            vx.add(row, dx * pull);
            vy.add(row, dy * pull);
        });
    }

    private static EntitySystem drag(SystemContext context) {
        Mapper<Velocity> velocities = context.write(Velocity.class);
        Query query = context.query(Aspect.all(Velocity.class));
        return delta -> query.forEach(row -> {
            Velocity old = velocities.get(row);
            velocities.set(row, new Velocity(old.x() * Particles.DRAG, old.y() * Particles.DRAG));
        });
    }

    private static EntitySystem move(SystemContext context) {
        FloatField x = context.write(Position.class).floatField(Position::x);
        FloatField y = context.write(Position.class).floatField(Position::y);
        FloatField vx = context.read(Velocity.class).floatField(Velocity::x);
        FloatField vy = context.read(Velocity.class).floatField(Velocity::y);
        Query query = context.query(Aspect.all(Position.class, Velocity.class));
        return delta -> query.forEach(row -> {
            x.add(row, vx.get(row) * delta);
            y.add(row, vy.get(row) * delta);
        });
    }

    private static EntitySystem wrap(SystemContext context) {
        FloatField x = context.write(Position.class).floatField(Position::x);
        Query query = context.query(Aspect.all(Position.class));
        return delta -> query.forEach(row -> x.set(row, Particles.wrapped(x.get(row))));
    }

    private static EntitySystem land(SystemContext context) {
        FloatField y = context.write(Position.class).floatField(Position::y);
        FloatField vy = context.write(Velocity.class).floatField(Velocity::y);
        Query query = context.query(Aspect.all(Position.class, Velocity.class));
        return delta -> query.forEach(row -> {
            if (y.get(row) > Particles.HEIGHT) {
                y.set(row, 0);
                vy.set(row, -vy.get(row));
            }
        });
    }

    private static EntitySystem age(SystemContext context) {
        FloatField age = context.write(Life.class).floatField(Life::age);
        Query query = context.query(Aspect.all(Life.class));
        return delta -> query.forEach(row -> age.add(row, delta));
    }

    private static EntitySystem renew(SystemContext context) {
        Mapper<Life> lives = context.write(Life.class);
        Query query = context.query(Aspect.all(Life.class));
        return delta -> query.forEach(row -> {
            Life life = lives.get(row);
            if (life.age() > life.span()) {
                lives.set(row, new Life(0, life.span()));
            }
        });
    }

    private static EntitySystem fade(SystemContext context) {
        FloatField age = context.read(Life.class).floatField(Life::age);
        FloatField span = context.read(Life.class).floatField(Life::span);
        FloatField alpha = context.write(Look.class).floatField(Look::alpha);
        Query query = context.query(Aspect.all(Life.class, Look.class));
        return delta -> query.forEach(row -> alpha.set(row, 1 - age.get(row) / span.get(row)));
    }

    private static EntitySystem tint(SystemContext context) {
        FloatField x = context.read(Position.class).floatField(Position::x);
        FloatField y = context.read(Position.class).floatField(Position::y);
        FloatField vx = context.read(Velocity.class).floatField(Velocity::x);
        FloatField vy = context.read(Velocity.class).floatField(Velocity::y);
        FloatField age = context.read(Life.class).floatField(Life::age);
        FloatField red = context.write(Look.class).floatField(Look::red);
        FloatField green = context.write(Look.class).floatField(Look::green);
        FloatField blue = context.write(Look.class).floatField(Look::blue);
        FloatField alpha = context.write(Look.class).floatField(Look::alpha);
        Query query = context.query(Aspect.all(Position.class, Velocity.class, Life.class, Look.class));
        return delta -> query.forEach(row -> {
            red.set(row, Particles.eased(red.get(row), x.get(row) + y.get(row)));
            green.set(row, Particles.eased(green.get(row), vx.get(row) + vy.get(row)));
            blue.set(row, Particles.eased(blue.get(row), age.get(row) + alpha.get(row)));
        });
    }
}
