package dev.phalanx.widget;

import dev.phalanx.ecs.TypeRules;
import dev.phalanx.ecs.World;
import dev.phalanx.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the widgets of one scene and the steps of a tick share. */
final class WidgetContext {
    final Widgets widgets;
    final Scene scene;
    final World world;
    final TypeRules rules;
    final WidgetFailures failures = new WidgetFailures();
    final StateChangeQueue sent = new StateChangeQueue();
    final MountedRoots roots = new MountedRoots();
    final RenderDraft draft = new RenderDraft();
    final WidgetSubscriptions subscriptions;
    final WidgetTree tree;
    final ActivationTracker activation;

    /** Real time, in seconds. */
    double now;

    long intakes;
    boolean ticking;

    @Nullable
    WidgetNode<?, ?> rendering;

    private final List<WidgetNode<?, ?>> carriedOver = new ArrayList<>();

    WidgetContext(Widgets widgets, Scene scene) {
        this.widgets = widgets;
        this.scene = scene;
        world = scene.world();
        rules = world.extensions().data().typeRules();
        subscriptions = new WidgetSubscriptions(this);
        tree = new WidgetTree(this);
        activation = new ActivationTracker(this);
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
    void markDirty(WidgetNode<?, ?> node) {
        if (node.isGone()) {
            return;
        }
        if (rendering != null) {
            markDirtyNextTick(node);
            return;
        }
        node.dirty = true;
        for (WidgetNode<?, ?> at = node; at != null && !at.onDirtyPath; at = at.parent) {
            at.onDirtyPath = true;
            if (at.parent == null) {
                roots.noteMarked(at);
            }
        }
    }

    void markDirtyNextTick(WidgetNode<?, ?> node) {
        carriedOver.add(node);
    }

    void markCarriedOver() {
        for (int i = 0; i < carriedOver.size(); i++) {
            markDirty(carriedOver.get(i));
        }
        carriedOver.clear();
    }
}
