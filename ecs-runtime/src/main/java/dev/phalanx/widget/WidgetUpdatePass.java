package dev.phalanx.widget;

import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Decides who updates in a tick, and updates them. */
final class WidgetUpdatePass {
    /** After being passed over this often, a widget goes ahead of every priority. */
    private static final int MAX_TICKS_PASSED_OVER = 30;

    /** Frames are floats, so a sum of them may fall short of a time by this share of it. */
    private static final double TOLERANCE = 2.5e-7;

    record Budget(int count, long nanos, @Nullable LongSupplier clock) {}

    Budget budget = new Budget(Integer.MAX_VALUE, 0, null);
    LongPredicate visibility = entity -> true;

    private final WidgetContext context;
    private final List<WidgetNode<?, ?>> due = new ArrayList<>();
    private final List<WidgetNode<?, ?>> deferred = new ArrayList<>();
    private final Queue<WidgetNode<?, ?>> deferredQueue = new PriorityQueue<>(WidgetUpdatePass::compareDeferred);

    WidgetUpdatePass(WidgetContext context) {
        this.context = context;
    }

    /** Asks each active widget. */
    void plan() {
        due.clear();
        deferred.clear();
        List<WidgetNode<?, ?>> nodes = context.tree.ticking();
        for (int i = 0; i < nodes.size(); i++) {
            WidgetNode<?, ?> node = nodes.get(i);
            if (!node.isTicking()) {
                continue;
            }
            boolean urgent = node.events != null && node.events.isUrgent();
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
    private Due ask(WidgetNode<?, ?> node) {
        try {
            Due answer = node.shouldUpdate();
            if (answer.kind == Due.Kind.AT) {
                return context.now >= answer.value * (1 - TOLERANCE) ? Due.NOW : Due.SKIP;
            }
            if (answer.kind == Due.Kind.ON_SCREEN) {
                return node.isGone() || visibility.test(node.entity) ? Due.NOW : Due.priority(0);
            }
            return answer;
        } catch (Throwable e) {
            context.failures.add(node, "in shouldUpdate", e);
            return Due.SKIP;
        }
    }

    private void runDeferred(Budget limit) {
        deferredQueue.clear();
        // Equal widgets that all had their turn are in order as they stand.
        boolean inOrder = true;
        for (int i = 0; i < deferred.size(); i++) {
            WidgetNode<?, ?> node = deferred.get(i);
            node.ticksPassedOver++;
            inOrder = inOrder && (i == 0 || compareDeferred(deferred.get(i - 1), node) < 0);
        }
        for (int i = 0; !inOrder && i < deferred.size(); i++) {
            deferredQueue.add(deferred.get(i));
        }
        LongSupplier clock = limit.clock();
        long start = clock == null ? 0 : clock.getAsLong();
        int done = 0;
        for (int i = 0; i < deferred.size(); i++) {
            WidgetNode<?, ?> node = inOrder ? deferred.get(i) : deferredQueue.remove();
            if (node.isTicking()) {
                update(node);
                if (++done >= limit.count() || (clock != null && clock.getAsLong() - start >= limit.nanos())) {
                    break;
                }
            }
        }
        deferredQueue.clear();
    }

    private void update(WidgetNode<?, ?> node) {
        node.ticksPassedOver = 0;
        if (node.events != null) {
            deliver(node, node.events);
        }
        try {
            if (node.isTicking()) {
                node.update(context.now);
            }
        } catch (Throwable e) {
            context.failures.add(node, "in update", e);
        }
    }

    private void deliver(WidgetNode<?, ?> node, WidgetEventQueue mailbox) {
        while (node.isTicking()) {
            Object event = mailbox.poll(context.intakes);
            if (event == null) {
                return;
            }
            try {
                node.widget.onEvent(event);
            } catch (Throwable e) {
                context.failures.add(node, "in onEvent", e);
            }
        }
    }

    /** The present tick is already counted as passed over. */
    private static int compareDeferred(WidgetNode<?, ?> a, WidgetNode<?, ?> b) {
        boolean overdue = a.ticksPassedOver > MAX_TICKS_PASSED_OVER || b.ticksPassedOver > MAX_TICKS_PASSED_OVER;
        if (!overdue && a.priority != b.priority) {
            return Integer.compare(b.priority, a.priority);
        }
        if (a.ticksPassedOver != b.ticksPassedOver) {
            return Integer.compare(b.ticksPassedOver, a.ticksPassedOver);
        }
        return a.priority != b.priority ? Integer.compare(b.priority, a.priority) : Integer.compare(a.rank, b.rank);
    }
}
