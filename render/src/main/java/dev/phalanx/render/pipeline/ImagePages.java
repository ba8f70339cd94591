package dev.phalanx.render.pipeline;

import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.Region;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives each picture a place on the GPU and a number. A place is known by the flags that its quads have. */
final class ImagePages {
    /** OpenGL 3.3 promises this many layers in a texture array. */
    private static final int MAX_PAGES = 256;
    /** And this many texels in the buffer that lists the placements. Two are kept for the stand-ins. */
    private static final int MAX_PICTURES = 65_534;

    /** By number; null where one has been freed. */
    final List<@Nullable Placement> placements = new ArrayList<>();
    /** Rises whenever that list changes. */
    int version;

    private final int maxSide;
    private final ShelfPacker packer;
    private final IntArrayList sizes = new IntArrayList();
    /** By number, the frame in which it was placed; never, once it has been released. */
    private final LongArrayList births = new LongArrayList();

    private final IntArrayList released = new IntArrayList();
    private final IntArrayList freeNumbers = new IntArrayList();
    private final Map<String, Boolean> smoothByPath = new HashMap<>();

    /** The files that the GPU had no room for on a page, and those that it had no room for at all. */
    private final Set<String> offPages = new HashSet<>();

    private final Set<String> refused = new HashSet<>();
    private boolean smoothByDefault;
    private long frame;

    ImagePages(int pageSize, int maxSide) {
        this.maxSide = maxSide;
        packer = new ShelfPacker(pageSize, MAX_PAGES);
    }

    int pages() {
        return packer.pages();
    }

    /** The original width and height, as a pair, of the picture that a quad's flags name. */
    int sizeOf(int quadFlags) {
        return sizes.elements()[quadFlags >>> Quads.IMAGE_SHIFT];
    }

    /** The number of frames begun. */
    long frame() {
        return frame;
    }

    /** Whether flags from that frame still name the same picture. */
    boolean stillHolds(int quadFlags, long frameThen) {
        return births.getLong(quadFlags >>> Quads.IMAGE_SHIFT) <= frameThen;
    }

    /** Frees what was released. Until now the last frame could be drawn again. */
    void beginFrame() {
        frame++;
        while (!released.isEmpty()) {
            int number = released.popInt();
            Placement placement = Objects.requireNonNull(placements.set(number, null));
            if (!placement.ownTexture()) {
                packer.free(placement.slot());
                if (placement.mipmaps() != null) {
                    packer.free(placement.mipmaps());
                }
            }
            freeNumbers.add(number);
            version++;
        }
    }

    void setSmoothByDefault(boolean smooth) {
        smoothByDefault = smooth;
    }

    /** Holds for what is placed from now on. Tells whether that is a change. */
    boolean setSmooth(String path, boolean smooth) {
        return !Objects.equals(smoothByPath.put(path, smooth), smooth);
    }

    /** Whether the game has asked for this very file to be crisp. */
    boolean isKeptCrisp(String path) {
        return !smoothByPath.getOrDefault(path, true);
    }

    boolean isSmooth(String path) {
        return smoothByPath.getOrDefault(path, smoothByDefault);
    }

    /** Has the pictures of its file take textures of their own or, if it had one, be refused. Tells if that is news. */
    boolean noteNoRoomFor(Placement placement) {
        return (placement.ownTexture() ? refused : offPages).add(placement.path());
    }

    /** Gives a file another chance at the GPU's memory. */
    void forgetLackOfRoom(String path) {
        offPages.remove(path);
        refused.remove(path);
    }

    /** Throws unless a picture of this file can be placed. */
    void requireRoom(String path, Pixels pixels) {
        if (refused.contains(path)) {
            throw AssetException.noVideoMemory(path, pixels);
        }
        if (Math.max(pixels.width(), pixels.height()) > maxSide) {
            throw new AssetException(
                    path,
                    "it is " + pixels.width() + " x " + pixels.height() + " pixels, and this driver's limit is "
                            + maxSide + " a side",
                    null);
        }
        if (placements.size() - freeNumbers.size() >= MAX_PICTURES) {
            throw new AssetException(
                    path, "a renderer holds at most " + MAX_PICTURES + " images, frames and glyphs", null);
        }
    }

    /** A picture that is made at its size on the screen is never shrunk, and needs no mipmaps. */
    int place(String path, Region region, boolean mayShrink) {
        if (freeNumbers.isEmpty()) {
            freeNumbers.add(placements.size());
            placements.add(null);
            sizes.add(0);
            births.add(0);
        }
        int number = freeNumbers.popInt();
        Placement placement = findRoom(path, region, mayShrink, number);
        placements.set(number, placement);
        sizes.set(number, Quads.pair(region.width(), region.height()));
        births.set(number, frame);
        version++;
        return number << Quads.IMAGE_SHIFT
                | (placement.ownTexture() ? Quads.OWN_TEXTURE : 0)
                | (placement.smooth() ? Quads.SMOOTH : 0);
    }

    private Placement findRoom(String path, Region region, boolean mayShrink, int number) {
        int width = region.stored().width();
        int height = region.stored().height();
        boolean smooth = isSmooth(path);
        Mipmaps levels = new Mipmaps(region);
        boolean mipmapped = smooth && mayShrink && levels.levels() > 0;
        Slot shared = offPages.contains(path) ? null : packer.place(width, height);
        if (shared != null) {
            Slot mipmaps = mipmapped ? packer.place(levels.slotWidth(), levels.slotHeight()) : null;
            if (mipmaps != null || !mipmapped) {
                return new Placement(path, region, smooth, false, shared, mipmaps);
            }
            packer.free(shared);
        }
        Slot below = mipmapped && height + levels.slotHeight() <= maxSide
                ? new Slot(number, 0, height, levels.slotWidth(), levels.slotHeight())
                : null;
        return new Placement(path, region, smooth, true, new Slot(number, 0, 0, width, height), below);
    }

    void release(int quadFlags) {
        births.set(quadFlags >>> Quads.IMAGE_SHIFT, Long.MAX_VALUE);
        released.add(quadFlags >>> Quads.IMAGE_SHIFT);
    }
}
