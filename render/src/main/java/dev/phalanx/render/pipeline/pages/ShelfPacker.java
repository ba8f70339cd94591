package dev.phalanx.render.pipeline.pages;

import dev.phalanx.render.pipeline.frame.QuadBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds room for rectangles in square pages, in rows of similar height. A row that empties goes back to its page. */
final class ShelfPacker {
    private record Shelf(int page, int top, int height, FreeSpans columns) {}

    private final int pageSize;
    private final int maxPages;
    /** By the pair of top and page. */
    private final Map<Integer, Shelf> shelves = new LinkedHashMap<>();
    /** Per page, the rows that no shelf has taken. */
    private final List<FreeSpans> rows = new ArrayList<>();

    ShelfPacker(int pageSize, int maxPages) {
        this.pageSize = pageSize;
        this.maxPages = maxPages;
    }

    /** The number of pages that hold anything. */
    int pages() {
        int used = 0;
        for (int page = 0; page < rows.size(); page++) {
            used += rows.get(page).isUnused() ? 0 : 1;
        }
        return used;
    }

    /** Places a picture, or gives null if no page can take it. Pictures may touch: the shader never reads past one. */
    @Nullable
    TextureRect place(int width, int height) {
        if (width > pageSize || height > pageSize) {
            return null;
        }
        Shelf best = null;
        for (Shelf shelf : shelves.values()) {
            if (shelf.height >= height && shelf.columns.fits(width) && (best == null || shelf.height < best.height)) {
                best = shelf;
            }
        }
        if (best == null || best.height > height * 3 / 2) {
            Shelf fresh = newShelf(height, best == null);
            best = fresh != null ? fresh : best;
        }
        return best == null ? null : new TextureRect(best.page, best.columns.take(width), best.top, width, height);
    }

    void free(TextureRect slot) {
        int key = QuadBuffer.pair(slot.y(), slot.page());
        Shelf shelf = Objects.requireNonNull(shelves.get(key));
        shelf.columns.give(slot.x(), slot.width());
        if (shelf.columns.isUnused()) {
            shelves.remove(key);
            rows.get(shelf.page).give(shelf.top, shelf.height);
            while (!rows.isEmpty() && rows.get(rows.size() - 1).isUnused()) {
                rows.remove(rows.size() - 1);
            }
        }
    }

    private @Nullable Shelf newShelf(int height, boolean mayAddPage) {
        int page = 0;
        while (page < rows.size() && !rows.get(page).fits(height)) {
            page++;
        }
        if (page == rows.size()) {
            if (!mayAddPage || page == maxPages) {
                return null;
            }
            rows.add(new FreeSpans(pageSize));
        }
        Shelf shelf = new Shelf(page, rows.get(page).take(height), height, new FreeSpans(pageSize));
        shelves.put(QuadBuffer.pair(shelf.top, page), shelf);
        return shelf;
    }
}
