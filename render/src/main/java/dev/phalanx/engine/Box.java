package dev.phalanx.engine;

import dev.phalanx.engine.internal.ui.ElementSpec;
import dev.phalanx.engine.internal.ui.ElementSpec.BoxContent;
import dev.phalanx.engine.internal.ui.ElementSpec.Common;
import dev.phalanx.input.Bindings;
import dev.phalanx.input.Key;
import dev.phalanx.input.PadAxis;
import dev.phalanx.input.PadButton;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * A row or a column of elements, each stretched across it. One of the buttons in it, at any depth, has the focus, which
 * {@link #CONTROLS} move and press. Of several boxes, the one that was shown last takes those controls from all others,
 * and from the game.
 */
public final class Box extends Element<Box> {
    /** The actions {@code up}, {@code down}, {@code left}, {@code right} and {@code choose}, for rebinding. */
    public static final Bindings CONTROLS = Bindings.named("menu")
            .button("up", Key.UP, PadButton.DPAD_UP, PadAxis.LEFT_Y.scale(-1))
            .button("down", Key.DOWN, PadButton.DPAD_DOWN, PadAxis.LEFT_Y)
            .button("left", Key.LEFT, PadButton.DPAD_LEFT, PadAxis.LEFT_X.scale(-1))
            .button("right", Key.RIGHT, PadButton.DPAD_RIGHT, PadAxis.LEFT_X)
            .button("choose", Key.ENTER, Key.KP_ENTER, Key.SPACE, PadButton.A);

    private static final int MAX_DEPTH = 64;
    private static final float USUAL_GAP = 4;

    private final BoxContent content;

    private final int depth;

    private Box(Common common, BoxContent content, int depth) {
        super(common, content);
        this.content = content;
        this.depth = depth;
    }

    /** From left to right. */
    public static Box row(Element<?>... items) {
        return of(true, Arrays.asList(items));
    }

    /** From left to right. */
    public static Box row(List<? extends Element<?>> items) {
        return of(true, items);
    }

    /** From top to bottom. */
    public static Box column(Element<?>... items) {
        return of(false, Arrays.asList(items));
    }

    /** From top to bottom. */
    public static Box column(List<? extends Element<?>> items) {
        return of(false, items);
    }

    /** A copy with this much room between neighbours; 4 at first. */
    public Box withGap(float gap) {
        BoxContent c = content;
        return with(
                new BoxContent(c.row(), c.items(), requireLength("gap", gap), c.padding(), c.background(), c.keys()));
    }

    /** A copy with this much room around its content; none at first. */
    public Box withPadding(float padding) {
        BoxContent c = content;
        return with(new BoxContent(
                c.row(), c.items(), c.gap(), requireLength("padding", padding), c.background(), c.keys()));
    }

    /** A copy with this colour behind its content; none at first. */
    public Box withBackground(int rgba) {
        BoxContent c = content;
        return with(new BoxContent(c.row(), c.items(), c.gap(), c.padding(), rgba, c.keys()));
    }

    /** A copy whose buttons take no focus and leave keys and gamepads to the game, as those of a HUD should. */
    public Box pointerOnly() {
        BoxContent c = content;
        return with(new BoxContent(c.row(), c.items(), c.gap(), c.padding(), c.background(), false));
    }

    @Override
    Box with(Common newCommon) {
        return new Box(newCommon, content, depth);
    }

    private Box with(BoxContent newContent) {
        return new Box(common, newContent, depth);
    }

    private static Box of(boolean row, List<? extends Element<?>> items) {
        int depth = 1;
        for (Element<?> item : items) {
            if (Objects.requireNonNull(item, "an element of a box is null") instanceof Box box) {
                depth = Math.max(depth, box.depth + 1);
            }
        }
        if (depth > MAX_DEPTH) {
            throw new IllegalArgumentException("boxes are nested " + depth + " deep, and the limit is " + MAX_DEPTH);
        }
        List<ElementSpec> specs = items.stream().map(Element::spec).toList();
        return new Box(Common.DEFAULT, new BoxContent(row, specs, USUAL_GAP, 0, 0, true), depth);
    }
}
