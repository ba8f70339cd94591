package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.RowVersions;
import dev.phalanx.render.pipeline.place.SpriteSurveyor.SurveyedNames;
import dev.phalanx.render.pipeline.pose.PoseWindow;
import dev.phalanx.render.pipeline.pose.RowBits;
import org.jspecify.annotations.Nullable;

/**
 * What frames keep of one block of a table's sprites, until its {@link RowVersions version} or the place of an image
 * changes. Each group of fields is filled by the class that it names.
 */
final class SpriteBlock {
    static final int ROWS = PoseWindow.WINDOW;

    /** The ints of a frame: its corner and size, as pairs, and the flash. */
    static final int FRAME = 3;

    /** The table's number for its first row. */
    final int base;

    final int capacity;

    // SpriteBlocks: the rows that are attached and not marked as hidden, and the table's range around them.
    final RowBits matching = new RowBits();
    int from;
    int count;
    /** Whether all rows of that range match. */
    boolean unbroken;

    boolean hasParents;
    long pass;
    boolean visited;
    long spriteVersion;
    long imageVersion;

    // SpriteSurveyor: what culling needs of those rows.
    boolean surveyed;
    final RowBits surveyedRows = new RowBits();
    /** By row, the index of its layer, or a higher number if it is not drawn. */
    final byte[] layers;

    final RowsByLayer visible;
    /** No sprite has more. It is not finite if it is unknown, or if some sort offset is not. */
    float halfWidth;

    float halfHeight;
    boolean anyOffset;
    boolean anyImageMissing;

    /** No picture has a longer side. */
    int ownSide;

    /** Whether each image is one picture, which a sheet can cut. */
    boolean allPlain;

    /** Kept from the second survey on. */
    @Nullable
    SurveyedNames names;

    /** The version of the images at the last survey, or -1 before the first. */
    long surveyedImageVersion = -1;

    // SpriteLookReader: a look is all of a quad that does not depend on its pose.
    final RowBits read = new RowBits();
    /** In how many passes since the survey its looks were needed. */
    int uses;

    boolean allRead;

    /** Whether all looks have been compared, and whether they have one size and colour, which saves reading those. */
    boolean compared;

    boolean alike;
    /** The flags of those looks together. */
    int allFlags;

    /** Two for each row: half the width and half the height, negative if flipped. */
    float[] halves = {};

    int[] colors = {};
    long[] entities = {};
    int[] flags = {};
    int[] frames = {};
    /** Whether some look needs its frame. */
    boolean detailed;

    // SpriteCuller: what it saw of the poses.
    /** Whether no row is turned or smoothed. */
    boolean upright;
    /** Whether it picked few rows the last time. */
    boolean fewPicked;
    /** Whether every scale is 1. */
    boolean unscaled;
    /** Whether all are roots whose sizes, angles and sort offsets are finite. */
    boolean finite;

    // StillSprites: the rows that may reach the area around the screen, and the versions for which that holds.
    @Nullable
    RowsByLayer near;

    long transformVersion;
    long anchorVersion;
    long areaVersion;

    SpriteBlock(int base, int capacity) {
        this.base = base;
        this.capacity = capacity;
        layers = new byte[capacity];
        visible = new RowsByLayer(capacity);
    }
}
