package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.render.asset.Image;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.pipeline.pages.PagedImages;
import dev.phalanx.render.pipeline.pose.ColumnRanges;
import dev.phalanx.render.view.LayerName;
import java.util.Arrays;

/**
 * Finds out what culling needs to know of a {@link SpriteBlock} that has changed: which rows are visible in which
 * layer, and a bound on their size. It also has the images of all rows loaded.
 */
final class SpriteSurveyor {
    private static final byte NOT_DRAWN = (byte) (QuadBuffer.LAYER + 1);

    private final ViewPlacer sprites;
    private final PictureFields picture;
    private final PictureSelector selector;
    private final PagedImages images;
    private final byte[] layers = new byte[SpriteBlock.ROWS];
    private final int[] starts = new int[NOT_DRAWN + 1];

    SpriteSurveyor(ViewPlacer sprites, PictureFields picture, PictureSelector selector, PagedImages images) {
        this.sprites = sprites;
        this.picture = picture;
        this.selector = selector;
        this.images = images;
    }

    void bringUpToDate(Chunk chunk, SpriteBlock block) {
        if (block.surveyed) {
            return;
        }
        boolean sameNames = hasSameNames(chunk, block);
        if (!sameNames) {
            surveyNames(chunk, block);
        }
        float halfWidth = block.halfWidth;
        float halfHeight = block.halfHeight;
        boundSizes(chunk, block);
        if (!sameNames || block.halfWidth != halfWidth || block.halfHeight != halfHeight) {
            // Which rows are near the screen must be found again.
            block.transformVersion = 0;
        }
        block.read.clear();
        block.uses = 0;
        block.allRead = false;
        block.compared = false;
        block.alike = false;
        block.allFlags = 0;
        block.detailed = false;
        block.surveyed = true;
    }

    private boolean hasSameNames(Chunk chunk, SpriteBlock block) {
        return block.names != null
                && !block.anyImageMissing
                && block.surveyedImageVersion == block.imageVersion
                && block.matching.isSameAs(block.surveyedRows)
                && block.names.areIn(
                        picture.image.read(chunk),
                        sprites.layer.read(chunk),
                        sprites.visible.read(chunk),
                        block.from,
                        block.count);
    }

    private void surveyNames(Chunk chunk, SpriteBlock block) {
        block.anyImageMissing = false;
        SurveyedNames names = block.names;
        // Reading may throw, and the copy would then vouch for half a survey.
        block.names = null;
        block.ownSide = readNames(chunk, block);
        leaveOutInvisible(sprites.visible.read(chunk), block);
        if (block.visible.runs == 0 || !Arrays.equals(layers, 0, block.capacity, block.layers, 0, block.capacity)) {
            System.arraycopy(layers, 0, block.layers, 0, block.capacity);
            groupByLayer(block);
        }
        if (block.surveyedImageVersion >= 0) {
            block.names = names != null ? names : new SurveyedNames(block.capacity);
            block.names.copy(
                    picture.image.read(chunk),
                    sprites.layer.read(chunk),
                    sprites.visible.read(chunk),
                    block.from,
                    block.count);
        }
        block.surveyedImageVersion = block.imageVersion;
        block.surveyedRows.copy(block.matching);
    }

    /** Notes the layers, and returns a side that no picture exceeds. */
    private int readNames(Chunk chunk, SpriteBlock block) {
        Image[] shown = picture.image.read(chunk);
        LayerName[] names = sprites.layer.read(chunk);
        Arrays.fill(layers, 0, block.capacity, NOT_DRAWN);
        int longest = 0;
        int missing = 0;
        int plain = 0;
        // With no call in this loop, the JIT loads nothing twice.
        for (int row = block.from, end = block.from + block.count; row < end; row++) {
            if (block.unbroken || block.matching.get(row - block.base)) {
                layers[row - block.base] = (byte) sprites.layers.indexOf(names[row], chunk, row);
                int side = images.longestSideOf(shown[row]);
                longest = Math.max(longest, side);
                missing |= side;
                plain |= images.plainFlagsOf(shown[row]);
            }
        }
        block.allPlain = plain != PagedImages.NOT_PLAIN;
        for (int row = block.from; missing < 0 && row < block.from + block.count; row++) {
            if (block.matching.get(row - block.base)) {
                int side = images.longestSideOf(shown[row]);
                longest = Math.max(longest, side >= 0 ? side : lookUp(chunk, block, row));
            }
        }
        return longest;
    }

    /** Also has a sprite that waits for its image hold on to its last picture, while it is invisible too. */
    private int lookUp(Chunk chunk, SpriteBlock block, int row) {
        Image image = picture.image.read(chunk)[row];
        selector.sheet.set(1, 1, 0, 0);
        selector.choose(chunk.entities()[row], image, 0);
        block.anyImageMissing |= images.longestSideOf(image) < 0;
        return Math.max(images.longestSideOf(image), Math.max(selector.size & 0xFFFF, selector.size >>> 16));
    }

