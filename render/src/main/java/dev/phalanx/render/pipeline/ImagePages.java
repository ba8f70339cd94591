package dev.phalanx.render.pipeline;

import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.Region;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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
                packer.free(placement);
            }
            freeNumbers.add(number);
            version++;
        }
    }

    /** Throws unless a picture of this file can be placed. */
    void requireRoom(String path, Pixels pixels) {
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

    int place(Region region) {
        if (freeNumbers.isEmpty()) {
            freeNumbers.add(placements.size());
            placements.add(null);
            sizes.add(0);
            births.add(0);
        }
        int number = freeNumbers.popInt();
        Placement shared = packer.place(region);
        placements.set(number, shared != null ? shared : new Placement(region, true, number, 0, 0));
        sizes.set(number, Quads.pair(region.width(), region.height()));
        births.set(number, frame);
        version++;
        return number << Quads.IMAGE_SHIFT | (shared == null ? Quads.OWN_TEXTURE : 0);
    }

    void release(int quadFlags) {
        births.set(quadFlags >>> Quads.IMAGE_SHIFT, Long.MAX_VALUE);
        released.add(quadFlags >>> Quads.IMAGE_SHIFT);
    }
}
