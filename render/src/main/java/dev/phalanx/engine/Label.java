package dev.phalanx.engine;

import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.TextAlign;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Text in the theme's font. */
public final class Label extends Element<Label> {
    record Wording(String text, TextAlign align, @Nullable Integer color, float wrap) {}

    final Wording wording;

    private Label(Common common, Wording wording) {
        super(common);
        this.wording = wording;
    }

    /** Centred text. Lines break at {@code \n}. */
    public static Label of(String text) {
        Objects.requireNonNull(text, "the text is null");
        return new Label(Common.DEFAULT, new Wording(text, TextAlign.CENTER, null, BitmapText.NO_WRAP));
    }

    /** A copy whose text lies at this side of the room that it has. */
    public Label withAlign(TextAlign align) {
        Objects.requireNonNull(align, "the alignment is null");
        return new Label(common, new Wording(wording.text, align, wording.color, wording.wrap));
    }

    /** A copy in this colour, whatever the theme's. */
    public Label withColor(int rgba) {
        return new Label(common, new Wording(wording.text, wording.align, rgba, wording.wrap));
    }

    /** A copy whose lines break between words to stay within this width. */
    public Label withWrap(float width) {
        requireLength("width to wrap at", width);
        return new Label(common, new Wording(wording.text, wording.align, wording.color, width));
    }

    BitmapText textIn(Theme theme) {
        BitmapText text = theme.text().withText(wording.text).withAlign(wording.align);
        text = wording.color == null ? text : text.withColor(wording.color);
        return wording.wrap == BitmapText.NO_WRAP ? text : text.withWrap(wording.wrap);
    }

    @Override
    Label with(Common newCommon) {
        return new Label(newCommon, wording);
    }

    @Override
    Record own() {
        return wording;
    }
}
