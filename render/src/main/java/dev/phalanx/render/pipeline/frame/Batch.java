package dev.phalanx.render.pipeline.frame;

import dev.phalanx.render.view.Blend;
import org.jspecify.annotations.Nullable;

/** A stretch of a frame's order that one draw call can draw. The object is reused by later frames. */
public final class Batch {
    int from;
    int to;
    /** The flags that all of its quads share, and the number of their own texture. */
    int state;

    /** The flags of all of its quads together. */
    int allFlags;

    @Nullable
    UnbatchedView unbatched;

    /** Its first position in {@link PackedFrame#order()}. */
    public int from() {
        return from;
    }

    /** One past its last position. */
    public int to() {
        return to;
    }

    /** The blend function to draw with. Additive quads go with {@link Blend#NORMAL}, and write no alpha. */
    public Blend blend() {
        return (state & QuadBuffer.SUBTRACT) != 0
                ? Blend.SUBTRACT
                : (state & QuadBuffer.MULTIPLY) != 0 ? Blend.MULTIPLY : Blend.NORMAL;
    }

    /** The number of the texture of its own that it draws from, or -1 for the shared array. */
    public int ownTexture() {
        return (state & QuadBuffer.OWN_TEXTURE) != 0 ? state >>> QuadBuffer.IMAGE_SHIFT : -1;
    }

    /** The mesh or custom view that is all of this batch, or null. With one, the other answers mean nothing. */
    public @Nullable UnbatchedView unbatched() {
        return unbatched;
    }

    /** Whether it may hold shapes, or tiled or sliced sprites, as well as plain ones. */
    public boolean hasShapes() {
        return (allFlags & QuadBuffer.SHAPE_OR_FITTED) != 0;
    }

    /** Whether it may hold smooth pictures. */
    public boolean hasSmoothPictures() {
        return (allFlags & QuadBuffer.SMOOTH) != 0;
    }

    /** Whether it may hold quads of two entries: those of {@link #hasShapes}, cells of sheets, or flashes. */
    public boolean hasLongQuads() {
        return (allFlags & QuadBuffer.SECOND_ENTRY) != 0;
    }
}
