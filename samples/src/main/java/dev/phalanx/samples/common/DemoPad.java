package dev.phalanx.samples.common;

import dev.phalanx.input.Input;
import dev.phalanx.input.InputFeed;
import dev.phalanx.input.InputSource;
import dev.phalanx.input.PadAxis;
import dev.phalanx.input.PadButton;
import java.util.Objects;

/** The gamepad that a demo plays on. It has a slot of its own, so real ones may come and go. */
public final class DemoPad {
    private final InputFeed feed;
    private final InputSource source;

    /** Plugs it in. With no slot free, it shares the first. */
    public DemoPad(Input input) {
        feed = input.feed();
        source = Objects.requireNonNullElse(feed.plug(), input.gamepad(0));
    }

    /** Its slot. */
    public InputSource source() {
        return source;
    }

    /** Leans the left stick, from -1 to 1 each way. */
    public void steer(float x, float y) {
        feed.axis(source, PadAxis.LEFT_X, x);
        feed.axis(source, PadAxis.LEFT_Y, y);
    }

    /** Presses a button and lets it go. */
    public void tap(PadButton button) {
        feed.tap(source, button);
    }

    /** Puts a button down or up, if it is not there already. */
    public void hold(PadButton button, boolean down) {
        if (down) {
            feed.press(source, button);
        } else {
            feed.release(source, button);
        }
    }
}
