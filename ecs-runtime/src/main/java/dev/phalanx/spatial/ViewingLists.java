package dev.phalanx.spatial;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The lists that read their results straight from a grid's points. Each gets a copy of its own before those change, so
 * a search need not copy its hits.
 */
final class ViewingLists {
    /** A grid that is never rebuilt must not keep every list that was made for one search. */
    private static final int MOST = 32;

    private final Points points;
    private final @Nullable Neighbours[] lists = new Neighbours[MOST];
    private volatile int count;

    ViewingLists(Points points) {
        this.points = points;
    }

    /** Comes before a search. Returns whether the list may go on reading the points, or must copy its results. */
    @SuppressWarnings("ReferenceEquality")
    boolean admit(Neighbours list) {
        if (list.source == points) {
            return true;
        }
        list.turnTo(points);
        return contains(list) || (count < MOST && add(list));
    }

    /** Comes before the points change. */
    void releaseAll() {
        for (int i = 0; i < count; i++) {
            Neighbours list = lists[i];
            if (list != null) {
                list.copyResultsFrom(points);
            }
        }
        Arrays.fill(lists, 0, count, null);
        count = 0;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean contains(Neighbours list) {
        for (int i = 0, end = count; i < end; i++) {
            if (lists[i] == list) {
                return true;
            }
        }
        return false;
    }

    private synchronized boolean add(Neighbours list) {
        int index = count;
        if (index == MOST) {
            return false;
        }
        lists[index] = list;
        count = index + 1;
        return true;
    }
}
