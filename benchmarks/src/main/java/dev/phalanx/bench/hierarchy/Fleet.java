package dev.phalanx.bench.hierarchy;

import dev.phalanx.bench.common.Motion;
import dev.phalanx.spatial.Transform;
import java.util.SplittableRandom;

/** Trees of a hull, a turret and two barrels, with parents before their children. The hulls drive and turn. */
final class Fleet {
    static final int NO_PARENT = -1;

    private static final int TREE = 4;
    private static final float FULL_TURN = (float) (2 * Math.PI);

    final Transform[] transforms;

    /** Only a hull that moves has one. */
    final Drive[] drives;

    record Drive(float vx, float vy, float spin) {}

    /** One hull in so many moves. */
    Fleet(int entities, int hullsPerMover) {
        transforms = new Transform[entities];
        drives = new Drive[entities];
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < entities; i++) {
            float reach = parentOf(i) == NO_PARENT ? 5000 : 20;
            transforms[i] = Transform.at(random.nextFloat(reach), random.nextFloat(reach))
                    .withRotation(random.nextFloat(FULL_TURN))
                    .withScale(random.nextFloat(0.5f, 2));
            Drive drive = new Drive(random.nextFloat(-60, 60), random.nextFloat(-60, 60), random.nextFloat(0.1f, 2));
            if (i % (TREE * hullsPerMover) == 0) {
                drives[i] = drive;
            }
        }
    }

    static int parentOf(int number) {
        int place = number % TREE;
        return place == 0 ? NO_PARENT : number - place + (place == 1 ? 0 : 1);
    }

    static float moved(float place, float speed) {
        return place + speed * Motion.DELTA;
    }

    static float turned(float angle, float spin) {
        float next = moved(angle, spin);
        return next >= FULL_TURN ? next - FULL_TURN : next;
    }

    int size() {
        return transforms.length;
    }
}