    private void leaveOutInvisible(boolean[] visibles, SpriteBlock block) {
        if (!ColumnRanges.areAll(true, visibles, block.from, block.count)) {
            for (int row = block.from; row < block.from + block.count; row++) {
                layers[row - block.base] = visibles[row] ? layers[row - block.base] : NOT_DRAWN;
            }
        }
    }

    private void groupByLayer(SpriteBlock block) {
        int first = block.from - block.base;
        Arrays.fill(starts, 0);
        for (int row = first; row < first + block.count; row++) {
            starts[layers[row]]++;
        }
        block.visible.runs = 0;
        for (int layer = 0, start = 0; layer <= NOT_DRAWN; layer++) {
            int end = start + starts[layer];
            starts[layer] = start;
            if (layer != NOT_DRAWN) {
                block.visible.endRun(layer, end);
            }
            start = end;
        }
        char[] rows = block.visible.rows;
        for (int row = first; row < first + block.count; row++) {
            rows[starts[layers[row]]++] = (char) row;
        }
    }

    private void boundSizes(Chunk chunk, SpriteBlock block) {
        float offset = ColumnRanges.largest(sprites.sortOffsetX.read(chunk), block.from, block.count)
                + ColumnRanges.largest(sprites.sortOffsetY.read(chunk), block.from, block.count);
        block.anyOffset = offset != 0;
        block.halfWidth = 0.5f * side(chunk, block, picture.width.read(chunk), picture.columns.read(chunk));
        block.halfHeight = 0.5f * side(chunk, block, picture.height.read(chunk), picture.rows.read(chunk));
        if (!(offset < SpriteCuller.HUGE)) {
            block.halfWidth = Float.NaN;
        }
    }

    private float side(Chunk chunk, SpriteBlock block, float[] given, int[] cells) {
        if (given[block.from] >= 0 && ColumnRanges.areAll(given[block.from], given, block.from, block.count)) {
            return given[block.from];
        }
        float own = block.ownSide;
        if (!block.anyImageMissing && !ColumnRanges.areAll(cells[block.from], cells, block.from, block.count)) {
            own = longestCell(picture.image.read(chunk), cells, block);
        } else if (!block.anyImageMissing && cells[block.from] > 1) {
            own = block.allPlain
                    ? cellOf(block.ownSide, cells[block.from])
                    : longestCell(picture.image.read(chunk), cells, block);
        }
        return Math.max(own, ColumnRanges.largest(given, block.from, block.count));
    }

    /** A sheet's cells are often far smaller than its picture. The frames of an atlas are not cut. */
    private float longestCell(Image[] shown, int[] cells, SpriteBlock block) {
        float longest = 1;
        for (int row = block.from; row < block.from + block.count; row++) {
            boolean plain = images.plainFlagsOf(shown[row]) != PagedImages.NOT_PLAIN;
            int parts = plain ? Math.max(1, Math.min(cells[row], Short.MAX_VALUE)) : 1;
            int side = images.longestSideOf(shown[row]);
            if (side > longest * parts) {
                longest = cellOf(side, parts);
            }
        }
        return longest;
    }

    private static int cellOf(int side, int cells) {
        return (side - 1) / Math.min(cells, Short.MAX_VALUE) + 1;
    }

    /**
     * A copy of the images, layers and visibility in a block that changes often. An animation leaves these alone, and
     * comparing them takes far less time than looking them up.
     */
    static final class SurveyedNames {
        private final Image[] images;
        private final LayerName[] layers;
        private final boolean[] visibles;

        SurveyedNames(int capacity) {
            images = new Image[capacity];
            layers = new LayerName[capacity];
            visibles = new boolean[capacity];
        }

        void copy(Image[] imageColumn, LayerName[] layerColumn, boolean[] visibleColumn, int from, int count) {
            System.arraycopy(imageColumn, from, images, 0, count);
            System.arraycopy(layerColumn, from, layers, 0, count);
            System.arraycopy(visibleColumn, from, visibles, 0, count);
        }

        @SuppressWarnings("ReferenceEquality") // both are interned
        boolean areIn(Image[] imageColumn, LayerName[] layerColumn, boolean[] visibleColumn, int from, int count) {
            for (int i = 0; i < count; i++) {
                if (imageColumn[from + i] != images[i] || layerColumn[from + i] != layers[i]) {
                    return false;
                }
            }
            return Arrays.equals(visibleColumn, from, from + count, visibles, 0, count);
        }
    }
}
