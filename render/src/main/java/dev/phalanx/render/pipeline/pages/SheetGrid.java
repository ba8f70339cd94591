package dev.phalanx.render.pipeline.pages;

import dev.phalanx.render.pipeline.frame.QuadBuffer;

/** Cuts a picture into equal frames, with a margin around them all and spacing between them. It is reused. */
public final class SheetGrid {
    private static final int LARGEST_SUGGESTED_GAP = 8;

    private int columns = 1;
    private int rows = 1;
    private int margin;
    private int spacing;
    private int pictureWidth;
    private int pictureHeight;
    private int frameWidth;
    private int frameHeight;
    /** Neighbouring sprites often have the same sheet, and divisions are slow. */
    private boolean isCut;

    /** A handle can write what {@code withSheet} rejects, which must not lead outside the picture. */
    public void set(int newColumns, int newRows, int newMargin, int newSpacing) {
        if (newColumns != columns || newRows != rows || newMargin != margin || newSpacing != spacing) {
            columns = clamp(newColumns, 1);
            rows = clamp(newRows, 1);
            margin = clamp(newMargin, 0);
            spacing = clamp(newSpacing, 0);
            isCut = false;
        }
    }

    public boolean isWholePicture() {
        return columns == 1 && rows == 1 && margin == 0;
    }

    /** Takes a picture's size as a pair, and returns whether the frames take it up exactly. */
    public boolean cut(int pictureSize) {
        if (!isCut || pictureSize != QuadBuffer.pair(pictureWidth, pictureHeight)) {
            pictureWidth = pictureSize & 0xFFFF;
            pictureHeight = pictureSize >>> 16;
            frameWidth = sideOf(pictureWidth, columns, margin, spacing);
            frameHeight = sideOf(pictureHeight, rows, margin, spacing);
            isCut = true;
        }
        return frameWidth > 0 && frameHeight > 0;
    }

    /** As a pair. If the frames do not fit, it is roughly what was meant. */
    public int frameSize() {
        return frameWidth > 0 && frameHeight > 0
                ? QuadBuffer.pair(frameWidth, frameHeight)
                : QuadBuffer.pair(Math.max(1, pictureWidth / columns), Math.max(1, pictureHeight / rows));
    }

    /** As a pair. */
    public int cornerOf(int frame) {
        int index = frame >= 0 && frame < columns * rows ? frame : Math.floorMod(frame, columns * rows);
        return QuadBuffer.pair(
                margin + index % columns * (frameWidth + spacing), margin + index / columns * (frameHeight + spacing));
    }

    /** Tells this grid from others. */
    long key() {
        return (long) QuadBuffer.pair(columns, rows) << 32 | QuadBuffer.pair(margin, spacing);
    }

    String explainMisfit() {
        String gaps = margin + spacing == 0 ? "" : " with a margin of " + margin + " and a spacing of " + spacing;
        return "its " + pictureWidth + " x " + pictureHeight + " pixels do not divide into " + columns + " x " + rows
                + " equal frames" + gaps + "; check the numbers, or give withSheet the sheet's margin and spacing"
                + suggestion();
    }

    private String suggestion() {
        for (int sum = 0; sum <= LARGEST_SUGGESTED_GAP; sum++) {
            for (int around = 0; around <= sum; around++) {
                int width = sideOf(pictureWidth, columns, around, sum - around);
                int height = sideOf(pictureHeight, rows, around, sum - around);
                if (width > 0 && height > 0) {
                    return ": withSheet(" + columns + ", " + rows + ", " + around + ", " + (sum - around)
                            + ") would give frames of " + width + " x " + height;
                }
            }
        }
        return "";
    }

    /** Zero or less if the frames do not fit exactly. */
    private static int sideOf(int length, int count, int margin, int spacing) {
        int room = length - 2 * margin - (count - 1) * spacing;
        int side = room / count;
        return side * count == room ? side : 0;
    }

    /** No picture is as large as the upper bound, and products of two stay within an int. */
    private static int clamp(int value, int least) {
        return Math.max(least, Math.min(value, Short.MAX_VALUE));
    }
}
