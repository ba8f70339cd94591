package dev.phalanx.tiles.internal.cells;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An immutable grid of ints, which takes memory only where it has values.
 *
 * <p>A <i>block</i> holds 16 x 16 cells, and a <i>page</i> 8 x 8 blocks. Pages are found by their row and column, with
 * the signs folded in, so those two arrays are only as long as the grid needs. An edit copies the four arrays on the
 * way to its cell and shares all others with the old tree. That is why a snapshot of a map copies nothing.
 */
public final class CellTree {
    /** Columns and rows go from minus this up to just below it. */
    public static final int REACH = 1 << 15;

    public static final int BLOCK_SIDE = 16;

    private static final int BLOCK_BITS = 4;
    private static final int PAGE_BITS = 7;
    private static final int PAGE_SIDE = 8;
    private static final int[] NO_BLOCK = {};
    private static final int[][] NO_PAGE = {};
    private static final int[][][] NO_PAGES = {};

    /** What a cell without a value gives. */
    public final int absent;

    /** The number of cells that have a value. */
    public final long count;

    /** A sum with one hash for each value, so it does not depend on the order of edits. */
    public final long digest;

    // A box around all cells that have ever had a value, with its edges.
    public final int minColumn;
    public final int minRow;
    public final int maxColumn;
    public final int maxRow;

    private final int[][][][] pages;

    /** Gets the cells that have a value. */
    @FunctionalInterface
    public interface Visitor {
        void visit(int column, int row, int value);
    }

    /** An empty tree. */
    public CellTree(int absent) {
        this.absent = absent;
        count = 0;
        digest = 0;
        minColumn = REACH;
        minRow = REACH;
        maxColumn = -REACH;
        maxRow = -REACH;
        pages = new int[0][][][];
    }

    private CellTree(Editor edited) {
        absent = edited.original.absent;
        count = edited.count;
        digest = edited.digest;
        minColumn = edited.minColumn;
        minRow = edited.minRow;
        maxColumn = edited.maxColumn;
        maxRow = edited.maxRow;
        pages = edited.pages;
    }

    public static boolean reaches(long column, long row) {
        return column >= -REACH && column < REACH && row >= -REACH && row < REACH;
    }

    public int get(int column, int row) {
        int[] block = blockAt(pages, column, row);
        int at = inBlock(column, row);
        return at < block.length ? block[at] : absent;
    }

    /** Copies cells from a column on to the start of {@code out}. */
    public void copyRow(int column, int row, int length, int[] out) {
        for (int done = 0; done < length; ) {
            int piece = Math.min(length - done, BLOCK_SIDE - ((column + done) & (BLOCK_SIDE - 1)));
            int[] block = blockAt(pages, column + done, row);
            if (block.length == 0) {
                Arrays.fill(out, done, done + piece, absent);
            } else {
                System.arraycopy(block, inBlock(column + done, row), out, done, piece);
            }
            done += piece;
        }
    }

    /** As {@link #copyRow}, but it leaves {@code out} alone where a cell has no value. */
    public void overlayRow(int column, int row, int length, int[] out) {
        for (int done = 0; done < length; ) {
            int piece = Math.min(length - done, BLOCK_SIDE - ((column + done) & (BLOCK_SIDE - 1)));
            int[] block = blockAt(pages, column + done, row);
            int first = inBlock(column + done, row);
            for (int i = 0; i < piece && block.length > 0; i++) {
                out[done + i] = block[first + i] == absent ? out[done + i] : block[first + i];
            }
            done += piece;
        }
    }

    /** The order depends only on which cells have values. */
    public void forEach(Visitor visitor) {
        for (int y = 0; y < pages.length; y++) {
            for (int x = 0; x < pages[y].length; x++) {
                for (int b = 0; b < pages[y][x].length; b++) {
                    int left = (unfold(x) << PAGE_BITS) + b % PAGE_SIDE * BLOCK_SIDE;
                    int top = (unfold(y) << PAGE_BITS) + b / PAGE_SIDE * BLOCK_SIDE;
                    int[] block = pages[y][x][b];
                    for (int i = 0; i < block.length; i++) {
                        if (block[i] != absent) {
                            visitor.visit(left + i % BLOCK_SIDE, top + i / BLOCK_SIDE, block[i]);
                        }
                    }
                }
            }
        }
    }

