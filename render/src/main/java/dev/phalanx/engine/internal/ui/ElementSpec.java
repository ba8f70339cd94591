package dev.phalanx.engine.internal.ui;

import dev.phalanx.engine.Theme;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.LayerName;
import dev.phalanx.render.view.TextAlign;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that a label, button, bar or box says. The public elements each hold one, and hand it to their widget. */
public record ElementSpec(Common common, Content content) {
    /** What all elements have. */
    public record Common(
            float x,
            float y,
            float anchorX,
            float anchorY,
            float width,
            float height,
            LayerName layer,
            @Nullable Theme theme) {
        public static final Common DEFAULT = new Common(0, 0, 0.5f, 0.5f, 0, 0, LayerName.DEFAULT, null);
    }

    /** What only one kind of element has. */
    public sealed interface Content {}

    public record LabelContent(
            String text, TextAlign align, @Nullable Integer color, float wrap) implements Content {
        BitmapText textIn(Theme theme) {
            BitmapText shown = theme.text().withText(text).withAlign(align);
            shown = color == null ? shown : shown.withColor(color);
            return wrap == BitmapText.NO_WRAP ? shown : shown.withWrap(wrap);
        }
    }

    public record ButtonContent(String text, Runnable action, boolean enabled, TextAlign align) implements Content {
        BitmapText textIn(Theme theme) {
            BitmapText shown = theme.text().withText(text).withAlign(align);
            return enabled ? shown : shown.withOpacity(0.4f);
        }
    }

    public record BarContent(float share, @Nullable Integer color) implements Content {}

    public record BoxContent(
            boolean row, List<ElementSpec> items, float gap, float padding, int background, boolean keys)
            implements Content {}
}
