package dev.phalanx.render.gl.window;

import dev.phalanx.render.asset.Pixels;
import org.jspecify.annotations.Nullable;

/** One of the desktop's shapes or, if there is a picture, that with the pixel that points. */
public record WindowCursor(SystemCursor shape, @Nullable Pixels picture, int hotX, int hotY) {}
