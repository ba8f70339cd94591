package dev.phalanx.render.gl;

/** The settings of a picture that are fixed when a renderer is made. */
public record Look(boolean linear, boolean antialias, boolean transparent) {}
