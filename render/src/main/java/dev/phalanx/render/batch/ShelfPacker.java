package dev.phalanx.render.batch;

import dev.phalanx.render.asset.Pixels;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds room for rectangles in square pages, in rows of similar height. */
final class ShelfPacker {
    private static final class Shelf {
        final int page;
        final int top;
        final int height;
        int used;

        Shelf(int page, int top, int height) {
            this.page = page;
            this.top = top;
            this.height = height;
        }
    }

    private final int pageSize;
    private final int maxPages;
    private final List<Shelf> shelves = new ArrayList<>();
    /** Per page, the top of the space that no shelf has taken. */
    private final IntArrayList floors = new IntArrayList();

    ShelfPacker(int pageSize, int maxPages) {
        this.pageSize = pageSize;
        this.maxPages = maxPages;
    }

    int pages() {
        return floors.size();
    }

    /** Places a picture, or gives null if no page can take it. Pictures may touch: the shader never reads past one. */
    @Nullable
    Placement place(Pixels pixels) {
        if (pixels.width() > pageSize || pixels.height() > pageSize) {
            return null;
        }
        Shelf best = null;
        for (Shelf shelf : shelves) {
            boolean fits = shelf.height >= pixels.height() && shelf.used + pixels.width() <= pageSize;
            if (fits && (best == null || shelf.height < best.height)) {
                best = shelf;
            }
        }
        if (best == null || best.height > pixels.height() * 3 / 2) {
            Shelf fresh = newShelf(pixels.height(), best == null);
            best = fresh != null ? fresh : best;
        }
        if (best == null) {
            return null;
        }
        best.used += pixels.width();
        return new Placement(pixels, false, best.page, best.used - pixels.width(), best.top);
    }

    private @Nullable Shelf newShelf(int height, boolean mayAddPage) {
        int page = 0;
        while (page < floors.size() && floors.getInt(page) + height > pageSize) {
            page++;
        }
        if (page == floors.size()) {
            if (!mayAddPage || page == maxPages) {
                return null;
            }
            floors.add(0);
        }
        Shelf shelf = new Shelf(page, floors.getInt(page), height);
        floors.set(page, shelf.top + height);
        shelves.add(shelf);
        return shelf;
    }
}
