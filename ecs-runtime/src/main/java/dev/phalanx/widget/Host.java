package dev.phalanx.widget;

import dev.phalanx.ecs.TypeRules;
import dev.phalanx.ecs.World;
import dev.phalanx.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the widgets of one scene and the steps of a tick share. */
final class Host {
    final Widgets widgets;
    final Scene scene;
    final World world;
    final TypeRules rules;
    final Faults faults = new Faults();
    final SentChanges sent = new SentChanges();
    final Roots roots = new Roots();
    final Subscriptions subscriptions;
    final Tree tree;
    final Activity activity;

    /** Real time, in seconds. */
    double now;

    long intakes;
    boolean ticking;

    @Nullable
    Node<?, ?> rendering;

    private final List<Node<?, ?>> heldOver = new ArrayList<>();

    Host(Widgets widgets, Scene scene) {
        this.widgets = widgets;
        this.scene = scene;
        world = scene.world();
        rules = world.extensions().data().typeRules();
        subscriptions = new Subscriptions(this);
        tree = new Tree(this);
        activity = new Activity(this);
    }

    void requireOutsideRender(String call) {
        if (rendering != null) {
            throw new IllegalStateException(call + " cannot be called in the render of " + rendering
                    + ", which must be pure; call it in update, onEvent, onMount or onUpdated");
        }
    }

    void requireSerial(String call) {
        if (world.extensions().inParallelWork()) {
            throw new IllegalStateException(
                    call + " cannot be called on a widget in parallel work; post an event, and do it in onEvent");
        }
    }

    /** Has the next render pass look at a widget. Flags are only ever raised here, so systems may do it together. */
    void mark(Node<?, ?> node) {
        if (node.isGone()) {
            return;
        }
        if (rendering != null) {
            markNextTick(node);
            return;
        }
        node.dirty = true;
        for (Node<?, ?> at = node; at != null && !at.onRoute; at = at.parent) {
            at.onRoute = true;
            if (at.parent == null) {
                roots.noteMarked(at);
            }
        }
    }

    void markNextTick(Node<?, ?> node) {
        heldOver.add(node);
    }

    void markHeldOver() {
        for (int i = 0; i < heldOver.size(); i++) {
            mark(heldOver.get(i));
        }
        heldOver.clear();
    }
}
