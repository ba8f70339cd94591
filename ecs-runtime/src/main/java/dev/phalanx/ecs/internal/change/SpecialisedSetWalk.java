package dev.phalanx.ecs.internal.change;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.index.Ids;
import java.util.function.LongConsumer;

/** The pattern of which a class of action gets its own copy. */
final class SpecialisedSetWalk extends SetWalk {
    static final SetWalk SHARED = new SpecialisedSetWalk();

    @Override
    void visitListed(long[] ids, int count, LongConsumer action) {
        for (int i = 0; i < count; i++) {
            if (ids[i] != ChangeSets.VACANT) {
                action.accept(ids[i]);
            }
        }
    }

    @Override
    void visitSlots(BitColumn slots, int firstSlot, int[] negatedGenerations, LongConsumer action) {
        for (int word = slots.nextWord(0); word >= 0; word = slots.nextWord(word + 1)) {
            long rest = slots.word(word);
            if (rest == -1) {
                // HotSpot unrolls only a counted loop.
                for (int index = word << 6, end = index + Long.SIZE; index < end; index++) {
                    action.accept(Ids.of(-negatedGenerations[index], firstSlot + index));
                }
                continue;
            }
            for (; rest != 0; rest &= rest - 1) {
                int index = word << 6 | Long.numberOfTrailingZeros(rest);
                action.accept(Ids.of(-negatedGenerations[index], firstSlot + index));
            }
        }
    }
}
