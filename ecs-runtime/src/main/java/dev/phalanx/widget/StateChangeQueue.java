package dev.phalanx.widget;

import java.util.ArrayDeque;
import java.util.Deque;

/** What has been given to {@link Updater#send} and not yet applied. */
final class StateChangeQueue {
    private record Change(WidgetNode<?, ?> owner, Runnable task) {}

    private final Deque<Change> changes = new ArrayDeque<>();

    /** Systems that run together may each send. */
    synchronized void add(WidgetNode<?, ?> owner, Runnable task) {
        changes.add(new Change(owner, task));
    }

    /** What the changes themselves send waits for the next call. */
    void apply(WidgetFailures failures) {
        for (int left = changes.size(); left > 0; left--) {
            Change change = changes.removeFirst();
            if (!change.owner().isGone()) {
                failures.attempt(change.owner(), "in a change sent to it", change.task());
            }
        }
    }
}
