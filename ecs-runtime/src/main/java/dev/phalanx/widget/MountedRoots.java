package dev.phalanx.widget;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The tops of the trees, in the order mounted. Those that need something are listed apart, so that a change to one
 * costs the same however many there are. Systems that run together may each add to those lists.
 */
final class MountedRoots {
    static final Comparator<WidgetNode<?, ?>> AS_MOUNTED = Comparator.comparingLong(node -> node.rootNumber);
    private static final Comparator<Root<?>> ROOTS_AS_MOUNTED = Comparator.comparing(root -> root.node, AS_MOUNTED);

    private final List<WidgetNode<?, ?>> admitted = new ArrayList<>();
    private final List<Root<?>> changed = new ArrayList<>();
    private final List<Root<?>> changing = new ArrayList<>();
    private final List<WidgetNode<?, ?>> marked = new ArrayList<>();
    private long lastMounted;
    private long lastAdmitted;
    private boolean anyGone;

    /** Those that an intake has seen. Some may have gone since. */
    List<WidgetNode<?, ?>> admitted() {
        return admitted;
    }

    boolean isAdmitted(WidgetNode<?, ?> top) {
        return top.rootNumber <= lastAdmitted;
    }

    void add(Root<?> root) {
        root.node.rootNumber = ++lastMounted;
        noteChange(root);
    }

    void noteGone() {
        anyGone = true;
    }

    synchronized void noteChange(Root<?> root) {
        if (!root.changed && !root.node.isGone()) {
            root.changed = true;
            changed.add(root);
        }
    }

    synchronized void noteMarked(WidgetNode<?, ?> top) {
        marked.add(top);
    }

    /** Moves those that the render pass must visit into an empty list. */
    void takeMarked(List<WidgetNode<?, ?>> into) {
        move(marked, into, AS_MOUNTED);
    }

    void applyChanges(WidgetContext context) {
        move(changed, changing, ROOTS_AS_MOUNTED);
        for (int i = 0; i < changing.size(); i++) {
            Root<?> root = changing.get(i);
            boolean fresh = !isAdmitted(root.node);
            if (fresh) {
                lastAdmitted = root.node.rootNumber;
                admitted.add(root.node);
            }
            root.applyChanges();
            if (fresh) {
                root.node.runConstructorTasks(context);
            }
        }
        changing.clear();
        if (anyGone) {
            anyGone = false;
            admitted.removeIf(WidgetNode::isGone);
        }
    }

    /** Moves all of one list into an empty one, and sorts them. */
    static <T> void move(List<T> from, List<T> into, Comparator<? super T> order) {
        for (int i = 0; i < from.size(); i++) {
            into.add(from.get(i));
        }
        from.clear();
        if (into.size() > 1) {
            into.sort(order);
        }
    }
}
