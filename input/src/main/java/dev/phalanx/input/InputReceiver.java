package dev.phalanx.input;

import dev.phalanx.ecs.OutsideChecksum;
import java.util.Objects;

/**
 * The component that gives an entity, and those below it that have none, their actions. A change counts from the next
 * frame or step. It is in no checksum, since two peers bind the same player differently.
 *
 * @param bindings the actions and their controls
 * @param sources the devices that it reads
 * @param activationDistance how far from a source's position, in world units, a press still reaches it
 * @param autoCapture whether it competes to get a press alone
 * @param priority the highest wins that contest, then the nearest, then the lowest id
 * @param enabled whether it gets anything
 */
@OutsideChecksum
public record InputReceiver(
        Bindings bindings,
        InputSources sources,
        float activationDistance,
        boolean autoCapture,
        int priority,
        boolean enabled) {
    private static final Bindings DEFAULTS = Bindings.named("default")
            .button("interact", Key.E, MouseButton.LEFT, PadButton.A)
            .button("cancel", Key.ESCAPE, PadButton.B)
            .vector(
                    "move",
                    Stick.keys(Key.W, Key.S, Key.A, Key.D),
                    Stick.keys(Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT),
                    PadStick.LEFT);

    /** Throws {@link IllegalArgumentException} for a distance that is negative or NaN. */
    public InputReceiver {
        Objects.requireNonNull(bindings, "the bindings are null");
        Objects.requireNonNull(sources, "the sources are null");
        if (!(activationDistance >= 0)) {
            throw new IllegalArgumentException(
                    "the activation distance is " + activationDistance + ", but must be zero or more");
        }
    }

    /** An enabled receiver of these actions, from every device and at any distance. */
    public static InputReceiver of(Bindings bindings) {
        return new InputReceiver(bindings, InputSources.ALL, Float.POSITIVE_INFINITY, false, 0, true);
    }

    /**
     * Binds {@code interact} (E, left button, pad A), {@code cancel} (Escape, pad B) and {@code move} (WASD, arrows,
     * left stick), in a set named "default".
     */
    public static InputReceiver defaults() {
        return of(DEFAULTS);
    }

    /** A copy with other actions. */
    public InputReceiver withBindings(Bindings value) {
        return new InputReceiver(value, sources, activationDistance, autoCapture, priority, enabled);
    }

    /** A copy that reads these devices alone. */
    public InputReceiver withSources(InputSource... value) {
        return withSources(InputSources.of(value));
    }

    /** The same from a set. */
    public InputReceiver withSources(InputSources value) {
        return new InputReceiver(bindings, value, activationDistance, autoCapture, priority, enabled);
    }

    /** A copy with another reach. */
    public InputReceiver withActivationDistance(float value) {
        return new InputReceiver(bindings, sources, value, autoCapture, priority, enabled);
    }

    /** A copy that competes for presses, or does not. */
    public InputReceiver withAutoCapture(boolean value) {
        return new InputReceiver(bindings, sources, activationDistance, value, priority, enabled);
    }

    /** A copy with another priority. */
    public InputReceiver withPriority(int value) {
        return new InputReceiver(bindings, sources, activationDistance, autoCapture, value, enabled);
    }

    /** A copy that is switched on or off. */
    public InputReceiver withEnabled(boolean value) {
        return new InputReceiver(bindings, sources, activationDistance, autoCapture, priority, value);
    }
}
