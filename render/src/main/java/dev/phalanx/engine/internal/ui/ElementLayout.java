package dev.phalanx.engine.internal.ui;

import dev.phalanx.engine.Theme;
import dev.phalanx.engine.internal.ui.ElementSpec.BarContent;
import dev.phalanx.engine.internal.ui.ElementSpec.BoxContent;
import dev.phalanx.engine.internal.ui.ElementSpec.ButtonContent;
import dev.phalanx.engine.internal.ui.ElementSpec.LabelContent;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.TextAlign;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Where an element and all within it lie, measured from its position. */
public final class ElementLayout {
    /** Below this length, units are taken to be larger than pixels, and nothing is rounded. */
    private static final float LEAST_ROUNDED = 8;

    private static final double WRAP_COST = 1e9;
    private static final float BAR_WIDTH = 64;
    private static final float BAR_HEIGHT = 6;

    /** One element's rectangle. */
    public static final class Cell {
        public final ElementSpec element;
        final Theme theme;
        final int depth;
        final boolean takesKeys;
        final List<Cell> items = new ArrayList<>();
        final Vector2f textSize = new Vector2f();

        @Nullable
        BitmapText text;

        /** Its place among the buttons, or -1. */
        int button = -1;

        public float x;
        float y;
        public float width;
        float height;

        private Cell(ElementSpec element, Theme theme, int depth, boolean takesKeys) {
            this.element = element;
            this.theme = theme;
            this.depth = depth;
            this.takesKeys = takesKeys;
        }

        boolean contains(float pointX, float pointY) {
            return pointX >= x && pointX < x + width && pointY >= y && pointY < y + height;
        }

        float textX() {
            float inset = element.content() instanceof ButtonContent ? 2 * theme.padding() : 0;
            TextAlign align = Objects.requireNonNull(text).align();
            float share = align == TextAlign.LEFT ? 0 : align == TextAlign.RIGHT ? 1 : 0.5f;
            return x + inset + rounded((width - 2 * inset - textSize.x) * share, textSize.y);
        }

        float textY() {
            return y + rounded((height - textSize.y) / 2, textSize.y);
        }
    }

    /** Boxes come before what they hold. */
    final List<Cell> cells = new ArrayList<>();

    final List<Cell> buttons = new ArrayList<>();

    private final Renderer renderer;

    public ElementLayout(ElementSpec top, Renderer renderer) {
        this.renderer = renderer;
        Cell cell = measure(top, Theme.DEFAULT, 0, top.content() instanceof BoxContent);
        place(
                cell,
                -rounded(cell.width * top.common().anchorX(), cell.height),
                -rounded(cell.height * top.common().anchorY(), cell.height));
    }

    boolean isEnabled(int button) {
        return button >= 0 && button < buttons.size() && pressable(button).enabled();
    }

    ButtonContent pressable(int button) {
        return (ButtonContent) buttons.get(button).element.content();
    }

    boolean takesFocus(int button) {
        return isEnabled(button) && buttons.get(button).takesKeys;
    }

    /** The wanted button if it can have the focus, or else the next that can, or the last, or -1. */
    int focusNear(int wanted) {
        int found = -1;
        for (int i = 0; i < buttons.size() && found < Math.max(0, wanted); i++) {
            found = takesFocus(i) ? i : found;
        }
        return found;
    }

    /** The nearest button that lies wholly in this direction, or else the farthest in the other, or else the same. */
    int neighbour(int from, int dx, int dy) {
        Cell start = buttons.get(from);
        int best = from;
        double least = Double.POSITIVE_INFINITY;
        for (Cell cell : buttons) {
            double apartX = cell.x + cell.width / 2 - start.x - start.width / 2;
            double apartY = cell.y + cell.height / 2 - start.y - start.height / 2;
            double along = apartX * dx + apartY * dy;
            double touching = (dx == 0 ? cell.height + start.height : cell.width + start.width) / 2;
            double cost = along + 2 * Math.abs(dx == 0 ? apartX : apartY) + (along < 0 ? WRAP_COST : 0);
            if (takesFocus(cell.button) && Math.abs(along) >= 0.999 * touching && cost < least) {
                best = cell.button;
                least = cost;
            }
        }
        return best;
    }

    /** The innermost element at a point, or null. */
    @Nullable
    public Cell cellAt(float x, float y) {
        for (int i = cells.size() - 1; i >= 0; i--) {
            if (cells.get(i).contains(x, y)) {
                return cells.get(i);
            }
        }
        return null;
    }

    /** Keeps glyphs on whole pixels. */
    private static float rounded(float offset, float length) {
        return length >= LEAST_ROUNDED ? (float) Math.floor(offset) : offset;
    }

    private Cell measure(ElementSpec element, Theme outer, int depth, boolean keys) {
        Cell cell =
                new Cell(element, Objects.requireNonNullElse(element.common().theme(), outer), depth, keys);
        cells.add(cell);
        if (element.content() instanceof LabelContent label) {
            measureText(cell, label.textIn(cell.theme), 0);
        } else if (element.content() instanceof ButtonContent button) {
            cell.button = buttons.size();
            buttons.add(cell);
            measureText(cell, button.textIn(cell.theme), cell.theme.padding());
        } else if (element.content() instanceof BoxContent box) {
            measureItems(cell, box);
        } else {
            cell.width = element.common().width() > 0 ? 0 : BAR_WIDTH;
            cell.height = element.common().height() > 0 ? 0 : BAR_HEIGHT;
        }
        cell.width = Math.max(cell.width, element.common().width());
        cell.height = Math.max(cell.height, element.common().height());
        return cell;
    }

    private void measureText(Cell cell, BitmapText text, float padding) {
        cell.text = text;
        renderer.measure(text, cell.textSize);
        cell.width = cell.textSize.x + 4 * padding;
        cell.height = cell.textSize.y + 2 * padding;
    }

    private void measureItems(Cell cell, BoxContent content) {
        float along = content.gap() * Math.max(0, content.items().size() - 1);
        float across = 0;
        for (ElementSpec element : content.items()) {
            Cell item = measure(element, cell.theme, cell.depth + 1, cell.takesKeys && content.keys());
            cell.items.add(item);
            along += content.row() ? item.width : item.height;
            across = Math.max(across, content.row() ? item.height : item.width);
        }
        cell.width = (content.row() ? along : across) + 2 * content.padding();
        cell.height = (content.row() ? across : along) + 2 * content.padding();
    }

    private static void place(Cell cell, float x, float y) {
        cell.x = x;
        cell.y = y;
        if (!(cell.element.content() instanceof BoxContent box)) {
            return;
        }
        float padding = box.padding();
        float across = (box.row() ? cell.height : cell.width) - 2 * padding;
        float along = padding;
        for (Cell item : cell.items) {
            if (box.row()) {
                item.height = item.element.content() instanceof BarContent ? item.height : across;
                place(item, x + along, y + padding + rounded((across - item.height) / 2, across));
                along += item.width + box.gap();
            } else {
                item.width = across;
                place(item, x + padding, y + along);
                along += item.height + box.gap();
            }
        }
    }
}
