package dev.phalanx.widget;

import java.util.ArrayDeque;
import java.util.Deque;

/** What has been given to {@link Updater#send} and not yet applied. */
final class SentChanges {
    private record Change(Node<?, ?> owner, Runnable task) {}

    private final Deque<Change> changes = new ArrayDeque<>();

    /** Systems that run together may each send. */
    synchronized void add(Node<?, ?> owner, Runnable task) {
        changes.add(new Change(owner, task));
    }

    /** What the changes themselves send waits for the next call. */
    void apply(Faults faults) {
        for (int left = changes.size(); left > 0; left--) {
            Change change = changes.removeFirst();
            if (!change.owner().isGone()) {
                faults.attempt(change.owner(), "in a change sent to it", change.task());
            }
        }
    }
}
