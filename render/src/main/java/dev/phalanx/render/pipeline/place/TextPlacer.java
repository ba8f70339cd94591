package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.RefField;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Font;
import dev.phalanx.render.pipeline.frame.LayerQueue;
import dev.phalanx.render.pipeline.frame.LayerQueues;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.pipeline.pages.PagedFiles;
import dev.phalanx.render.pipeline.pages.PagedFontChain;
import dev.phalanx.render.pipeline.pages.PagedFonts;
import dev.phalanx.render.pipeline.pose.PoseWindow;
import dev.phalanx.render.pipeline.pose.ViewExtent;
import dev.phalanx.render.text.FaceChain;
import dev.phalanx.render.text.ShapedText;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.LayerName;
import dev.phalanx.render.view.TextAlign;
import org.joml.Vector2f;

/** Culls texts, and has the glyphs of the others made into quads. */
public final class TextPlacer extends WindowPlacer {
    private static final int MAGENTA = 0xFF00FF00;

    private final PagedFonts fonts;
    private final GlyphEmitter glyphs;
    private final RefField<String> text;
    private final RefField<Font> font;
    private final FloatField size;
    private final IntField color;
    private final RefField<TextAlign> align;
    private final FloatField wrap;

    private final FloatField outlineWidth;
    private final IntField outlineColor;
    private final FloatField shadowX;
    private final FloatField shadowY;
    private final IntField shadowColor;

    // The columns of the chunk in hand, since asking a handle for one takes longer than reading a row.
    private String[] strings = {};
    private Font[] fontNames = {};
    private float[] sizes = {};
    private int[] colors = {};
    private TextAlign[] aligns = {};
    private float[] wraps = {};
    private float[] outlineWidths = {};
    private int[] outlineColors = {};
    private float[] shadowXs = {};
    private float[] shadowYs = {};
    private int[] shadowColors = {};

    public TextPlacer(World world, QuadBuffer quads, PoseWindow poses, LayerQueues layers, PagedFiles files) {
        super(world, BitmapText.class, quads, poses, layers);
        fonts = files.fonts;
        glyphs = new GlyphEmitter(quads, poses);
        Mapper<BitmapText> texts = world.mapper(BitmapText.class);
        text = texts.refField("text", String.class);
        font = texts.refField("font", Font.class);
        size = texts.floatField("size");
        color = texts.intField("color");
        align = texts.refField("align", TextAlign.class);
        wrap = texts.floatField("wrap");
        outlineWidth = texts.floatField("outlineWidth");
        outlineColor = texts.intField("outlineColor");
        shadowX = texts.floatField("shadowX");
        shadowY = texts.floatField("shadowY");
        shadowColor = texts.intField("shadowColor");
    }

    /** Writes the width and height of a text's box to {@code out} and returns that. It waits for the font. */
    public Vector2f measure(BitmapText view, Vector2f out) {
        FaceChain faces = fonts.await(view.font()).faces;
        ShapedText shaped = fonts.shaped.of(view.text(), faces, view.size(), view.wrap());
        return out.set(shaped.width(), shaped.height()).mul(faces.scaleFor(view.size()));
    }

    @Override
    void extent(long entity, ViewExtent out) {
        FaceChain faces = fonts.of(font.get(entity)).faces;
        ShapedText shaped = fonts.shaped.shown(text.get(entity), faces, size.get(entity), wrap.get(entity));
        float scale = faces.scaleFor(size.get(entity));
        out.setBox(shaped.width() * scale, shaped.height() * scale);
    }

    @Override
    void limitSides(Chunk chunk, int from, int count, float[] out) {
        readColumns(chunk);
        for (int row = from; row < from + count; row++) {
            FaceChain faces = fonts.of(fontNames[row]).faces;
            out[row - from] = longestSide(strings[row], faces, faces.scaleFor(sizes[row]));
        }
    }

    /** No side of a text's box is longer, which takes no layout to know. */
    private static float longestSide(String said, FaceChain faces, float scale) {
        return (said.length() + 3) * (faces.reach() + 1) * scale;
    }

