package dev.phalanx.input;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** The receivers whose steps read given values in place of the devices. */
final class Drivers {
    /** More steps than any rollback goes back. */
    private static final int REMEMBERED = 1024;

    private final World world;
    private final Long2ObjectMap<Driven> byEntity = new Long2ObjectOpenHashMap<>();
    private final List<Driven> all = new ArrayList<>();

    private record Given(long step, Readout value) {}

    private static final class Driven {
        final long entity;

        /** The last changes of its holds and axes, so that they can be rewound with the world. */
        final ArrayDeque<Given> past = new ArrayDeque<>();

        /** What this step reads; null until the first step. */
        @Nullable
        Readout present;

        @Nullable
        Readout next;

        boolean ending;

        /** It ends with no release. Until the next step a recording may still ask what it read. */
        boolean forgotten;

        Driven(long entity) {
            this.entity = entity;
        }

        void give(long step, Readout value) {
            if (!past.isEmpty() && past.getLast().step() == step) {
                past.removeLast();
            }
            Readout still = value.withoutEdges();
            if (past.isEmpty() || !past.getLast().value().readsAs(still)) {
                past.add(new Given(step, still));
            }
            if (past.size() > REMEMBERED) {
                past.removeFirst();
            }
            present = value;
        }
    }

    Drivers(World world) {
        this.world = world;
    }

    boolean isDriven(long entity) {
        Driven driven = byEntity.get(entity);
        return driven != null && !driven.ending;
    }

    /** What the step reads, or null if it reads the devices. */
    @Nullable
    Readout readoutOf(long entity) {
        Driven driven = all.isEmpty() ? null : byEntity.get(entity);
        return driven == null ? null : driven.present;
    }

    /** Counts at once in a step, and otherwise from the next. */
    void drive(long entity, Readout value) {
        Driven driven = byEntity.get(entity);
        if (driven == null) {
            driven = new Driven(entity);
            byEntity.put(entity, driven);
            all.add(driven);
        }
        driven.ending = false;
        driven.forgotten = false;
        if (world.time().phase() == Phase.FIXED) {
            driven.give(world.time().stepCount(), value);
        } else {
            driven.next = value;
        }
    }

    boolean undrive(long entity) {
        boolean was = isDriven(entity);
        if (was) {
            Driven driven = byEntity.get(entity);
            driven.ending = true;
            driven.next = null;
        }
        return was;
    }

    /** Ends the driving of these entities, with no release. */
    void forget(LongPredicate entities) {
        for (int i = 0; i < all.size(); i++) {
            Driven driven = all.get(i);
            if (entities.test(driven.entity)) {
                undrive(driven.entity);
                driven.forgotten = true;
                driven.past.clear();
            }
        }
    }

    /**
     * Begins a step. A recorded one takes no value from between steps. {@code handBack} is told of each receiver that
     * reads the devices again, with its last value.
     */
    void advance(boolean rerun, boolean recorded, BiConsumer<Long, Readout> handBack) {
        long step = world.time().stepCount();
        int kept = 0;
        for (int i = 0; i < all.size(); i++) {
            Driven driven = all.get(i);
            if (driven.forgotten || (!rerun && (driven.ending || !world.isAlive(driven.entity)))) {
                byEntity.remove(driven.entity);
                if (driven.present != null && !driven.forgotten) {
                    handBack.accept(driven.entity, driven.present);
                }
                continue;
            }
            all.set(kept++, driven);
            while (!driven.past.isEmpty() && driven.past.getLast().step() >= step) {
                driven.past.removeLast();
            }
            Readout unset = recorded ? null : Readout.EMPTY;
            driven.present =
                    driven.past.isEmpty() ? unset : driven.past.getLast().value();
            if (!rerun && !recorded && driven.next != null) {
                driven.give(step, driven.next);
                driven.next = null;
            }
        }
        while (all.size() > kept) {
            all.remove(all.size() - 1);
        }
    }

    /** What each driven receiver reads in this step. */
    void forEach(BiConsumer<Long, Readout> action) {
        for (Driven driven : all) {
            if (driven.present != null) {
                action.accept(driven.entity, driven.present);
            }
        }
    }
}
