package dev.phalanx.render.pipeline.place;

import dev.phalanx.render.asset.Image;
import dev.phalanx.render.pipeline.pages.PageAllocator;
import dev.phalanx.render.pipeline.pages.PagedFiles;
import dev.phalanx.render.pipeline.pages.PagedImages;
import dev.phalanx.render.pipeline.pages.SheetGrid;

/** Works out what one sprite shows: a frame of its sheet or atlas, the picture that it had before, or a placeholder. */
final class PictureSelector {
    /** The flags of the picture's place. */
    int flags;
    /** The frame's corner in that picture, as a pair. */
    int corner;
    /** The frame's size, as a pair. */
    int size;

    /** The sheet of the view in hand, which the caller sets before it chooses. */
    final SheetGrid sheet = new SheetGrid();

    private final PagedImages images;
    private final PageAllocator pages;
    private final PictureHistory history;

    PictureSelector(PagedFiles files, PictureHistory history) {
        images = files.images;
        pages = files.pages;
        this.history = history;
    }

    void choose(long entity, Image image, int frame) {
        int[] frames = images.framesOf(image);
        if (frames.length > 1) {
            showWhole(frames[frame >= 0 && frame < frames.length ? frame : Math.floorMod(frame, frames.length)]);
        } else if (!images.isPlaceholder(frames[0])) {
            showCell(frames[0], frame);
        } else if (!history.recall(entity, this)) {
            showWhole(frames[0]);
        }
    }

    void showWhole(int pictureFlags) {
        flags = pictureFlags;
        corner = 0;
        size = pages.sizeOf(pictureFlags);
    }

    private void showCell(int pictureFlags, int frame) {
        if (sheet.isWholePicture()) {
            showWhole(pictureFlags);
            return;
        }
        boolean fits = sheet.cut(pages.sizeOf(pictureFlags));
        flags = fits ? pictureFlags : images.reportMisfit(pictureFlags, sheet);
        corner = fits ? sheet.cornerOf(frame) : 0;
        size = sheet.frameSize();
    }

    boolean isWhole() {
        return size == pages.sizeOf(flags);
    }
}
