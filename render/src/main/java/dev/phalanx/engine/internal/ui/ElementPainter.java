package dev.phalanx.engine.internal.ui;

import dev.phalanx.engine.Theme;
import dev.phalanx.engine.internal.ui.ElementLayout.Cell;
import dev.phalanx.engine.internal.ui.ElementSpec.BarContent;
import dev.phalanx.engine.internal.ui.ElementSpec.BoxContent;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.render.view.View;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import dev.phalanx.widget.Output;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Declares the views of an element's layout, one child each.
 *
 * <p>All sit at their parent's position, and are moved by their anchors. So they have one sort point however the parent
 * is turned or scaled. A small step in y for each tier keeps elements apart, and one in x for each level puts what is
 * inside in front. An unsorted layer only promises text after shapes, so there no two shapes overlap.
 */
final class ElementPainter {
    private static final float LEVEL_STEP = 1 / 16f;
    private static final float TIER_STEP = 1 / 256f;
    private static final int TEXT = -1;

    /** The button is part of it, so that a child belongs to the same one for life. */
    private record Key(int cell, int part, int button) {}

    private final Output out;
    private final TieBreaker.Rank rank;
    private final SortOrder order;
    private final Map<PlainWidget, Integer> buttonsOfChildren;
    private int highlighted;
    private int pressed;
    private int cells;
    private int parts;

    /** Each new child of a button is put into the map, with the button's number. */
    ElementPainter(Output out, TieBreaker.Rank rank, SortOrder order, Map<PlainWidget, Integer> buttonsOfChildren) {
        this.out = out;
        this.rank = rank;
        this.order = order;
        this.buttonsOfChildren = buttonsOfChildren;
    }

    void paint(ElementLayout layout, int highlightedButton, int pressedButton) {
        highlighted = highlightedButton;
        pressed = pressedButton;
        paint(layout.cells.get(0), 0);
    }

    /** {@code behind} is the colour that the boxes around the cell have left for it to paint. */
    private void paint(Cell cell, int behind) {
        cells++;
        parts = 0;
        Theme theme = cell.theme;
        if (cell.element.content() instanceof BoxContent box) {
            paintBox(cell, box, behind);
        } else if (cell.element.content() instanceof BarContent bar) {
            float full = cell.width * bar.share();
            int color = Objects.requireNonNullElse(bar.color(), theme.accent());
            fill(cell, cell.x, cell.y, full, cell.height, over(color, behind));
            fill(cell, cell.x + full, cell.y, cell.width - full, cell.height, over(theme.face(), behind));
        } else {
            fill(cell, cell.x, cell.y, cell.width, cell.height, over(faceOf(cell), behind));
        }
        if (cell.text != null && cell.textSize.x > 0 && cell.textSize.y > 0) {
            add(cell, TEXT, cell.text, new Anchor(-cell.textX() / cell.textSize.x, -cell.textY() / cell.textSize.y));
        }
    }

    private void paintBox(Cell cell, BoxContent box, int behind) {
        int ground = over(box.background(), behind);
        if (order == SortOrder.UNSORTED) {
            fillAroundItems(cell, box.row(), ground);
        } else {
            fill(cell, cell.x, cell.y, cell.width, cell.height, ground);
        }
        cell.items.forEach(item -> paint(item, order == SortOrder.UNSORTED ? ground : 0));
    }

    private void fillAroundItems(Cell box, boolean row, int rgba) {
        float right = box.x + box.width;
        float bottom = box.y + box.height;
        float x = box.x;
        float y = box.y;
        for (Cell item : box.items) {
            if (row) {
                fill(box, x, y, item.x - x, box.height, rgba);
                fill(box, item.x, y, item.width, item.y - y, rgba);
                fill(box, item.x, item.y + item.height, item.width, bottom - item.y - item.height, rgba);
                x = item.x + item.width;
            } else {
                fill(box, x, y, box.width, item.y - y, rgba);
                fill(box, x, item.y, item.x - x, item.height, rgba);
                fill(box, item.x + item.width, item.y, right - item.x - item.width, item.height, rgba);
                y = item.y + item.height;
            }
        }
        fill(box, x, y, right - x, bottom - y, rgba);
    }

    private int faceOf(Cell cell) {
        if (cell.button < 0) {
            return 0;
        }
        int accent = cell.theme.accent();
        return cell.button == pressed ? darker(accent) : cell.button == highlighted ? accent : cell.theme.face();
    }

    private static int darker(int rgba) {
        return (rgba >>> 1 & 0x7F7F7F00) + (rgba >>> 3 & 0x1F1F1F00) + (rgba & 0xFF);
    }

    /** The one colour that looks as the first does in front of the second. */
    private static int over(int front, int back) {
        float own = front & 0xFF;
        float through = (back & 0xFF) * (1 - own / 255);
        if (through == 0) {
            return front;
        }
        int result = Math.round(own + through);
        for (int shift = 8; shift < 32; shift += 8) {
            float sum = (front >>> shift & 0xFF) * own + (back >>> shift & 0xFF) * through;
            result |= Math.round(sum / (own + through)) << shift;
        }
        return result;
    }

    /** A clear button keeps its face, for the pointer to meet. */
    private void fill(Cell cell, float x, float y, float width, float height, int rgba) {
        int part = parts++;
        if (width > 0 && height > 0 && ((rgba & 0xFF) != 0 || cell.button >= 0)) {
            add(cell, part, Shape.rect(width, height).withFill(rgba), new Anchor(-x / width, -y / height));
        }
    }

    private <V extends View<V>> void add(Cell cell, int part, V view, Anchor anchor) {
        float level = 2 * cell.depth + (part == TEXT ? 1 : 0);
        float rightward = order == SortOrder.BOTTOM_LEFT || order == SortOrder.TOP_LEFT ? -1 : 1;
        float downward = order == SortOrder.TOP_LEFT || order == SortOrder.TOP_RIGHT ? -1 : 1;
        V placed = view.withLayer(rank.tie().layer().name())
                .withSortOffset(rightward * level * LEVEL_STEP, downward * rank.tier() * TIER_STEP);
        int button = cell.button;
        out.child(new Key(cells, part, button), () -> newChild(button), List.of(Transform.IDENTITY, anchor, placed));
    }

    private PlainWidget newChild(int button) {
        PlainWidget child = new PlainWidget();
        if (button >= 0) {
            buttonsOfChildren.put(child, button);
        }
        return child;
    }
}
