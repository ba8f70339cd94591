package dev.phalanx.widget;

import org.jspecify.annotations.Nullable;

/**
 * The game's hold on a tree of widgets. Its changes apply when the next tick begins, and any system may make them. Once
 * the tree has unmounted they do nothing.
 *
 * @param <P> the top widget's props
 */
public final class Root<P extends @Nullable Object> {
    final WidgetNode<P, ?> node;

    /** Whether it is listed for the next intake. */
    boolean changed;

    private final WidgetContext context;
    private P props;
    private boolean active = true;
    private boolean leaving;
    private boolean propsGiven = true;

    Root(WidgetContext context, WidgetNode<P, ?> node, P props) {
        this.context = context;
        this.node = node;
        this.props = props;
    }

    /**
     * Gives the top widget new props. It renders if they differ from what it last rendered, even in the same object.
     */
    public void setProps(P newProps) {
        props = newProps;
        propsGiven = true;
        context.roots.noteChange(this);
    }

    /** With false, detaches the tree and keeps its state, as {@link Output.Child#active} does. */
    public void setActive(boolean value) {
        active = value;
        context.roots.noteChange(this);
    }

    /** Unmounts the tree and destroys its entities. */
    public void unmount() {
        leaving = true;
        context.roots.noteChange(this);
    }

    /** True until the tree unmounts, which it also does when its entity is destroyed. */
    public boolean isMounted() {
        return !node.isGone();
    }

    /** The top widget's local entity. Given a parent, the tree moves, sleeps and dies with that. */
    public long entity() {
        return node.entity;
    }

    void applyChanges() {
        changed = false;
        if (node.isGone()) {
            return;
        }
        if (leaving) {
            context.tree.unmount(node);
            return;
        }
        if (propsGiven) {
            propsGiven = false;
            node.setProps(props);
        }
        context.markDirty(node);
        context.activation.declare(node, active);
    }
}
