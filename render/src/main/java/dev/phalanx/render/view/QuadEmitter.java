package dev.phalanx.render.view;

/**
 * Draws a kind of view that Phalanx does not know, as quads that are culled, sorted and batched with all others. Give
 * it to {@code renderer.addViewType}. It runs on the renderer's thread, and may read the world but not edit it.
 * Picking finds its views only if it is a {@link PickableEmitter}.
 */
@FunctionalInterface
public interface QuadEmitter {
    /** Comes once in each frame, before any entity. */
    default void beginFrame() {}

    /**
     * Draws one entity that has the component, and is neither detached nor {@link Hidden}. The sink starts out in the
     * entity's space and the default layer, with white rectangles that are sorted by the entity's position.
     */
    void emit(long entity, QuadSink sink);

    /**
     * Comes once in each frame, after all entities, to draw what belongs to none. The sink starts out as for an entity
     * at the origin.
     */
    default void endFrame(QuadSink sink) {}
}
