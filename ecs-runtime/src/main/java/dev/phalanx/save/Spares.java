package dev.phalanx.save;

import java.lang.ref.WeakReference;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The long arrays of an earlier load, for the next: new ones take longer to clear than to fill. They are held weakly
 * between loads, so they cost a game no memory that garbage would not.
 */
final class Spares {
    private static final int SHORTEST_KEPT = 256;
    private static final AtomicReference<@Nullable WeakReference<Spares>> IDLE = new AtomicReference<>();

    /** In the order that they were asked for, since one game's saves are much alike. */
    private final List<Object> arrays = new ArrayList<>();

    private int next;

    /** Runs a task that lets go of all the arrays that it takes. A task that runs meanwhile gets others. */
    static <T> T lendTo(Function<Spares, T> task) {
        WeakReference<Spares> idle = IDLE.getAndSet(null);
        Spares found = idle == null ? null : idle.get();
        Spares spares = found != null ? found : new Spares();
        try {
            return task.apply(spares);
        } finally {
            spares.arrays.subList(spares.next, spares.arrays.size()).clear();
            spares.next = 0;
            IDLE.set(new WeakReference<>(spares));
        }
    }

    /** An array of this length or more, with any contents. */
    Object take(Class<?> element, int length) {
        if (length < SHORTEST_KEPT) {
            return Array.newInstance(element, length);
        }
        if (next == arrays.size()) {
            arrays.add(Array.newInstance(element, length));
        } else if (arrays.get(next).getClass() != element.arrayType() || Array.getLength(arrays.get(next)) < length) {
            arrays.set(next, Array.newInstance(element, length));
        }
        return arrays.get(next++);
    }
}
