package dev.phalanx.render.batch;

import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Image;
import dev.phalanx.render.asset.Pixels;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Loads each image when a frame first meets it, and gives it a place. */
final class ImagePages {
    /** The flags of an image that has no place yet. */
    static final int UNPLACED = -1;

    /** OpenGL 3.3 promises this many layers in a texture array. */
    private static final int MAX_PAGES = 256;
    /** And this many texels in the buffer that lists the placements. One is kept for the stand-in. */
    private static final int MAX_IMAGES = 65_535;

    private static final int STAND_IN_SIZE = 16;

    final List<Placement> placements = new ArrayList<>();

    private final Assets assets;
    private final int maxSide;
    private final ShelfPacker packer;
    private final List<Image> missing = new ArrayList<>();
    private final IntArrayList sizes = new IntArrayList();
    /** By an image's number, the flags of its quads. */
    private int[] flags = new int[0];

    private int standIn = UNPLACED;
    private int ownTextures;

    ImagePages(Assets assets, int pageSize, int maxSide) {
        this.assets = assets;
        this.maxSide = maxSide;
        packer = new ShelfPacker(pageSize, MAX_PAGES);
    }

    int pages() {
        return packer.pages();
    }

    int flagsOf(Image image) {
        return image.number() < flags.length ? flags[image.number()] : UNPLACED;
    }

    /** The width and height, as a pair, of the image that a quad's flags name. */
    int sizeOf(int quadFlags) {
        return sizes.elements()[quadFlags >>> Quads.IMAGE_SHIFT];
    }

    boolean isStandIn(int quadFlags) {
        return quadFlags >>> Quads.IMAGE_SHIFT == standIn >>> Quads.IMAGE_SHIFT;
    }

    /** Gives another chance to the images that were missing and that the game has supplied since. */
    void beginFrame() {
        for (int i = missing.size() - 1; i >= 0; i--) {
            if (assets.find(missing.get(i)) != null) {
                flags[missing.remove(i).number()] = UNPLACED;
            }
        }
    }

    /** Gives an image a place: its own, or if it cannot be loaded, that of a magenta square. */
    void load(Image image) {
        if (image.number() >= flags.length) {
            int known = flags.length;
            flags = Arrays.copyOf(flags, image.number() * 2 + 1);
            Arrays.fill(flags, known, flags.length, UNPLACED);
        }
        try {
            flags[image.number()] = place(requireRoom(image, assets.load(image.path())));
        } catch (AssetException error) {
            if (standIn == UNPLACED) {
                standIn = place(Pixels.paint(STAND_IN_SIZE, STAND_IN_SIZE, (x, y) -> 0xFF00FFFF));
            }
            flags[image.number()] = standIn;
            if (assets.find(image) == null) {
                missing.add(image);
            }
            assets.report(error);
        }
    }

    private Pixels requireRoom(Image image, Pixels pixels) {
        if (Math.max(pixels.width(), pixels.height()) > maxSide) {
            throw new AssetException(
                    image.path(),
                    "it is " + pixels.width() + " x " + pixels.height() + " pixels, and this driver's limit is "
                            + maxSide + " a side",
                    null);
        }
        if (placements.size() >= MAX_IMAGES) {
            throw new AssetException(image.path(), "a renderer holds at most " + MAX_IMAGES + " images", null);
        }
        return pixels;
    }

    private int place(Pixels pixels) {
        Placement placement = packer.place(pixels);
        if (placement == null) {
            placement = new Placement(pixels, true, ownTextures++, 0, 0);
        }
        placements.add(placement);
        sizes.add(Quads.pair(pixels.width(), pixels.height()));
        return (placements.size() - 1) << Quads.IMAGE_SHIFT | (placement.ownTexture() ? Quads.OWN_TEXTURE : 0);
    }
}
