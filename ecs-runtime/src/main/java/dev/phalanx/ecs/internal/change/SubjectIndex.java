package dev.phalanx.ecs.internal.change;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.BiPredicate;

/** Remembers, by a small number, which watches or hooks a table or a component concerns. */
public final class SubjectIndex<T, S> {
    private final Collection<T> all;
    private final T[] none;
    private final BiPredicate<T, S> concerns;
    private Object[][] byNumber = new Object[0][];
    private boolean filled;

    public SubjectIndex(Collection<T> all, T[] none, BiPredicate<T, S> concerns) {
        this.all = all;
        this.none = none;
        this.concerns = concerns;
    }

    @SuppressWarnings("unchecked") // all have the type of none
    public T[] get(int number, S subject) {
        Object[] known = number < byNumber.length ? byNumber[number] : null;
        return (T[]) (known != null ? known : compute(number, subject));
    }

    public void invalidate() {
        if (filled) {
            Arrays.fill(byNumber, null);
            filled = false;
        }
    }

    private Object[] compute(int number, S subject) {
        if (number >= byNumber.length) {
            byNumber = Arrays.copyOf(byNumber, number * 2 + 1);
        }
        List<T> found = new ArrayList<>();
        for (T item : all) {
            if (concerns.test(item, subject)) {
                found.add(item);
            }
        }
        byNumber[number] = found.toArray(none);
        filled = true;
        return byNumber[number];
    }
}
