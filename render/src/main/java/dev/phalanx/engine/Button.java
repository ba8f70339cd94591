package dev.phalanx.engine;

import dev.phalanx.engine.internal.ui.ElementSpec.ButtonContent;
import dev.phalanx.engine.internal.ui.ElementSpec.Common;
import dev.phalanx.render.view.TextAlign;
import java.util.Objects;

/** Text on a face, which the left mouse button presses. In a {@link Box}, keys and gamepads do so too. */
public final class Button extends Element<Button> {

    private final ButtonContent content;

    private Button(Common common, ButtonContent content) {
        super(common, content);
        this.content = content;
    }

    /** The action runs in the widgets' tick, also while the game is paused, and may make any edit. */
    public static Button of(String text, Runnable action) {
        Objects.requireNonNull(text, "the text is null");
        Objects.requireNonNull(action, "the action is null");
        return new Button(Common.DEFAULT, new ButtonContent(text, action, true, TextAlign.CENTER));
    }

    /** With false, a copy that is dimmed, takes no focus and cannot be pressed. */
    public Button withEnabled(boolean enabled) {
        return new Button(common, new ButtonContent(content.text(), content.action(), enabled, content.align()));
    }

    /** A copy whose text lies at this side of its face. */
    public Button withAlign(TextAlign align) {
        Objects.requireNonNull(align, "the alignment is null");
        return new Button(common, new ButtonContent(content.text(), content.action(), content.enabled(), align));
    }

    @Override
    Button with(Common newCommon) {
        return new Button(newCommon, content);
    }
}
