package dev.phalanx.save.internal.file;

import java.lang.ref.WeakReference;
import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.EnumMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Hands the columns that one load has read its file into to the next load. Clearing fresh memory costs about as much as
 * reading a file. The columns are held weakly in between, so a game that loads seldom keeps none.
 */
public final class ColumnRecycler {
    private static final int FEWEST_ROWS = 256;

    private final AtomicReference<@Nullable WeakReference<Loan>> returned = new AtomicReference<>();

    /** Any thread may call this. Of loads that run together, only one gets the old columns. */
    public Loan borrow() {
        WeakReference<Loan> last = returned.getAndSet(null);
        return new Loan(last == null ? null : last.get());
    }

    /** Nothing may refer to the loan's columns any longer. */
    public void giveBack(Loan loan) {
        loan.spare.clear();
        returned.set(new WeakReference<>(loan));
    }

    /** The columns of one load. */
    public static final class Loan {
        private final Map<StoredKind, Queue<Object>> spare;
        private final Map<StoredKind, Queue<Object>> taken = new EnumMap<>(StoredKind.class);

        private Loan(@Nullable Loan last) {
            spare = last == null ? new EnumMap<>(StoredKind.class) : last.taken;
        }

        /** A loan with no old columns, for a caller that keeps what it reads. */
        public static Loan fresh() {
            return new Loan(null);
        }

        /** A column of at least so many rows, with any contents. Like files ask in a like order. */
        Object take(StoredKind kind, int rows) {
            if (rows < FEWEST_ROWS) {
                return Array.newInstance(kind.element, rows);
            }
            Queue<Object> ofKind = spare.get(kind);
            Object old = ofKind == null ? null : ofKind.poll();
            Object column = old != null && Array.getLength(old) >= rows ? old : Array.newInstance(kind.element, rows);
            taken.computeIfAbsent(kind, none -> new ArrayDeque<>()).add(column);
            return column;
        }
    }
}
