package dev.phalanx.samples.duel;

import dev.phalanx.input.Bindings;
import dev.phalanx.input.Key;
import dev.phalanx.input.PadButton;
import dev.phalanx.input.PadStick;
import dev.phalanx.input.Stick;

/** The three ways to fly a ship have the same actions, so the input of any fits the others. */
final class Controls {
    private static final Stick WASD = Stick.keys(Key.W, Key.S, Key.A, Key.D);
    private static final Stick ARROWS = Stick.keys(Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT);
    private static final Stick DPAD =
            Stick.keys(PadButton.DPAD_UP, PadButton.DPAD_DOWN, PadButton.DPAD_LEFT, PadButton.DPAD_RIGHT);

    static final Bindings LEFT = Bindings.named("left")
            .vector("move", WASD, PadStick.LEFT, DPAD)
            .button("fire", Key.F, PadButton.A)
            .button("parry", Key.G, PadButton.B);
    static final Bindings RIGHT = Bindings.named("right")
            .vector("move", ARROWS, PadStick.LEFT, DPAD)
            .button("fire", Key.K, PadButton.A)
            .button("parry", Key.L, PadButton.B);
    static final Bindings ALONE = Bindings.named("alone")
            .vector("move", WASD, ARROWS, PadStick.LEFT, DPAD)
            .button("fire", Key.F, Key.K, PadButton.A)
            .button("parry", Key.G, Key.L, PadButton.B);

    static final Bindings MENU = Bindings.named("duel").button("back", Key.ESCAPE, PadButton.START, PadButton.BACK);

    private Controls() {}
}
