package dev.phalanx.render.pipeline;

import dev.phalanx.render.asset.Image;

/** Works out what one sprite shows: a frame of its sheet or atlas, the picture that it had before, or a stand-in. */
final class FrameChoice {
    /** The flags of the picture's place. */
    int flags;
    /** The frame's corner in that picture, as a pair. */
    int corner;
    /** The frame's size, as a pair. */
    int size;

    private final PlacedImages images;
    private final ImagePages pages;
    private final SpriteHistory history;

    FrameChoice(PlacedFiles files, SpriteHistory history) {
        images = files.images;
        pages = files.pages;
        this.history = history;
    }

    void choose(long entity, Image image, int columns, int rows, int frame) {
        int[] frames = images.framesOf(image);
        if (frames.length > 1) {
            showWhole(frames[frame >= 0 && frame < frames.length ? frame : Math.floorMod(frame, frames.length)]);
        } else if (!images.isStandIn(frames[0])) {
            showCell(frames[0], columns, rows, frame);
        } else if (!history.recall(entity, this)) {
            showWhole(frames[0]);
        }
    }

    void showWhole(int pictureFlags) {
        flags = pictureFlags;
        corner = 0;
        size = pages.sizeOf(pictureFlags);
    }

    void showCell(int pictureFlags, int columns, int rows, int frame) {
        if (columns == 1 && rows == 1) {
            showWhole(pictureFlags);
            return;
        }
        int whole = pages.sizeOf(pictureFlags);
        // A handle or too fine a grid could otherwise lead outside the image.
        int across = Math.max(1, Math.min(columns, whole & 0xFFFF));
        int down = Math.max(1, Math.min(rows, whole >>> 16));
        int width = (whole & 0xFFFF) / across;
        int height = (whole >>> 16) / down;
        int index = Math.floorMod(frame, across * down);
        flags = pictureFlags;
        corner = Quads.pair(index % across * width, index / across * height);
        size = Quads.pair(width, height);
    }

    boolean isWhole() {
        return size == pages.sizeOf(flags);
    }
}