    public Editor edit() {
        return new Editor(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof CellTree that) || digest != that.digest || count != that.count) {
            return false;
        }
        boolean[] same = {absent == that.absent};
        if (pages != that.pages) {
            forEach((column, row, value) -> same[0] &= that.get(column, row) == value);
        }
        return same[0];
    }

    @Override
    public int hashCode() {
        return Long.hashCode(digest);
    }

    /** Spreads the bits of a number, as the last step of SplitMix64 does. */
    static long scramble(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    private static int[] blockAt(int[][][][] pages, int column, int row) {
        int[][] page = pageAt(pagesAt(pages, row), column);
        int at = inPage(column, row);
        return at < page.length ? page[at] : NO_BLOCK;
    }

    private static int[][][] pagesAt(int[][][][] pages, int row) {
        int at = fold(row);
        return at < pages.length ? pages[at] : NO_PAGES;
    }

    private static int[][] pageAt(int[][][] pagesOfRow, int column) {
        int at = fold(column);
        return at < pagesOfRow.length ? pagesOfRow[at] : NO_PAGE;
    }

    /** Counts the pages 0, -1, 1, -2 and so on from zero. */
    private static int fold(int cell) {
        return ((cell >> PAGE_BITS) << 1) ^ (cell >> 31);
    }

    private static int unfold(int index) {
        return (index >> 1) ^ -(index & 1);
    }

    private static int inPage(int column, int row) {
        return ((row >> BLOCK_BITS) & (PAGE_SIDE - 1)) * PAGE_SIDE + ((column >> BLOCK_BITS) & (PAGE_SIDE - 1));
    }

    private static int inBlock(int column, int row) {
        return (row & (BLOCK_SIDE - 1)) * BLOCK_SIDE + (column & (BLOCK_SIDE - 1));
    }

    /** Makes one new tree from an old one. It copies an array when it first writes to it. */
    public static final class Editor {
        private final CellTree original;
        private int[][][][] pages;
        private long count;
        private long digest;
        private int minColumn;
        private int minRow;
        private int maxColumn;
        private int maxRow;

        private Editor(CellTree original) {
            this.original = original;
            pages = original.pages;
            count = original.count;
            digest = original.digest;
            minColumn = original.minColumn;
            minRow = original.minRow;
            maxColumn = original.maxColumn;
            maxRow = original.maxRow;
        }

        /** The cell must be within {@link #REACH}. */
        public void set(int column, int row, int value) {
            int absent = original.absent;
            int[] block = blockAt(pages, column, row);
            int at = inBlock(column, row);
            int old = at < block.length ? block[at] : absent;
            if (old == value) {
                return;
            }
            if (block.length == 0 || block == blockAt(original.pages, column, row)) {
                block = block.length == 0 ? emptyBlock() : block.clone();
                ownPage(column, row)[inPage(column, row)] = block;
            }
            block[at] = value;
            long place = (long) (column & 0xFFFF) << 48 | (long) (row & 0xFFFF) << 32;
            if (old != absent) {
                count--;
                digest -= scramble(place | Integer.toUnsignedLong(old));
            }
            if (value != absent) {
                count++;
                digest += scramble(place | Integer.toUnsignedLong(value));
                minColumn = Math.min(minColumn, column);
                minRow = Math.min(minRow, row);
                maxColumn = Math.max(maxColumn, column);
                maxRow = Math.max(maxRow, row);
            } else if (isEmpty(block)) {
                ownPage(column, row)[inPage(column, row)] = NO_BLOCK;
            }
        }

        /** The old tree itself if nothing has been written. The editor must not be used afterwards. */
        public CellTree build() {
            return pages == original.pages ? original : new CellTree(this);
        }

        private int[][] ownPage(int column, int row) {
            int y = fold(row);
            int x = fold(column);
            int[][][] originalRow = pagesAt(original.pages, row);
            pages = owned(pages, original.pages, y + 1, NO_PAGES);
            pages[y] = owned(pages[y], originalRow, x + 1, NO_PAGE);
            pages[y][x] = owned(pages[y][x], pageAt(originalRow, column), PAGE_SIDE * PAGE_SIDE, NO_BLOCK);
            return pages[y][x];
        }

        private static <T> T[] owned(T[] array, T[] shared, int length, T filler) {
            if (array != shared && array.length >= length) {
                return array;
            }
            T[] copy = Arrays.copyOf(array, Math.max(length, array.length));
            Arrays.fill(copy, array.length, copy.length, filler);
            return copy;
        }

        private int[] emptyBlock() {
            int[] block = new int[BLOCK_SIDE * BLOCK_SIDE];
            Arrays.fill(block, original.absent);
            return block;
        }

        private boolean isEmpty(int[] block) {
            // From the end, since cells are mostly cleared from the start.
            for (int i = block.length - 1; i >= 0; i--) {
                if (block[i] != original.absent) {
                    return false;
                }
            }
            return true;
        }
    }
}
