package dev.phalanx.samples.common;

import dev.phalanx.engine.Box;
import dev.phalanx.engine.Button;
import dev.phalanx.engine.Element;
import dev.phalanx.engine.Label;
import dev.phalanx.engine.Theme;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.TextAlign;
import java.util.ArrayList;
import java.util.List;

/** The look of a title, a pause or an end: a heading, some lines and buttons. */
public final class Card {
    private static final float DEFAULT_FONT_SIZE = 8;

    private Card() {}

    /** Gives a box that is still to be placed and mounted. The heading is thrice the theme's size, in its accent. */
    public static Box of(Theme theme, String heading, String text, Button... buttons) {
        float size = theme.text().size() == BitmapText.OWN_SIZE
                ? DEFAULT_FONT_SIZE
                : theme.text().size();
        List<Element<?>> items = new ArrayList<>();
        items.add(Label.of(heading)
                .withAlign(TextAlign.CENTER)
                .withColor(theme.accent())
                .withTheme(theme.withTextSize(3 * size)));
        items.add(Label.of(text).withAlign(TextAlign.CENTER));
        items.addAll(List.of(buttons));
        return Box.column(items)
                .withGap(size)
                .withPadding(2 * size)
                .withBackground(0x0C0E16E8)
                .withTheme(theme);
    }
}
