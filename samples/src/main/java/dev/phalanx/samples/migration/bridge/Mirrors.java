package dev.phalanx.samples.migration.bridge;

import dev.phalanx.artemis.ArtemisBridge;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import dev.phalanx.render.view.Interpolation;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.samples.migration.moved.Movement.Size;
import dev.phalanx.samples.migration.moved.Movement.Velocity;
import dev.phalanx.samples.migration.old.Components.Body;
import dev.phalanx.samples.migration.old.Components.Motion;
import dev.phalanx.samples.migration.old.Components.Position;
import dev.phalanx.spatial.Transform;
import java.util.function.Function;

/** What crosses between the two worlds. */
public final class Mirrors {
    /** A wrap to the other side is a jump, and must not be smoothed. */
    private static final Interpolation SMOOTH = Interpolation.interpolate().withSnapDistance(100);

    private Mirrors() {}

    /** Runs the Artemis world in each fixed step, in place of the old game's own loop. */
    public static ArtemisBridge install(World world, com.artemis.World artemis, Function<Body, Sprite> looks) {
        return ArtemisBridge.install(world, artemis, Phase.FIXED)
                // These three are all that it takes to be drawn.
                .fromArtemis(Position.class, Transform.class, Mirrors::transformOf)
                .fromArtemis(Body.class, Sprite.class, looks)
                .fromArtemis(Motion.class, Interpolation.class, old -> SMOOTH)
                // The moved system also reads these two,
                .fromArtemis(Motion.class, Velocity.class, old -> new Velocity(old.x, old.y, old.spin))
                .fromArtemis(Body.class, Size.class, old -> new Size(old.kind.radius))
                // and the old systems need what it writes.
                .toArtemis(Transform.class, Position.class, (now, old) -> old.set(now.x(), now.y(), now.rotation()));
    }

    private static Transform transformOf(Position old) {
        return Transform.at(old.x, old.y).withRotation(old.angle);
    }
}
