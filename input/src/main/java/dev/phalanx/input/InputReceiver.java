package dev.phalanx.input;

import dev.phalanx.ecs.OutsideChecksum;
import java.util.Objects;

/**
 * The component that gives an entity, and those below it that have none, their actions.
 *
 * @param bindings the actions and their controls
 */
@OutsideChecksum
public record InputReceiver(Bindings bindings) {
    private static final Bindings DEFAULTS = Bindings.named("default")
            .button("interact", Key.E, MouseButton.LEFT)
            .button("cancel", Key.ESCAPE)
            .vector("move", Stick.keys(Key.W, Key.S, Key.A, Key.D), Stick.keys(Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT));

    /** Refuses null. */
    public InputReceiver {
        Objects.requireNonNull(bindings, "the bindings are null");
    }

    /** A receiver of these actions. */
    public static InputReceiver of(Bindings bindings) {
        return new InputReceiver(bindings);
    }

    /** Binds {@code interact} (E, left button), {@code cancel} (Escape) and {@code move} (WASD, arrows). */
    public static InputReceiver defaults() {
        return of(DEFAULTS);
    }
}
