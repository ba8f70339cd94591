package dev.phalanx.bench.branchy;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.bench.common.PhalanxParts.Position;
import dev.phalanx.bench.common.PhalanxParts.Velocity;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Five field handles over a query that excludes a tag, in one {@code forEach} or on the rows of chunks. */
final class PhalanxBouncing implements Bouncing {
    private static final String FROZEN = "frozen";

    record Age(float seconds) {}

    private final World world = PhalanxParts.warmedWorld();
    private final long[] ids;

    PhalanxBouncing(List<Motion> start, Contestant form) {
        ids = start.stream()
                .mapToLong(motion -> world.spawn(
                        new Position(motion.x(), motion.y()), new Velocity(motion.vx(), motion.vy()), new Age(0)))
                .toArray();
        IntStream.range(0, ids.length).filter(Bouncing::isFrozen).forEach(number -> world.addTag(ids[number], FROZEN));
        world.addSystem(Phase.FIXED, context -> bounce(context, form));
    }

    @Override
    public void pass() {
        world.step();
    }

    @Override
    public List<Ball> balls() {
        return Arrays.stream(ids)
                .mapToObj(id -> {
                    Position position = world.get(id, Position.class);
                    Velocity velocity = world.get(id, Velocity.class);
                    Age age = world.get(id, Age.class);
                    return new Ball(position.x(), position.y(), velocity.x(), velocity.y(), age.seconds());
                })
                .toList();
    }

    private static EntitySystem bounce(SystemContext context, Contestant form) {
        FloatField x = context.write(Position.class).floatField(Position::x);
        FloatField y = context.write(Position.class).floatField(Position::y);
        FloatField vx = context.write(Velocity.class).floatField(Velocity::x);
        FloatField vy = context.write(Velocity.class).floatField(Velocity::y);
        FloatField age = context.write(Age.class).floatField(Age::seconds);
        Query query = context.query(
                Aspect.all(Position.class, Velocity.class, Age.class).withoutTag(FROZEN));
        // The body stands twice because where it stands is what is measured.
        if (form == Contestant.PHALANX_CHUNKS) {
            return delta -> query.forEachChunk(chunk -> {
                for (Row row : chunk) {
                    float speedX = vx.get(row);
                    float speedY = vy.get(row);
                    float newX = x.get(row) + speedX * delta;
                    float newY = y.get(row) + speedY * delta;
                    if (newX < 0 || newX > WIDTH) {
                        newX = newX < 0 ? 0 : WIDTH;
                        vx.set(row, -speedX);
                    }
                    if (newY < 0 || newY > HEIGHT) {
                        newY = newY < 0 ? 0 : HEIGHT;
                        vy.set(row, -speedY);
                    }
                    x.set(row, newX);
                    y.set(row, newY);
                    age.add(row, delta);
                }
            });
        }
        return delta -> query.forEach(row -> {
            float speedX = vx.get(row);
            float speedY = vy.get(row);
            float newX = x.get(row) + speedX * delta;
            float newY = y.get(row) + speedY * delta;
            if (newX < 0 || newX > WIDTH) {
                newX = newX < 0 ? 0 : WIDTH;
                vx.set(row, -speedX);
            }
            if (newY < 0 || newY > HEIGHT) {
                newY = newY < 0 ? 0 : HEIGHT;
                vy.set(row, -speedY);
            }
            x.set(row, newX);
            y.set(row, newY);
            age.add(row, delta);
        });
    }
}
