package dev.phalanx.bench.ordinary.common;

import com.artemis.Component;
import dev.phalanx.ecs.EntityId;
import dev.phalanx.ecs.World;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Links entities to others by id. The first tenth are the targets, and each of the rest points at a random one. Every
 * twentieth target is destroyed before the first step, and its id is kept by those who point at it.
 */
public final class Targets {
    public record Target(@EntityId long entity) {}

    public static final class TargetComponent extends Component {
        public int entity;
    }

    /** The bare form of ids: for each pointing entity a slot and a generation, and each slot's present generation. */
    public static final class Slots {
        public final int[] slot;
        public final int[] generation;
        public final int[] generationOfSlot;

        private Slots(int[] slot, int targets) {
            this.slot = slot;
            generation = new int[slot.length];
            generationOfSlot = new int[targets];
        }
    }

    private Targets() {}

    public static boolean isTarget(int number, int count) {
        return number < targets(count);
    }

    public static void link(World world, long[] ids) {
        int first = targets(ids.length);
        int[] picks = picks(ids.length);
        for (int i = 0; i < picks.length; i++) {
            world.set(ids[first + i], new Target(ids[picks[i]]));
        }
        dead(first).forEach(number -> world.destroy(ids[number]));
    }

    /** Nothing is spawned later, so no id is used again, and a mapper gives null for a dead target. */
    public static void link(com.artemis.World world, int count) {
        int first = targets(count);
        int[] picks = picks(count);
        for (int i = 0; i < picks.length; i++) {
            world.getMapper(TargetComponent.class).create(first + i).entity = picks[i];
        }
        dead(first).forEach(world::delete);
    }

    public static Slots link(Columns targets, Columns others) {
        Slots slots = new Slots(picks(targets.size + others.size), targets.size);
        dead(targets.size).forEach(slot -> {
            slots.generationOfSlot[slot]++;
            targets.destroy(slot);
        });
        return slots;
    }

    private static int targets(int count) {
        return Math.max(1, count / 10);
    }

    private static int[] picks(int count) {
        return new SplittableRandom(1)
                .ints(count - targets(count), 0, targets(count))
                .toArray();
    }

    private static IntStream dead(int targets) {
        return IntStream.range(0, targets).filter(number -> number % 20 == 1);
    }
}
