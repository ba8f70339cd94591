package dev.phalanx.bench.cliffs;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Motion;
import java.util.List;

/** One contestant's world, in which ten different loops, short and long, each run five times a frame. */
public interface Particles {
    int COPIES = 5;
    float WIDTH = 1280;
    float HEIGHT = 720;
    float GRAVITY = 90;
    float DRAG = 0.999f;
    float EASE = 0.05f;

    /** In seconds. */
    record Life(float age, float span) {}

    record Look(float red, float green, float blue, float alpha) {}

    /** The state that all contestants must agree on. */
    record Particle(Motion motion, Life life, Look look) {
        static Particle of(Motion motion) {
            return new Particle(motion, new Life(0, 1 + motion.x() / WIDTH), new Look(1, 1, 1, 1));
        }
    }

    void frame();

    /** In the order of spawning. */
    List<Particle> particles();

    static float wrapped(float x) {
        return x < 0 ? x + WIDTH : x > WIDTH ? x - WIDTH : x;
    }

    /** What the way to the centre is multiplied by to give a particle's change of velocity. */
    static float pull(float dx, float dy) {
        return 1 / (float) Math.sqrt(dx * dx + dy * dy + 1);
    }

    static float eased(float value, float wanted) {
        return value + (wanted - value) * EASE;
    }

    static Particles of(Contestant contestant, int entities) {
        List<Particle> start =
                Motion.seeded(entities).stream().map(Particle::of).toList();
        return switch (contestant) {
            case PHALANX -> new PhalanxParticles(start, false);
            case PHALANX_WATCH_READ -> new PhalanxParticles(start, true);
            case BARE -> new BareParticles(start);
            case ARTEMIS -> new ArtemisParticles(start);
            default -> throw contestant.notIn("cliffs");
        };
    }
}
