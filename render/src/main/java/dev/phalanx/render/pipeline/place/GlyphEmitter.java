package dev.phalanx.render.pipeline.place;

import dev.phalanx.render.asset.Typeface;
import dev.phalanx.render.pipeline.frame.LayerQueue;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.pipeline.pages.PagedFont;
import dev.phalanx.render.pipeline.pages.PagedFont.GlyphSet;
import dev.phalanx.render.pipeline.pages.PagedFont.PagedGlyph;
import dev.phalanx.render.pipeline.pages.PagedFontChain;
import dev.phalanx.render.pipeline.pose.PoseWindow;
import dev.phalanx.render.text.ShapedText;

/**
 * Writes a quad for each glyph of one text, just like a sprite's. They have one sort point and entity, so the sort
 * keeps them together and in order. Its fields are set for each text in turn.
 */
final class GlyphEmitter {
    int pose;
    long entity;
    float sortX;
    float sortY;
    int flags;

    /** From the font's pixels to the entity's units. */
    float scale;

    /** How much of the room beside a shorter line is to its left. */
    float alignment;

    /** Whether any glyph had a picture, on the screen or off it. */
    boolean anyPicture;

    private final QuadBuffer quads;
    private final PoseWindow poses;

    /** How far the glyphs in hand are grown, in the entity's units; negative for the letters themselves. */
    private float outline;

    private boolean hollow;
    private int rgba;
    private int runFlags;

    GlyphEmitter(QuadBuffer quads, PoseWindow poses) {
        this.quads = quads;
        this.poses = poses;
    }

    /** Has {@link #emit} draw the letters themselves. */
    void chooseLetters(int color) {
        chooseSilhouettes(-1, false, color);
    }

    /** Has {@link #emit} draw the shapes of the letters, grown by a width. */
    void chooseSilhouettes(float width, boolean withoutLetters, int color) {
        outline = width;
        hollow = withoutLetters;
        rgba = color;
    }

    /** Draws all glyphs once, moved by an offset in the entity's units. */
    void emit(ShapedText text, PagedFontChain chain, LayerQueue queue, float offsetX, float offsetY) {
        quads.reserve(text.count());
        int first = quads.count;
        for (int from = 0, to = 0; from < text.count(); from = to) {
            while (to < text.count() && text.face(to) == text.face(from)) {
                to++;
            }
            emitRun(text, from, to, chain, queue, offsetX, offsetY);
        }
        for (int quad = first; quad < quads.count; quad++) {
            quads.putSortData(quad, sortX, sortY, entity);
        }
        queue.addAll(first, quads.count - first, quads.sortY);
    }

    /** Draws glyphs of one face. */
    private void emitRun(
            ShapedText text, int from, int to, PagedFontChain chain, LayerQueue queue, float offsetX, float offsetY) {
        PagedFont font = chain.fonts[text.face(from)];
        Typeface first = chain.faces.first();
        float fontSize = first.size() * scale;
        float across = length(poses.a[pose], poses.b[pose]);
        float down = length(poses.c[pose], poses.d[pose]);
        float onScreen = fontSize * Math.max(across, down) * queue.pixelScale;
        float size = font.face.pictureSize(onScreen);
        // Stretching a glyph by the fraction that its size was rounded by would cost it a row of pixels.
        boolean exact = font.face.isScalable() && Math.abs(onScreen - size) <= 0.5f && isSquareOn(across, down, queue);
        runFlags = flags | (font.smoothsTurned && !exact ? QuadBuffer.SMOOTH : 0);
        // A glyph's pixel in the entity's units. Glyphs start on whole ones, since half a pixel would blur them.
        float pixel = fontSize / (exact ? onScreen : size);
        float grid = Math.max(Float.MIN_NORMAL, exact ? pixel : Math.min(pixel, 1));
        GlyphSet set = outline < 0 ? font.plainGlyphs(size) : font.outlineGlyphs(size, pixel, outline, hollow);
        float toBaseline = (baseOf(first, size) - baseOf(font.face, size)) * pixel;
        float width = text.width() * scale;
        float left = (poses.shiftX[pose] - 1) * width / 2;
        float top = (poses.shiftY[pose] - 1) * text.height() * scale / 2 + toBaseline;
        for (int i = from; i < to; i++) {
            PagedGlyph glyph = font.glyph(set, text.id(i));
            if (glyph.width() > 0) {
                anyPicture = true;
                float lineLeft = left + alignment * (width - text.lineWidth(i) * scale);
                float x = snap(lineLeft + text.x(i) * scale + glyph.left() * pixel, grid) + offsetX;
                float y = snap(top + text.y(i) * scale + glyph.top() * pixel, grid) + offsetY;
                put(glyph, x - glyph.padding() * pixel, y - glyph.padding() * pixel, pixel, queue);
            }
        }
    }

    private void put(PagedGlyph glyph, float cornerX, float cornerY, float pixel, LayerQueue queue) {
        float halfWidth = glyph.width() * pixel / 2;
        float halfHeight = glyph.height() * pixel / 2;
        float ux = poses.a[pose] * halfWidth;
        float uy = poses.b[pose] * halfWidth;
        float vx = poses.c[pose] * halfHeight;
        float vy = poses.d[pose] * halfHeight;
        // The entity's position comes last, so that far from the origin all glyphs are rounded alike.
        float x = poses.x[pose] + (poses.a[pose] * cornerX + poses.c[pose] * cornerY + ux + vx);
        float y = poses.y[pose] + (poses.b[pose] * cornerX + poses.d[pose] * cornerY + uy + vy);
        if (queue.shown.meets(x, y, Math.abs(ux) + Math.abs(vx), Math.abs(uy) + Math.abs(vy))) {
            quads.put(quads.count++, x, y, ux, uy, vx, vy, rgba, runFlags | glyph.flags());
            quads.allFlags |= runFlags | glyph.flags();
        }
    }

    /** Whether the text is scaled alike both ways, and lies along an axis of the screen. */
    private boolean isSquareOn(float across, float down, LayerQueue queue) {
        float x = queue.cos * poses.a[pose] + queue.sin * poses.b[pose];
        float y = queue.cos * poses.b[pose] - queue.sin * poses.a[pose];
        float skew = poses.a[pose] * poses.c[pose] + poses.b[pose] * poses.d[pose];
        return Math.abs(across - down) + Math.min(Math.abs(x), Math.abs(y)) + Math.abs(skew) / down < 1e-5f * across;
    }

    /** In whole pixels at a size, as a face places its glyphs. */
    private static int baseOf(Typeface face, float size) {
        return Math.round(face.base() * size / face.size());
    }

    /** A little more than a half, so that rounding errors cannot split a line that lies just between two pixels. */
    private static float snap(float value, float grid) {
        return (float) Math.floor(value / grid + 0.51f) * grid;
    }

    private static float length(float x, float y) {
        return (float) Math.sqrt((double) x * x + (double) y * y);
    }
}
