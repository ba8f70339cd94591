package dev.phalanx.ecs.internal.change;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.type.ClassCopy;
import dev.phalanx.ecs.internal.type.ClassValues;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.function.LongConsumer;

/**
 * Gives the members of one of a watch's sets to a game's action. Each class of action that meets a large set gets its
 * own copy of {@link SpecialisedSetWalk}, into which HotSpot can inline it.
 */
abstract class SetWalk {
    private static final int LARGE_SET = 512;

    private static final ClassValue<SetWalk> BY_ACTION =
            ClassValues.of(action -> (SetWalk) ClassCopy.of(MethodHandles.lookup(), SpecialisedSetWalk.class, List.of())
                    .newInstance());

    static SetWalk of(LongConsumer action, int members) {
        return members < LARGE_SET ? SpecialisedSetWalk.SHARED : BY_ACTION.get(action.getClass());
    }

    /** Visits the first ids of an array, other than the {@link ChangeSets#VACANT} ones. */
    abstract void visitListed(long[] ids, int count, LongConsumer action);

    /** Visits the entities in some slots. The bits and the array are both counted from {@code firstSlot}. */
    abstract void visitSlots(BitColumn slots, int firstSlot, int[] negatedGenerations, LongConsumer action);
}
