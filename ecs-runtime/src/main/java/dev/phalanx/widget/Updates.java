package dev.phalanx.widget;

import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Decides who updates in a tick, and updates them. */
final class Updates {
    /** After being passed over this often, a widget goes ahead of every priority. */
    private static final int PATIENCE = 30;

    /** Frames are floats, so a sum of them may fall short of a time by this share of it. */
    private static final double TOLERANCE = 2.5e-7;

    record Budget(int count, long nanos, @Nullable LongSupplier clock) {}

    Budget budget = new Budget(Integer.MAX_VALUE, 0, null);
    LongPredicate visibility = entity -> true;

    private final Host host;
    private final List<Node<?, ?>> due = new ArrayList<>();
    private final List<Node<?, ?>> deferred = new ArrayList<>();
    private final Queue<Node<?, ?>> turns = new PriorityQueue<>(Updates::compareTurns);

    Updates(Host host) {
        this.host = host;
    }

    /** Asks each active widget. */
    void plan() {
        due.clear();
        deferred.clear();
        List<Node<?, ?>> nodes = host.tree.ticking();
        for (int i = 0; i < nodes.size(); i++) {
            Node<?, ?> node = nodes.get(i);
            if (!node.isTicking()) {
                continue;
            }
            boolean urgent = node.mailbox != null && node.mailbox.isUrgent();
            Due answer = ask(node);
            if (urgent || answer.kind == Due.Kind.NOW) {
                due.add(node);
            } else if (answer.kind == Due.Kind.PRIORITY) {
                node.priority = (int) answer.value;
                node.rank = i;
                deferred.add(node);
            }
        }
    }

    void run() {
        for (int i = 0; i < due.size(); i++) {
            update(due.get(i));
        }
        if (!deferred.isEmpty()) {
            runDeferred(budget);
        }
    }

    /** Gives NOW, SKIP or a priority. */
    private Due ask(Node<?, ?> node) {
        try {
            Due answer = node.shouldUpdate();
            if (answer.kind == Due.Kind.AT) {
                return host.now >= answer.value * (1 - TOLERANCE) ? Due.NOW : Due.SKIP;
            }
            if (answer.kind == Due.Kind.ON_SCREEN) {
                return node.isGone() || visibility.test(node.entity) ? Due.NOW : Due.priority(0);
            }
            return answer;
        } catch (Throwable e) {
            host.faults.add(node, "in shouldUpdate", e);
            return Due.SKIP;
        }
    }

    private void runDeferred(Budget limit) {
        turns.clear();
        for (int i = 0; i < deferred.size(); i++) {
            Node<?, ?> node = deferred.get(i);
            node.ticksPassedOver++;
            turns.add(node);
        }
        LongSupplier clock = limit.clock();
        long start = clock == null ? 0 : clock.getAsLong();
        int done = 0;
        for (Node<?, ?> node = turns.poll(); node != null; node = turns.poll()) {
            if (node.isTicking()) {
                update(node);
                if (++done >= limit.count() || (clock != null && clock.getAsLong() - start >= limit.nanos())) {
                    break;
                }
            }
        }
        turns.clear();
    }

    private void update(Node<?, ?> node) {
        node.ticksPassedOver = 0;
        if (node.mailbox != null) {
            deliver(node, node.mailbox);
        }
        try {
            if (node.isTicking()) {
                node.update(host.now);
            }
        } catch (Throwable e) {
            host.faults.add(node, "in update", e);
        }
    }

    private void deliver(Node<?, ?> node, Mailbox mailbox) {
        while (node.isTicking()) {
            Object event = mailbox.poll(host.intakes);
            if (event == null) {
                return;
            }
            try {
                node.widget.onEvent(event);
            } catch (Throwable e) {
                host.faults.add(node, "in onEvent", e);
            }
        }
    }

    /** The present tick is already counted as passed over. */
    private static int compareTurns(Node<?, ?> a, Node<?, ?> b) {
        boolean overdue = a.ticksPassedOver > PATIENCE || b.ticksPassedOver > PATIENCE;
        if (!overdue && a.priority != b.priority) {
            return Integer.compare(b.priority, a.priority);
        }
        if (a.ticksPassedOver != b.ticksPassedOver) {
            return Integer.compare(b.ticksPassedOver, a.ticksPassedOver);
        }
        return a.priority != b.priority ? Integer.compare(b.priority, a.priority) : Integer.compare(a.rank, b.rank);
    }
}