    @Override
    void place(Chunk chunk, int from, int count) {
        readColumns(chunk);
        LayerName[] names = layer.read(chunk);
        boolean[] visibles = visible.read(chunk);
        for (int i = 0; i < count; i++) {
            int layerIndex = layers.indexOf(names[from + i], chunk, from + i);
            PagedFontChain chain = fonts.of(fontNames[from + i]);
            if (visibles[from + i] && !poses.hidden[i]) {
                placeRow(from + i, i, chain, layers.backToFront[layerIndex]);
            }
        }
    }

    private void readColumns(Chunk chunk) {
        strings = text.read(chunk);
        fontNames = font.read(chunk);
        sizes = size.read(chunk);
        colors = color.read(chunk);
        aligns = align.read(chunk);
        wraps = wrap.read(chunk);
        outlineWidths = outlineWidth.read(chunk);
        outlineColors = outlineColor.read(chunk);
        shadowXs = shadowX.read(chunk);
        shadowYs = shadowY.read(chunk);
        shadowColors = shadowColor.read(chunk);
        readCommonColumns(chunk);
    }

    private void placeRow(int row, int pose, PagedFontChain chain, LayerQueue queue) {
        String said = strings[row];
        float scale = chain.faces.scaleFor(sizes[row]);
        // No layout is needed to see that a text is far off the screen. What is near is culled glyph by glyph.
        float shift = Math.max(Math.abs(poses.shiftX[pose]), Math.abs(poses.shiftY[pose]));
        float farthest =
                longestSide(said, chain.faces, scale) * (1 + shift) + Math.abs(shadowXs[row]) + Math.abs(shadowYs[row]);
        float reachX = (Math.abs(poses.a[pose]) + Math.abs(poses.c[pose])) * farthest;
        float reachY = (Math.abs(poses.b[pose]) + Math.abs(poses.d[pose])) * farthest;
        glyphs.sortX = poses.x[pose] + sortXs[row];
        glyphs.sortY = poses.y[pose] + sortYs[row];
        if (reachX * 0 * reachY * glyphs.sortX * glyphs.sortY != 0) {
            quads.invalid++;
        } else if (!queue.shown.meets(poses.x[pose], poses.y[pose], reachX, reachY)) {
            quads.culled++;
        } else {
            TextAlign alignment = aligns[row];
            glyphs.pose = pose;
            glyphs.scale = scale;
            glyphs.entity = entities[row];
            glyphs.flags = queue.index | QuadBuffer.flagsOf(blends[row]);
            glyphs.alignment = alignment == TextAlign.LEFT ? 0 : alignment == TextAlign.CENTER ? 0.5f : 1;
            glyphs.anyPicture = false;
            int first = quads.count;
            emit(row, fonts.shaped.shown(said, chain.faces, sizes[row], wraps[row]), chain, queue);
            if (quads.count > first) {
                quads.noteFurtherQuads(first + 1);
            } else if (glyphs.anyPicture) {
                quads.culled++;
            }
        }
    }

    /** All of the shadow goes first and then all of the outline, so that neither covers a neighbouring letter. */
    private void emit(int row, ShapedText shaped, PagedFontChain chain, LayerQueue queue) {
        float fade = opacities[row];
        int given = colors[row];
        int fill = QuadBuffer.faded(chain.isBroken() ? MAGENTA | (given & 0xFF) : given, fade);
        int edge = QuadBuffer.faded(outlineColors[row], fade);
        int shade = QuadBuffer.faded(shadowColors[row], fade);
        float width = outlineWidths[row];
        boolean outlined = width > 0 && (edge & 0xFF) != 0;
        if ((shade & 0xFF) != 0) {
            glyphs.chooseSilhouettes(outlined ? width : 0, false, shade);
            glyphs.emit(shaped, chain, queue, shadowXs[row], shadowYs[row]);
        }
        if (outlined) {
            glyphs.chooseSilhouettes(width, (fill & 0xFF) != 0xFF, edge);
            glyphs.emit(shaped, chain, queue, 0, 0);
        }
        glyphs.chooseLetters(fill);
        glyphs.emit(shaped, chain, queue, 0, 0);
    }
}
