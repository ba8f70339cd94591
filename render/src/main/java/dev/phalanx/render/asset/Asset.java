package dev.phalanx.render.asset;

/** What a file holds, once it is loaded. */
public sealed interface Asset permits Pixels, Atlas, Typeface {}
