package dev.phalanx.widget;

import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Time;
import dev.phalanx.ecs.World;

/** The steps of one tick, in order. */
final class WidgetSystem implements EntitySystem {
    private static final int RENDER_ROUNDS = 2;

    private final Host host;
    private final Updates updates;
    private final Renders renders;

    /** Counted as frames begin, so that one that fails before RENDER loses no time. */
    private double unticked;

    WidgetSystem(World world, Host host, Updates updates) {
        this.host = host;
        this.updates = updates;
        renders = new Renders(host);
        Time time = world.time();
        world.extensions()
                .onPhaseStart(
                        Phase.INPUT,
                        () -> unticked += Float.isFinite(time.realDelta()) ? time.realDelta() : time.delta());
    }

    @Override
    public void update(float worldDelta) {
        host.ticking = true;
        try {
            intake();
            updates.run();
            for (int round = 0; round < RENDER_ROUNDS; round++) {
                host.sent.apply(host.faults);
                renders.run();
            }
        } finally {
            host.ticking = false;
        }
        host.faults.rethrow();
    }

    private void intake() {
        // These were asked for before the frame's time passed, so a tree that wakes has that time.
        host.roots.applyChanges(host);
        host.activity.followWorld();
        host.now += unticked;
        unticked = 0;
        host.markHeldOver();
        host.subscriptions.deliver();
        host.intakes++;
        updates.plan();
    }
}
