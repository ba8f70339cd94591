package dev.phalanx.samples.migration.bridge;

import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.engine.Engine;
import dev.phalanx.input.Axis;
import dev.phalanx.input.Bindings;
import dev.phalanx.input.Input;
import dev.phalanx.input.InputReceiver;
import dev.phalanx.input.Key;
import dev.phalanx.input.PadAxis;
import dev.phalanx.input.PadButton;
import dev.phalanx.samples.migration.old.Session;

/** Hands Phalanx's actions to the old game, which reads them from its session. */
public final class Controls implements EntitySystem {
    private static final Bindings PILOT = Bindings.named("pilot")
            .axis(
                    "turn",
                    Axis.keys(Key.LEFT, Key.RIGHT),
                    Axis.keys(Key.A, Key.D),
                    Axis.keys(PadButton.DPAD_LEFT, PadButton.DPAD_RIGHT),
                    PadAxis.LEFT_X)
            .button("thrust", Key.UP, Key.W, PadButton.B, PadAxis.RIGHT_TRIGGER)
            .button("fire", Key.SPACE, PadButton.A)
            .button("quit", Key.ESCAPE, PadButton.BACK);

    private final Engine engine;
    private final Session session;
    private final long player;

    /** The player is a local entity, so it gets no twin in Artemis. */
    public Controls(Engine engine, Session session) {
        this.engine = engine;
        this.session = session;
        player = engine.world().spawnLocal(InputReceiver.of(PILOT));
    }

    @Override
    public void update(float delta) {
        Input input = engine.input();
        session.turn = input.axis(player, "turn");
        session.thrust = input.held(player, "thrust");
        session.fire = input.held(player, "fire");
        if (input.justPressed(player, "quit")) {
            engine.stop();
        }
    }
}
