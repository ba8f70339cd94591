package dev.phalanx.render.pipeline.pages;

import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.Region;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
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
public final class PageAllocator {
    /** OpenGL 3.3 promises this many layers in a texture array. */
    private static final int MAX_PAGES = 256;
    /** And this many texels in the buffer that lists the placements. Two are kept for the placeholders. */
    private static final int MAX_PICTURES = 65_534;

    /** By number; null where one has been freed. */
    private final List<@Nullable PagePlacement> placements = new ArrayList<>();

    private int version;

    private final int maxSide;
    private final ShelfPacker packer;
    private final IntArrayList sizes = new IntArrayList();
    /** By number, the frame in which it was placed; never, once it has been released. */
    private final LongArrayList allocatedInFrame = new LongArrayList();

    private final IntArrayList released = new IntArrayList();
    private final IntArrayList freeNumbers = new IntArrayList();
    private final Map<String, Boolean> smoothByPath = new HashMap<>();

    /** The files that the GPU had no room for on a page, and those that it had no room for at all. */
    private final Set<String> withOwnTextures = new HashSet<>();

    private final Set<String> withoutMemory = new HashSet<>();
    private boolean smoothByDefault;
    private long frame;

    public PageAllocator(int pageSize, int maxSide) {
        this.maxSide = maxSide;
        packer = new ShelfPacker(pageSize, MAX_PAGES);
    }

    public int pagesInUse() {
        return packer.pages();
    }

    /** One past the highest number of a placement. */
    public int placementCount() {
        return placements.size();
    }

    /** Where a picture lies, by the number that quads know it by; null if that number is free. */
    public @Nullable PagePlacement placement(int number) {
        return placements.get(number);
    }

    /** A number that changes whenever a placement does. */
    public int version() {
        return version;
    }

    /** The original width and height, as a pair, of the picture that a quad's flags name. */
    public int sizeOf(int quadFlags) {
        return sizes.elements()[quadFlags >>> QuadBuffer.IMAGE_SHIFT];
    }

    /** The number of frames begun. */
    public long frame() {
        return frame;
    }

    /** Whether flags from that frame still name the same picture. */
    public boolean stillHolds(int quadFlags, long frameThen) {
        return allocatedInFrame.getLong(quadFlags >>> QuadBuffer.IMAGE_SHIFT) <= frameThen;
    }

    /** Frees what was released. Until now the last frame could be drawn again. */
    void beginFrame() {
        frame++;
        while (!released.isEmpty()) {
            int number = released.popInt();
            PagePlacement placement = Objects.requireNonNull(placements.set(number, null));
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

    public void setSmoothByDefault(boolean smooth) {
        smoothByDefault = smooth;
    }

    /** Holds for what is placed from now on. Returns whether that is a change. */
    public boolean setSmooth(String path, boolean smooth) {
        return !Objects.equals(smoothByPath.put(path, smooth), smooth);
    }

    /** Whether the game has asked for this very file to be crisp. */
    boolean isKeptCrisp(String path) {
        return !smoothByPath.getOrDefault(path, true);
    }

    public boolean isSmooth(String path) {
        return smoothByPath.getOrDefault(path, smoothByDefault);
    }

    /** Has the pictures of its file take textures of their own or, if it had one, fail. True if that is new. */
    public boolean noteNoRoomFor(PagePlacement placement) {
        return (placement.ownTexture() ? withoutMemory : withOwnTextures).add(placement.path());
    }

    /** Gives a file another chance at the GPU's memory. */
    void forgetLackOfRoom(String path) {
        withOwnTextures.remove(path);
        withoutMemory.remove(path);
    }

    /** Throws unless a picture of this file can be placed. */
    void requireRoom(String path, Pixels pixels) {
        if (withoutMemory.contains(path)) {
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
    int allocate(String path, Region region, boolean mayShrink) {
        if (freeNumbers.isEmpty()) {
            freeNumbers.add(placements.size());
            placements.add(null);
            sizes.add(0);
            allocatedInFrame.add(0);
        }
        int number = freeNumbers.popInt();
        PagePlacement placement = findRoom(path, region, mayShrink, number);
        placements.set(number, placement);
        sizes.set(number, QuadBuffer.pair(region.width(), region.height()));
        allocatedInFrame.set(number, frame);
        version++;
        return number << QuadBuffer.IMAGE_SHIFT
                | (placement.ownTexture() ? QuadBuffer.OWN_TEXTURE : 0)
                | (placement.smooth() ? QuadBuffer.SMOOTH : 0);
    }

    private PagePlacement findRoom(String path, Region region, boolean mayShrink, int number) {
        int width = region.stored().width();
        int height = region.stored().height();
        boolean smooth = isSmooth(path);
        MipmapLayout levels = new MipmapLayout(region);
        boolean mipmapped = smooth && mayShrink && levels.levels() > 0;
        TextureRect shared = withOwnTextures.contains(path) ? null : packer.place(width, height);
        if (shared != null) {
            TextureRect mipmaps = mipmapped ? packer.place(levels.slotWidth(), levels.slotHeight()) : null;
            if (mipmaps != null || !mipmapped) {
                return new PagePlacement(path, region, smooth, false, shared, mipmaps);
            }
            packer.free(shared);
        }
        TextureRect below = mipmapped && height + levels.slotHeight() <= maxSide
                ? new TextureRect(number, 0, height, levels.slotWidth(), levels.slotHeight())
                : null;
        return new PagePlacement(path, region, smooth, true, new TextureRect(number, 0, 0, width, height), below);
    }

    void release(int quadFlags) {
        allocatedInFrame.set(quadFlags >>> QuadBuffer.IMAGE_SHIFT, Long.MAX_VALUE);
        released.add(quadFlags >>> QuadBuffer.IMAGE_SHIFT);
    }
}
