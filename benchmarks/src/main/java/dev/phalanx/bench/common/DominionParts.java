package dev.phalanx.bench.common;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.engine.EntityRepository;
import dev.dominion.ecs.engine.system.ClassIndex;
import dev.dominion.ecs.engine.system.Config;
import dev.dominion.ecs.engine.system.Logging;
import java.util.ArrayList;
import java.util.List;

/** Dominion's components. */
public final class DominionParts {
    public static final class Position {
        public float x;
        public float y;

        public Position(float x, float y) {
            this.x = x;
            this.y = y;
        }
    }

    public static final class Velocity {
        public float x;
        public float y;

        public Velocity(float x, float y) {
            this.x = x;
            this.y = y;
        }
    }

    static {
        System.setProperty("dominion.show-banner", "false");
    }

    private DominionParts() {}

    public static Dominion create() {
        return Dominion.create();
    }

    /**
     * The smallest class index that tells these types apart. Dominion knows a class by a few bits of its identity hash,
     * and takes two that share them for one.
     */
    public static int classIndexBitsFor(List<? extends Class<?>> types) {
        for (int bits = ClassIndex.MIN_HASH_BIT; bits <= ClassIndex.MAX_HASH_BIT; bits++) {
            try (ClassIndex index = new ClassIndex(bits, true, Logging.Context.STRESS_TEST)) {
                if (types.stream().map(index::getIndexOrAddClass).distinct().count() == types.size()) {
                    return bits;
                }
            }
        }
        throw new IllegalStateException("Dominion cannot tell these types apart in this JVM: " + types);
    }

    /** A world with sizes of its own. It bypasses the factory, which fails after 1,023 worlds in one JVM. */
    public static Dominion create(int classIndexBits, int chunkBits) {
        return new EntityRepository(
                "sized", classIndexBits, chunkBits, Config.DEFAULT_SYSTEM_TIMEOUT_SECONDS, Logging.Context.STRESS_TEST);
    }

    public static Entity spawn(Dominion dominion, Motion motion) {
        return dominion.createEntity(new Position(motion.x(), motion.y()), new Velocity(motion.vx(), motion.vy()));
    }

    public static List<Pose> poses(Dominion dominion) {
        return dominion.findCompositionsWith(PeerPose.class).stream()
                .map(PeerPose::toPose)
                .toList();
    }

    public static List<Motion> motions(Dominion dominion) {
        List<Motion> motions = new ArrayList<>();
        for (var found : dominion.findEntitiesWith(Position.class, Velocity.class)) {
            motions.add(new Motion(found.comp1().x, found.comp1().y, found.comp2().x, found.comp2().y));
        }
        return motions;
    }
}
