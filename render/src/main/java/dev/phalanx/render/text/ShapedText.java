package dev.phalanx.render.text;

import it.unimi.dsi.fastutil.ints.IntArrays;

/** The glyphs of a text and their places, line by line from left to right. Distances are in its first face's pixels. */
public final class ShapedText {
    /** The ints of a glyph: its face and number, then as floats its place and the width of its line. */
    private static final int STRIDE = 4;

    static final int FACE_SHIFT = 24;

    // What it was made from.
    String text = "";
    FaceChain faces;
    float limit;

    private int[] glyphs = IntArrays.EMPTY_ARRAY;
    private int count;
    float width;
    int lines;

    /** The last frame that used it. */
    long lastFrame;

    ShapedText(FaceChain faces) {
        this.faces = faces;
    }

    /** Empties it for another text. It keeps its array. */
    void reset(String newText, FaceChain newFaces, float newLimit) {
        text = newText;
        faces = newFaces;
        limit = newLimit;
        count = 0;
        width = 0;
        lines = 0;
        lastFrame = Long.MIN_VALUE;
    }

    /** Makes room for this many more glyphs. */
    void reserve(int more) {
        glyphs = IntArrays.grow(glyphs, Math.multiplyExact(count + more, STRIDE));
    }

    void add(int faceAndId, float x, float y, float lineWidth) {
        int at = STRIDE * count++;
        glyphs[at] = faceAndId;
        glyphs[at + 1] = Float.floatToRawIntBits(x);
        glyphs[at + 2] = Float.floatToRawIntBits(y);
        glyphs[at + 3] = Float.floatToRawIntBits(lineWidth);
    }

    /** The glyphs that it has room for. */
    int capacity() {
        return glyphs.length / STRIDE;
    }

    /** That of its widest line. */
    public float width() {
        return width;
    }

    /** That of its lines together. */
    public float height() {
        return lines * faces.first().lineHeight();
    }

    /** The number of glyphs, blank ones included. */
    public int count() {
        return count;
    }

    /** The index in the chain of the face that a glyph is from. */
    public int face(int glyph) {
        return glyphs[glyph * STRIDE] >>> FACE_SHIFT;
    }

    /** That face's number for it. */
    public int id(int glyph) {
        return glyphs[glyph * STRIDE] & (1 << FACE_SHIFT) - 1;
    }

    /** From the start of its line to its pen. */
    public float x(int glyph) {
        return Float.intBitsToFloat(glyphs[glyph * STRIDE + 1]);
    }

    /** From the top of the text to the top of its line, and further if it is a mark that is moved. */
    public float y(int glyph) {
        return Float.intBitsToFloat(glyphs[glyph * STRIDE + 2]);
    }

    /** The width of its line. */
    public float lineWidth(int glyph) {
        return Float.intBitsToFloat(glyphs[glyph * STRIDE + 3]);
    }
}
