package dev.phalanx.render.gl;

import java.nio.file.Path;

/** The settings that are fixed when a renderer is made. */
public record PainterSettings(boolean antialias, boolean transparent, Path assetRoot) {}
