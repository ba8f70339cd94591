package dev.phalanx.render.pipeline;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.RefField;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Font;
import dev.phalanx.render.pipeline.PlacedFont.PlacedGlyph;
import dev.phalanx.render.pipeline.PlacedFont.State;
import dev.phalanx.render.pipeline.PlacedFont.Strike;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.TextAlign;
import org.joml.Vector2f;

/**
 * Turns text into a quad for each glyph, just like a sprite's. A text's glyphs have one sort point and entity, so the
 * sort keeps them together and in order.
 */
final class TextPlacer extends ViewPlacer {
    private static final int MAGENTA = 0xFF00FF00;

    private final PlacedFonts fonts;
    private final TextLayout layout = new TextLayout();
    private final RefField<String> text;
    private final RefField<Font> font;
    private final FloatField size;
    private final IntField color;
    private final RefField<TextAlign> align;
    private final FloatField wrap;

    // The text in hand: its box's corner in the entity's space, and what its quads share.
    private float left;
    private float top;
    private float sortX;
    private float sortY;
    private long entity;
    private int rgba;
    private int flags;

    TextPlacer(World world, Quads quads, Poses poses, LayerQueues layers, PlacedFiles files) {
        super(world, BitmapText.class, quads, poses, layers);
        fonts = files.fonts;
        Mapper<BitmapText> texts = world.mapper(BitmapText.class);
        text = texts.refField("text", String.class);
        font = texts.refField("font", Font.class);
        size = texts.floatField("size");
        color = texts.intField("color");
        align = texts.refField("align", TextAlign.class);
        wrap = texts.floatField("wrap");
    }

    Vector2f measure(BitmapText view, Vector2f out) {
        layout.lay(view.text(), fonts.await(view.font()), view.size(), view.wrap());
        return out.set(layout.width, layout.height);
    }

    @Override
    void outline(long of, Outline out) {
        layout.lay(text.get(of), fonts.of(font.get(of)), size.get(of), wrap.get(of));
        out.setBox(layout.width, layout.height);
    }

    @Override
    void place(Chunk chunk, int from, int count) {
        for (int i = 0; i < count; i++) {
            int layerIndex = layers.indexOf(layer.read(chunk)[from + i], chunk, from + i);
            PlacedFont placed = fonts.of(font.read(chunk)[from + i]);
            if (visible.read(chunk)[from + i] && !poses.hidden[i]) {
                placeRow(chunk, from + i, i, placed, layers.backToFront[layerIndex]);
            }
        }
    }

    private void placeRow(Chunk chunk, int row, int pose, PlacedFont placed, LayerQueue queue) {
        String said = text.read(chunk)[row];
        float scale = TextLayout.scaleOf(placed.face, size.read(chunk)[row]);
        // No layout is needed to see that a text is far off the screen. What is near is culled glyph by glyph.
        float shift = Math.max(Math.abs(poses.shiftX[pose]), Math.abs(poses.shiftY[pose]));
        float farthest = (said.length() + 2) * (placed.face.reach() + 1) * scale * (1 + shift);
        float reachX = (Math.abs(poses.a[pose]) + Math.abs(poses.c[pose])) * farthest;
        float reachY = (Math.abs(poses.b[pose]) + Math.abs(poses.d[pose])) * farthest;
        sortX = poses.x[pose] + sortOffsetX.read(chunk)[row];
        sortY = poses.y[pose] + sortOffsetY.read(chunk)[row];
        if (reachX * 0 * reachY * sortX * sortY != 0) {
            quads.invalid++;
        } else if (!queue.shown.meets(poses.x[pose], poses.y[pose], reachX, reachY)) {
            quads.culled++;
        } else {
            layout.lay(said, placed, size.read(chunk)[row], wrap.read(chunk)[row]);
            left = (poses.shiftX[pose] - 1) * layout.width / 2;
            top = (poses.shiftY[pose] - 1) * layout.height / 2;
            entity = chunk.entities()[row];
            int given = color.read(chunk)[row];
            rgba = Quads.faded(
                    placed.state == State.BROKEN ? MAGENTA | (given & 0xFF) : given, opacity.read(chunk)[row]);
            flags = queue.index | Quads.flagsOf(blend.read(chunk)[row]);
            emitLines(pose, placed, align.read(chunk)[row], queue);
        }
    }

    private void emitLines(int pose, PlacedFont placed, TextAlign alignment, LayerQueue queue) {
        float fontSize = placed.face.size() * layout.scale;
        float stretch = Math.max(length(poses.a[pose], poses.b[pose]), length(poses.c[pose], poses.d[pose]));
        Strike strike = placed.strike(fontSize * stretch * queue.pixelScale);
        // A glyph's pixel in the entity's units. Glyphs start on whole ones, since half a pixel would blur or tear
        // them.
        float pixel = fontSize / strike.size;
        float grid = Math.max(Float.MIN_NORMAL, Math.min(pixel, 1));
        float share = alignment == TextAlign.LEFT ? 0 : alignment == TextAlign.CENTER ? 0.5f : 1;
        int most = layout.lineEnds[layout.lines - 1];
        quads.reserve(most);
        queue.reserve(most);
        int first = quads.count;
        boolean inked = false;
        for (int line = 0, i = 0; line < layout.lines; line++) {
            float lineLeft = left + share * (layout.width - layout.lineWidths[line] * layout.scale);
            float lineTop = top + line * placed.face.lineHeight() * layout.scale;
            for (; i < layout.lineEnds[line]; i++) {
                PlacedGlyph glyph = placed.glyph(strike, layout.codePoints[i]);
                if (glyph.width() > 0) {
                    inked = true;
                    float x = snap(lineLeft + layout.pens[i] * layout.scale + glyph.left() * pixel, grid);
                    emit(pose, glyph, x, snap(lineTop + glyph.top() * pixel, grid), pixel, queue);
                }
            }
        }
        if (quads.count > first) {
            quads.noteText(first);
        } else if (inked) {
            quads.culled++;
        }
    }

    private void emit(int pose, PlacedGlyph glyph, float cornerX, float cornerY, float pixel, LayerQueue queue) {
        float halfWidth = glyph.width() * pixel / 2;
        float halfHeight = glyph.height() * pixel / 2;
        float ux = poses.a[pose] * halfWidth;
        float uy = poses.b[pose] * halfWidth;
        float vx = poses.c[pose] * halfHeight;
        float vy = poses.d[pose] * halfHeight;
        float x = poses.x[pose] + poses.a[pose] * cornerX + poses.c[pose] * cornerY + ux + vx;
        float y = poses.y[pose] + poses.b[pose] * cornerX + poses.d[pose] * cornerY + uy + vy;
        if (queue.shown.meets(x, y, Math.abs(ux) + Math.abs(vx), Math.abs(uy) + Math.abs(vy))) {
            int quad = quads.count++;
            queue.add(quad, sortY);
            quads.putSortData(quad, sortX, sortY, entity);
            quads.put(quad, x, y, ux, uy, vx, vy, rgba, flags | glyph.flags());
            quads.allFlags |= flags | glyph.flags();
        }
    }

    /** A little more than a half, so that rounding errors cannot split a line that lies just between two pixels. */
    private static float snap(float value, float grid) {
        return (float) Math.floor(value / grid + 0.51f) * grid;
    }

    private static float length(float x, float y) {
        return (float) Math.sqrt((double) x * x + (double) y * y);
    }
}
