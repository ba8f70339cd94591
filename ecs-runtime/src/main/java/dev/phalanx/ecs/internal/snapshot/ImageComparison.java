package dev.phalanx.ecs.internal.snapshot;

import static dev.phalanx.ecs.internal.snapshot.ChecksumTerms.Presence.ABSENT;

import dev.phalanx.ecs.internal.store.MessageText;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds where two images differ. Only the entities whose shares of the checksum differ are looked at closely. */
public final class ImageComparison {
    static final int LONGEST_TEXT = 200;

    /** Takes a difference. The entity is 0 for what belongs to the whole world. */
    @FunctionalInterface
    public interface Report {
        void add(long entity, String field, String first, String second);
    }

    private final Report report;
    private int room;

    private ImageComparison(Report report, int limit) {
        this.report = report;
        room = limit;
    }

    /** Reports at most so many differences: entities by slot, then resources and the rest. */
    public static void compare(WorldImage a, WorldImage b, int limit, Report report) {
        int slots = Math.max(a.slots.used(), b.slots.used());
        long[] sharesOfA = new long[slots];
        long[] sharesOfB = new long[slots];
        if (new Checksum(a).compute(sharesOfA) == new Checksum(b).compute(sharesOfB)) {
            return;
        }
        ImageComparison comparison = new ImageComparison(report, limit);
        ChecksumTerms first = new ChecksumTerms(a);
        ChecksumTerms second = new ChecksumTerms(b);
        for (int slot = 0; slot < slots && comparison.room > 0; slot++) {
            long inA = a.entityIn(slot);
            long inB = b.entityIn(slot);
            if (inA != inB) {
                comparison.addLife(inA, true);
                comparison.addLife(inB, false);
            } else if (sharesOfA[slot] != sharesOfB[slot]) {
                comparison.compare(inA, first.ofEntity(inA), second.ofEntity(inA));
            }
        }
        comparison.compare(0, first.ofWorld(), second.ofWorld());
    }

    private void addLife(long entity, boolean inFirst) {
        if (entity != 0) {
            add(entity, "alive", inFirst, !inFirst);
        }
    }

    private void compare(long entity, List<ChecksumTerm> first, List<ChecksumTerm> second) {
        Map<String, ChecksumTerm> others = byName(second);
        Set<String> lacking = new HashSet<>();
        byName(first).forEach((name, term) -> {
            ChecksumTerm other = others.remove(name);
            if (other == null) {
                addUnlessOwnerLacks(lacking, entity, term, true);
            } else if (other.hash() != term.hash()) {
                add(entity, term.name(), term.value(), other.value());
            }
        });
        others.values().forEach(term -> addUnlessOwnerLacks(lacking, entity, term, false));
    }

    /** A missing component is one difference, and not one more for each field. */
    private void addUnlessOwnerLacks(Set<String> lacking, long entity, ChecksumTerm term, boolean inFirst) {
        int dot = term.name().indexOf('.');
        if (dot < 0 || !lacking.contains(term.name().substring(0, dot))) {
            lacking.add(term.name());
            add(entity, term.name(), inFirst ? term.value() : ABSENT, inFirst ? ABSENT : term.value());
        }
    }

    private void add(long entity, String field, @Nullable Object first, @Nullable Object second) {
        if (room > 0) {
            room--;
            report.add(entity, field, text(first), text(second));
        }
    }

    /** Two types may have one simple name. */
    private static Map<String, ChecksumTerm> byName(List<ChecksumTerm> terms) {
        Map<String, ChecksumTerm> byName = new LinkedHashMap<>();
        for (ChecksumTerm term : terms) {
            String key = term.name();
            while (byName.putIfAbsent(key, term) != null) {
                key += "'";
            }
        }
        return byName;
    }

    private static String text(@Nullable Object value) {
        String wrapped = Arrays.deepToString(new Object[] {value});
        String full = wrapped.substring(1, wrapped.length() - 1);
        String cut = full.length() > LONGEST_TEXT ? full.substring(0, LONGEST_TEXT) + "..." : full;
        return value instanceof String ? MessageText.quoted(cut) : MessageText.oneLine(cut);
    }
}
