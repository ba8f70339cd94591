package dev.phalanx.render.view;

/** An emitter whose views are found by picking and by the pointer, and count in an entity's bounds. */
public interface PickableEmitter extends QuadEmitter {
    /**
     * Says what one entity's view covers now, on the screen or off. It is not found unless this calls {@link
     * ViewBox#set}. The pointer asks about each entity in every frame, so be quick.
     */
    void measure(long entity, ViewBox box);
}
