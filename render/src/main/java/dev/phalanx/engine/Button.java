package dev.phalanx.engine;

import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.TextAlign;
import java.util.Objects;

/** Text on a face, which the left mouse button presses. In a {@link Box}, keys and gamepads do so too. */
public final class Button extends Element<Button> {
    record Choice(String text, Runnable action, boolean enabled, TextAlign align) {}

    final Choice choice;

    private Button(Common common, Choice choice) {
        super(common);
        this.choice = choice;
    }

    /** The action runs in the widgets' tick, also while the game is paused, and may make any edit. */
    public static Button of(String text, Runnable action) {
        Objects.requireNonNull(text, "the text is null");
        Objects.requireNonNull(action, "the action is null");
        return new Button(Common.DEFAULT, new Choice(text, action, true, TextAlign.CENTER));
    }

    /** With false, a copy that is dimmed, takes no focus and cannot be pressed. */
    public Button withEnabled(boolean enabled) {
        return new Button(common, new Choice(choice.text, choice.action, enabled, choice.align));
    }

    /** A copy whose text lies at this side of its face. */
    public Button withAlign(TextAlign align) {
        Objects.requireNonNull(align, "the alignment is null");
        return new Button(common, new Choice(choice.text, choice.action, choice.enabled, align));
    }

    BitmapText textIn(Theme theme) {
        BitmapText text = theme.text().withText(choice.text).withAlign(choice.align);
        return choice.enabled ? text : text.withOpacity(0.4f);
    }

    @Override
    Button with(Common newCommon) {
        return new Button(newCommon, choice);
    }

    @Override
    Record own() {
        return choice;
    }
}
