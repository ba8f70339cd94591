package dev.phalanx.engine;

import dev.phalanx.engine.internal.ui.ElementSpec.Common;
import dev.phalanx.engine.internal.ui.ElementSpec.LabelContent;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.TextAlign;
import java.util.Objects;

/** Text in the theme's font. */
public final class Label extends Element<Label> {

    private final LabelContent content;

    private Label(Common common, LabelContent content) {
        super(common, content);
        this.content = content;
    }

    /** Centred text. Lines break at {@code \n}. */
    public static Label of(String text) {
        Objects.requireNonNull(text, "the text is null");
        return new Label(Common.DEFAULT, new LabelContent(text, TextAlign.CENTER, null, BitmapText.NO_WRAP));
    }

    /** A copy whose text lies at this side of the room that it has. */
    public Label withAlign(TextAlign align) {
        Objects.requireNonNull(align, "the alignment is null");
        return new Label(common, new LabelContent(content.text(), align, content.color(), content.wrap()));
    }

    /** A copy in this colour, whatever the theme's. */
    public Label withColor(int rgba) {
        return new Label(common, new LabelContent(content.text(), content.align(), rgba, content.wrap()));
    }

    /** A copy whose lines break between words to stay within this width. */
    public Label withWrap(float width) {
        requireLength("width to wrap at", width);
        return new Label(common, new LabelContent(content.text(), content.align(), content.color(), width));
    }

    @Override
    Label with(Common newCommon) {
        return new Label(newCommon, content);
    }
}
