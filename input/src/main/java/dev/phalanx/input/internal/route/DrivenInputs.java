package dev.phalanx.input.internal.route;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import dev.phalanx.input.internal.binding.ActionValues;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.ArrayDeque;
import java.util.function.BiConsumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** The receivers whose steps read given values in place of the devices. */
public final class DrivenInputs {
    /** More steps than any rollback goes back. */
    private static final int REMEMBERED = 1024;

    private final World world;
    private final Long2ObjectMap<Driven> byEntity = new Long2ObjectOpenHashMap<>();
    private final ObjectArrayList<Driven> all = new ObjectArrayList<>();

    private record StepValues(long step, ActionValues value) {}

    private static final class Driven {
        final long entity;

        /** The last changes of its holds and axes, so that they can be rewound with the world. */
        final ArrayDeque<StepValues> past = new ArrayDeque<>();

        /** What this step reads; null until the first step. */
        @Nullable
        ActionValues present;

        @Nullable
        ActionValues next;

        boolean ending;

        /** It ends with no release. Until the next step a recording may still ask what it read. */
        boolean forgotten;

        Driven(long entity) {
            this.entity = entity;
        }

        void give(long step, ActionValues value) {
            if (!past.isEmpty() && past.getLast().step() == step) {
                past.removeLast();
            }
            ActionValues still = value.withoutEdges();
            if (past.isEmpty() || !past.getLast().value().readsAs(still)) {
                past.add(new StepValues(step, still));
            }
            if (past.size() > REMEMBERED) {
                past.removeFirst();
            }
            present = value;
        }
    }

    public DrivenInputs(World world) {
        this.world = world;
    }

    boolean isDriven(long entity) {
        Driven driven = byEntity.get(entity);
        return driven != null && !driven.ending;
    }

    /** What the step reads, or null if it reads the devices. */
    public @Nullable ActionValues valuesOf(long entity) {
        Driven driven = all.isEmpty() ? null : byEntity.get(entity);
        return driven == null ? null : driven.present;
    }

    /** Counts at once in a step, and otherwise from the next. */
    public void drive(long entity, ActionValues value) {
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

    public boolean undrive(long entity) {
        boolean was = isDriven(entity);
        if (was) {
            Driven driven = byEntity.get(entity);
            driven.ending = true;
            driven.next = null;
        }
        return was;
    }

    /** Ends the driving of these entities, with no release. */
    public void forget(LongPredicate entities) {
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
     * Begins a step. A recorded one takes no value from between steps. {@code handBack} is called for each receiver
     * that reads the devices again, with its last value.
     */
    public void advance(boolean rerun, boolean recorded, BiConsumer<Long, ActionValues> handBack) {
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
            ActionValues unset = recorded ? null : ActionValues.EMPTY;
            driven.present =
                    driven.past.isEmpty() ? unset : driven.past.getLast().value();
            if (!rerun && !recorded && driven.next != null) {
                driven.give(step, driven.next);
                driven.next = null;
            }
        }
        all.size(kept);
    }

    /** What each driven receiver reads in this step. */
    public void forEach(BiConsumer<Long, ActionValues> action) {
        for (Driven driven : all) {
            if (driven.present != null) {
                action.accept(driven.entity, driven.present);
            }
        }
    }
}
