package dev.phalanx.render;

/** How an image is read when its pixels and the screen's do not line up. */
public enum Sampling {
    /** The nearest pixel: crisp, for pixel art. */
    NEAREST,
    /** A mix of the nearest pixels, and of smaller copies where it is shrunk: smooth. */
    LINEAR
}
