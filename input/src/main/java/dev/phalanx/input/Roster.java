package dev.phalanx.input;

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
 * Who reads what at one point of a recording: a receiver is in at most one numbered group, and a group may have a
 * readout. A recording holds only the changes to that. To apply or undo one costs as much as the change is large.
 */
final class Roster {
    /** Where a receiver is that is in no group. */
    static final int NO_GROUP = 0;

    private final Long2IntMap groupOf = new Long2IntOpenHashMap();
    private final Int2ObjectMap<Readout> readouts = new Int2ObjectLinkedOpenHashMap<>();

    /** The opposites of the changes so far, but for the empty ones. */
    private final ArrayDeque<Change> opposites = new ArrayDeque<>();

    /** By group. It is kept only once it has been asked for, which a plain replay never does. */
    private @Nullable Int2ObjectMap<Members> members;

    /** Receivers that read the same. No part is ever changed. */
    @SuppressWarnings("ArrayRecordComponent") // it is never compared
    record Reading(int group, long[] entities, Readout readout) {}

    record Move(long entity, int group) {}

    /** With null, the group's receivers are as those in no group. */
    record Assignment(int group, @Nullable Readout readout) {}

    /** Of two entries for one receiver or group, the later counts. */
    record Change(List<Move> moves, List<Assignment> assignments) {
        static final Change NONE = new Change(List.of(), List.of());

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
    Readout readoutOf(long entity) {
        return readouts.get(groupOf.get(entity));
    }

    /** The receivers that are in a group, by rising id. */
    long[] entities() {
        long[] entities = groupOf.keySet().toLongArray();
        Arrays.sort(entities);
        return entities;
    }

    /** The groups that have both receivers and a readout. */
    List<Reading> readings() {
        List<Reading> readings = new ArrayList<>();
        for (Int2ObjectMap.Entry<Readout> entry : readouts.int2ObjectEntrySet()) {
            Members group = members().get(entry.getIntKey());
            if (group != null) {
                group.listed = group.listed == null ? group.ids.toLongArray() : group.listed;
                readings.add(new Reading(entry.getIntKey(), group.listed, entry.getValue()));
            }
        }
        return readings;
    }

    /**
     * Leaves just these readings, which share no group or receiver, and returns what that took. Other groups lose their
     * readouts but keep their receivers, for the next press.
     */
    Change changeTo(List<Reading> readings) {
        Long2IntMap destinations = new Long2IntLinkedOpenHashMap(0);
        List<Assignment> assignments = new ArrayList<>();
        IntSet kept = new IntOpenHashSet(readings.size());
        for (Reading reading : readings) {
            kept.add(reading.group());
            findMoves(reading, destinations);
            Readout old = readouts.get(reading.group());
            if (old == null || !old.readsAs(reading.readout())) {
                assignments.add(new Assignment(reading.group(), reading.readout()));
            }
        }
        for (int group : readouts.keySet().toIntArray()) {
            if (!kept.contains(group)) {
                assignments.add(new Assignment(group, null));
            }
        }
        List<Move> moves = new ArrayList<>();
        destinations.forEach((entity, group) -> moves.add(new Move(entity, group)));
        Change change = Change.of(moves, assignments);
        apply(change);
        for (Reading reading : readings) {
            Objects.requireNonNull(members().get(reading.group())).listed = reading.entities();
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
        opposites.push(new Change(List.of(moves), List.of(assignments)));
    }

    /** Takes back the last change that still stands, which must be this one. */
    void undo(Change last) {
        if (!last.isEmpty()) {
            Change opposite = opposites.pop();
            opposite.moves().forEach(this::move);
            opposite.assignments().forEach(this::assign);
        }
    }

    private void findMoves(Reading reading, Long2IntMap destinations) {
        Members present = members().get(reading.group());
        if (present != null && present.listed == reading.entities()) {
            return;
        }
        int staying = 0;
        for (long entity : reading.entities()) {
            if (groupOf.get(entity) == reading.group()) {
                staying++;
            } else {
                destinations.put(entity, reading.group());
            }
        }
        if (present != null && staying < present.ids.size()) {
            LongSet wanted = new LongOpenHashSet(reading.entities());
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
        Readout readout = assignment.readout();
        return new Assignment(group, readout == null ? readouts.remove(group) : readouts.put(group, readout));
    }
}
