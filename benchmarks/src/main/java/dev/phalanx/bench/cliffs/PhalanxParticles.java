package dev.phalanx.bench.cliffs;

import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.bench.common.PhalanxParts.Position;
import dev.phalanx.bench.common.PhalanxParts.Velocity;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Five twins of the ten systems. A watch may follow the position and the velocity, which thirty of them write. */
final class PhalanxParticles implements Particles {
    final World world = PhalanxParts.warmedWorld();

    /** The sum of the ids that were read from the watch. */
    long idsRead;

    private final long[] ids;

    @SuppressWarnings("unchecked")
    PhalanxParticles(List<Particle> start, boolean watched) {
        ids = start.stream().mapToLong(this::spawn).toArray();
        for (int copy = 0; copy < COPIES; copy++) {
            ((Consumer<World>) Twin.of(PhalanxSystems.class)).accept(world);
        }
        if (watched) {
            world.addSystem(Phase.FIXED, context -> {
                Watch watch = context.watch(Aspect.all(Position.class)).changesOf(Position.class, Velocity.class);
                return delta -> watch.changed().forEach(entity -> idsRead += entity);
            });
        }
    }

    @Override
    public void frame() {
        world.step();
    }

    @Override
    public List<Particle> particles() {
        return Arrays.stream(ids)
                .mapToObj(id -> new Particle(
                        PhalanxParts.motion(world, id), world.get(id, Life.class), world.get(id, Look.class)))
                .toList();
    }

    private long spawn(Particle particle) {
        Motion motion = particle.motion();
        return world.spawn(
                new Position(motion.x(), motion.y()),
                new Velocity(motion.vx(), motion.vy()),
                particle.life(),
                particle.look());
    }
}
