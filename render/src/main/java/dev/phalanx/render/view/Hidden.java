package dev.phalanx.render.view;

/** Hides the views of an entity and of all below it. Their systems still run. */
public record Hidden() {}
