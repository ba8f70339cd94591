package dev.phalanx.render.gl;

/** The settings of a picture that are fixed when a renderer is made. */
public record Look(boolean antialias, boolean transparent) {}
