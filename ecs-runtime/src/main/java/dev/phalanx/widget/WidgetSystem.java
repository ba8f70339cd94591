package dev.phalanx.widget;

import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Time;
import dev.phalanx.ecs.World;

/** The steps of one tick, in order. */
final class WidgetSystem implements EntitySystem {
    private static final int RENDER_ROUNDS = 2;

    private final WidgetContext context;
    private final WidgetUpdatePass updates;
    private final WidgetRenderPass renders;

    /** Counted as frames begin, so that one that fails before RENDER loses no time. */
    private double unticked;

    WidgetSystem(World world, WidgetContext context, WidgetUpdatePass updates) {
        this.context = context;
        this.updates = updates;
        renders = new WidgetRenderPass(context);
        Time time = world.time();
        world.extensions()
                .onPhaseStart(
                        Phase.INPUT,
                        () -> unticked += Float.isFinite(time.realDelta()) ? time.realDelta() : time.delta());
    }

    @Override
    public void update(float worldDelta) {
        context.ticking = true;
        try {
            intake();
            updates.run();
            for (int round = 0; round < RENDER_ROUNDS; round++) {
                context.sent.apply(context.failures);
                renders.run();
            }
        } finally {
            context.ticking = false;
        }
        context.failures.rethrow();
    }

    private void intake() {
        // These were asked for before the frame's time passed, so a tree that wakes has that time.
        context.roots.applyChanges(context);
        context.activation.followWorld();
        context.now += unticked;
        unticked = 0;
        context.markCarriedOver();
        context.subscriptions.deliver();
        context.intakes++;
        updates.plan();
    }
}
