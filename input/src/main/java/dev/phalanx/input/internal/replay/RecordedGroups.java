package dev.phalanx.input.internal.replay;

import dev.phalanx.input.internal.binding.ActionValues;
import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.Long2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Who reads what at one point of a recording: a receiver is in at most one numbered group, and a group may have
 * values. A recording holds only the changes to that. To apply or undo one costs as much as the change is large.
 */
public final class RecordedGroups {
    /** Where a receiver is that is in no group. */
    static final int NO_GROUP = 0;

    private final Long2IntMap groupOf = new Long2IntOpenHashMap();
    private final Int2ObjectMap<ActionValues> valuesByGroup = new Int2ObjectLinkedOpenHashMap<>();

    /** The opposites of the changes so far, but for the empty ones. */
    private final ArrayDeque<Change> undoStack = new ArrayDeque<>();

    /** By group. It is kept only once it has been asked for, which a plain replay never does. */
    private @Nullable Int2ObjectMap<Members> members;

    /** Receivers that read the same. No part is ever changed. */
    @SuppressWarnings("ArrayRecordComponent") // it is never compared
    record GroupValues(int group, long[] entities, ActionValues values) {}

    record Move(long entity, int group) {}

    /** With null, the group's receivers are as those in no group. */
    record Assignment(int group, @Nullable ActionValues values) {}

    /** Of two entries for one receiver or group, the later counts. */
    public record Change(List<Move> moves, List<Assignment> assignments) {
        public static final Change NONE = new Change(List.of(), List.of());

        static Change of(List<Move> moves, List<Assignment> assignments) {
            return moves.isEmpty() && assignments.isEmpty()
                    ? NONE
                    : new Change(List.copyOf(moves), List.copyOf(assignments));
        }

        boolean isEmpty() {
            return moves.isEmpty() && assignments.isEmpty();
        }
    }

    private static final class Members {
        final LongSet ids = new LongLinkedOpenHashSet(1);

        /** An array that is known to hold just these ids, which spares comparing them in every step. */
        long @Nullable [] listed;
    }

    @Nullable
    ActionValues valuesOf(long entity) {
        return valuesByGroup.get(groupOf.get(entity));
    }

    /** The receivers that are in a group, by rising id. */
    long[] entities() {
        long[] entities = groupOf.keySet().toLongArray();
        Arrays.sort(entities);
        return entities;
    }

    /** The groups that have both receivers and values. */
    public List<GroupValues> groupValues() {
        List<GroupValues> targets = new ArrayList<>();
        for (Int2ObjectMap.Entry<ActionValues> entry : valuesByGroup.int2ObjectEntrySet()) {
            Members group = members().get(entry.getIntKey());
            if (group != null) {
                group.listed = group.listed == null ? group.ids.toLongArray() : group.listed;
                targets.add(new GroupValues(entry.getIntKey(), group.listed, entry.getValue()));
            }
        }
        return targets;
    }

    /**
     * Leaves just these entries, which share no group or receiver, and returns what that took. Other groups lose their
     * values but keep their receivers, for the next press.
     */
    Change changeTo(List<GroupValues> targets) {
        Long2IntMap destinations = new Long2IntLinkedOpenHashMap(0);
        List<Assignment> assignments = new ArrayList<>();
        IntSet kept = new IntOpenHashSet(targets.size());
        for (GroupValues target : targets) {
            kept.add(target.group());
            findMoves(target, destinations);
            ActionValues old = valuesByGroup.get(target.group());
            if (old == null || !old.readsAs(target.values())) {
                assignments.add(new Assignment(target.group(), target.values()));
            }
        }
        for (int group : valuesByGroup.keySet().toIntArray()) {
            if (!kept.contains(group)) {
                assignments.add(new Assignment(group, null));
            }
        }
        List<Move> moves = new ArrayList<>();
        destinations.forEach((entity, group) -> moves.add(new Move(entity, group)));
        Change change = Change.of(moves, assignments);
        apply(change);
        for (GroupValues target : targets) {
            Objects.requireNonNull(members().get(target.group())).listed = target.entities();
        }
        return change;
    }

    void apply(Change change) {
        if (change.isEmpty()) {
            return;
        }
        Move[] moves = new Move[change.moves().size()];
        for (int i = 0; i < moves.length; i++) {
            moves[moves.length - 1 - i] = move(change.moves().get(i));
        }
        Assignment[] assignments = new Assignment[change.assignments().size()];
        for (int i = 0; i < assignments.length; i++) {
            assignments[assignments.length - 1 - i] =
                    assign(change.assignments().get(i));
        }
        undoStack.push(new Change(List.of(moves), List.of(assignments)));
    }

    /** Takes back the last change that still stands, which must be this one. */
    void undo(Change last) {
        if (!last.isEmpty()) {
            Change inverse = undoStack.pop();
            inverse.moves().forEach(this::move);
            inverse.assignments().forEach(this::assign);
        }
    }

    private void findMoves(GroupValues target, Long2IntMap destinations) {
        Members present = members().get(target.group());
        if (present != null && present.listed == target.entities()) {
            return;
        }
        int staying = 0;
        for (long entity : target.entities()) {
            if (groupOf.get(entity) == target.group()) {
                staying++;
            } else {
                destinations.put(entity, target.group());
            }
        }
        if (present != null && staying < present.ids.size()) {
            LongSet wanted = new LongOpenHashSet(target.entities());
            for (long entity : present.ids.toLongArray()) {
                if (!wanted.contains(entity) && !destinations.containsKey(entity)) {
                    destinations.put(entity, NO_GROUP);
                }
            }
        }
    }

    /** Returns the way back. */
    private Move move(Move move) {
        long entity = move.entity();
        int from = move.group() == NO_GROUP ? groupOf.remove(entity) : groupOf.put(entity, move.group());
        if (members != null) {
            leave(from, entity);
            join(move.group(), entity);
        }
        return new Move(entity, from);
    }

    private Int2ObjectMap<Members> members() {
        Int2ObjectMap<Members> known = members;
        if (known == null) {
            known = new Int2ObjectOpenHashMap<>();
            members = known;
            for (long entity : entities()) {
                join(groupOf.get(entity), entity);
            }
        }
        return known;
    }

    private void join(int group, long entity) {
        if (group != NO_GROUP) {
            Members joined = members().computeIfAbsent(group, (int number) -> new Members());
            joined.ids.add(entity);
            joined.listed = null;
        }
    }

    private void leave(int group, long entity) {
        Members left = members().get(group);
        if (left != null) {
            left.ids.remove(entity);
            left.listed = null;
            if (left.ids.isEmpty()) {
                members().remove(group);
            }
        }
    }

    /** Returns the way back. */
    private Assignment assign(Assignment assignment) {
        int group = assignment.group();
        ActionValues values = assignment.values();
        return new Assignment(group, values == null ? valuesByGroup.remove(group) : valuesByGroup.put(group, values));
    }
}
