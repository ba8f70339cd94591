package dev.phalanx.samples.migration.moved;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.spatial.Transform;

/**
 * Moves and turns everything, and brings what has left the field back on the other side. It was the Artemis game's
 * {@code MovementSystem}, which {@code MovementTest} keeps, and gives the same bits.
 */
public final class Movement implements EntitySystem {
    /** In units and radians a second. */
    public record Velocity(float x, float y, float spin) {}

    /** How far beyond the edge an entity must be to be out of sight. */
    public record Size(float radius) {}

    private final Mapper<Transform> transforms;
    private final Mapper<Velocity> velocities;
    private final Mapper<Size> sizes;
    private final Query moving;
    private final float width;
    private final float height;

    /** Declares what the system touches, where Artemis would inject it. */
    public Movement(SystemContext context, float width, float height) {
        transforms = context.write(Transform.class);
        velocities = context.read(Velocity.class);
        sizes = context.read(Size.class);
        moving = context.query(Aspect.all(Transform.class, Velocity.class, Size.class));
        this.width = width;
        this.height = height;
    }

    @Override
    public void update(float delta) {
        moving.forEach(row -> {
            Transform place = transforms.get(row);
            Velocity velocity = velocities.get(row);
            float radius = sizes.get(row).radius();
            float x = wrap(place.x() + velocity.x() * delta, width, radius);
            float y = wrap(place.y() + velocity.y() * delta, height, radius);
            transforms.set(row, place.withPosition(x, y).withRotation(place.rotation() + velocity.spin() * delta));
        });
    }

    private static float wrap(float value, float side, float radius) {
        if (value < -radius) {
            return value + (side + 2 * radius);
        }
        return value > side + radius ? value - (side + 2 * radius) : value;
    }
}
