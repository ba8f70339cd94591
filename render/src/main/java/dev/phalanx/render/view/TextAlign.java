package dev.phalanx.render.view;

/** Where a line lies in the box of a {@link BitmapText}. An {@code Anchor} says where the box lies. */
public enum TextAlign {
    LEFT,
    CENTER,
    RIGHT
}
