package dev.phalanx.engine;

import dev.phalanx.engine.Arrangement.Cell;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.View;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import dev.phalanx.widget.Output;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Declares the views of an arrangement, one child each.
 *
 * <p>All sit at their parent's position, and are moved by their anchors. So they have one sort point however the parent
 * is turned or scaled, and a small step for each level puts what is inside in front.
 */
final class Painting {
    private static final float SORT_STEP = 1 / 16f;

    private enum Part {
        FACE,
        CONTENT
    }

    /** The button is part of it, so that a piece belongs to the same one for life. */
    private record Key(int cell, Part part, int button) {}

    private final Output out;
    private final String layer;
    private final float frontward;
    private final Map<Piece, Integer> buttonsOfPieces;
    private int index;

    /** Each new piece of a button is put into the map, with the button's number. */
    Painting(Output out, String layer, float frontward, Map<Piece, Integer> buttonsOfPieces) {
        this.out = out;
        this.layer = layer;
        this.frontward = frontward;
        this.buttonsOfPieces = buttonsOfPieces;
    }

    void paint(Arrangement arrangement, int lit, int pressed) {
        for (Cell cell : arrangement.cells) {
            index++;
            Theme theme = cell.theme;
            if (cell.element instanceof Box box) {
                fill(cell, Part.FACE, 0, cell.width, box.content.background());
            } else if (cell.element instanceof Bar bar) {
                float full = cell.width * bar.level.share();
                fill(cell, Part.CONTENT, 0, full, Objects.requireNonNullElse(bar.level.color(), theme.accent()));
                fill(cell, Part.FACE, full, cell.width - full, theme.face());
            } else if (cell.element instanceof Button) {
                int rest = cell.button == lit ? theme.accent() : theme.face();
                fill(cell, Part.FACE, 0, cell.width, cell.button == pressed ? darker(theme.accent()) : rest);
            }
            if (cell.text != null && cell.textSize.x > 0 && cell.textSize.y > 0) {
                Anchor anchor = new Anchor(-cell.textX() / cell.textSize.x, -cell.textY() / cell.textSize.y);
                add(cell, Part.CONTENT, cell.text, anchor);
            }
        }
    }

    private static int darker(int rgba) {
        return (rgba >>> 1 & 0x7F7F7F00) + (rgba >>> 3 & 0x1F1F1F00) + (rgba & 0xFF);
    }

    /** A clear button keeps its face, for the pointer to meet. */
    private void fill(Cell cell, Part part, float from, float width, int rgba) {
        if (width > 0 && cell.height > 0 && ((rgba & 0xFF) != 0 || cell.button >= 0)) {
            Anchor anchor = new Anchor(-(cell.x + from) / width, -cell.y / cell.height);
            add(cell, part, Shape.rect(width, cell.height).withFill(rgba), anchor);
        }
    }

    private <V extends View<V>> void add(Cell cell, Part part, V view, Anchor anchor) {
        float level = 2 * cell.depth + (part == Part.CONTENT ? 1 : 0);
        V placed = view.withLayer(layer).withSortOffset(0, frontward * level * SORT_STEP);
        int button = cell.button;
        out.child(new Key(index, part, button), () -> newPiece(button), List.of(Transform.IDENTITY, anchor, placed));
    }

    private Piece newPiece(int button) {
        Piece piece = new Piece();
        if (button >= 0) {
            buttonsOfPieces.put(piece, button);
        }
        return piece;
    }
}
