package dev.phalanx.ecs.internal.change;

import java.util.Arrays;
import java.util.Collection;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;

/** Remembers, by a small number, which watches or hooks a table or a component concerns. */
public final class SubjectIndex<T, S> {
    private final Collection<T> all;
    private final IntFunction<T[]> newArray;
    private final BiPredicate<T, S> concerns;
    private Object[][] byNumber = new Object[0][];
    private boolean filled;

    public SubjectIndex(Collection<T> all, IntFunction<T[]> newArray, BiPredicate<T, S> concerns) {
        this.all = all;
        this.newArray = newArray;
        this.concerns = concerns;
    }

    @SuppressWarnings("unchecked") // all were made by newArray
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
        byNumber[number] =
                all.stream().filter(item -> concerns.test(item, subject)).toArray(newArray);
        filled = true;
        return byNumber[number];
    }
}
