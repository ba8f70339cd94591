package dev.phalanx.ecs.internal.change;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;

/** Remembers, by a small number, which watches a table or a component concerns. */
final class LogIndex<T> {
    private final List<WatchLog> all;
    private final BiPredicate<WatchLog, T> concerns;
    private WatchLog[][] byNumber = new WatchLog[0][];

    LogIndex(List<WatchLog> all, BiPredicate<WatchLog, T> concerns) {
        this.all = all;
        this.concerns = concerns;
    }

    WatchLog[] get(int number, T subject) {
        WatchLog[] logs = number < byNumber.length ? byNumber[number] : null;
        return logs != null ? logs : compute(number, subject);
    }

    void invalidate() {
        Arrays.fill(byNumber, null);
    }

    private WatchLog[] compute(int number, T subject) {
        if (number >= byNumber.length) {
            byNumber = Arrays.copyOf(byNumber, number * 2 + 1);
        }
        byNumber[number] =
                all.stream().filter(log -> concerns.test(log, subject)).toArray(WatchLog[]::new);
        return byNumber[number];
    }
}
