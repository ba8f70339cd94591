package dev.phalanx.render.batch;

import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Image;
import dev.phalanx.render.asset.Pixels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Loads each image when a frame first meets it, and gives it a place. */
final class ImagePages {
    /** What the placing loop needs of an image, ready to be written into a quad. */
    static final class Entry {
        final int corner;
        final int size;
        final int flags;

        Entry(Placement placement, int moreFlags) {
            corner = Quads.pair(placement.x(), placement.y());
            size = Quads.pair(placement.pixels().width(), placement.pixels().height());
            flags = placement.page() << Quads.PAGE_SHIFT | (placement.ownTexture() ? Quads.OWN_TEXTURE : 0) | moreFlags;
        }
    }

    /** OpenGL 3.3 promises this many layers in a texture array. */
    private static final int MAX_PAGES = 256;

    private static final int STAND_IN_SIZE = 16;

    final List<Placement> placements = new ArrayList<>();

    private final Assets assets;
    private final int maxSide;
    private final ShelfPacker packer;
    private final List<Image> missing = new ArrayList<>();
    private @Nullable Entry[] byNumber = new Entry[0];
    private @Nullable Entry magenta;
    private int ownTextures;

    ImagePages(Assets assets, int pageSize, int maxSide) {
        this.assets = assets;
        this.maxSide = maxSide;
        packer = new ShelfPacker(pageSize, MAX_PAGES);
    }

    int pages() {
        return packer.pages();
    }

    @Nullable
    Entry find(Image image) {
        return image.number() < byNumber.length ? byNumber[image.number()] : null;
    }

    /** Gives another chance to the images that were missing and that the game has supplied since. */
    void beginFrame() {
        for (int i = missing.size() - 1; i >= 0; i--) {
            if (assets.find(missing.get(i)) != null) {
                byNumber[missing.remove(i).number()] = null;
            }
        }
    }

    /** Gives an image an entry: its own, or if it cannot be loaded, a magenta one. */
    void load(Image image) {
        if (image.number() >= byNumber.length) {
            byNumber = Arrays.copyOf(byNumber, image.number() * 2 + 1);
        }
        try {
            Pixels pixels = assets.load(image.path());
            if (Math.max(pixels.width(), pixels.height()) > maxSide) {
                throw new AssetException(
                        image.path(),
                        "it is " + pixels.width() + " x " + pixels.height() + " pixels, and this driver's limit is "
                                + maxSide + " a side",
                        null);
            }
            byNumber[image.number()] = new Entry(place(pixels), 0);
        } catch (AssetException error) {
            byNumber[image.number()] = magenta();
            if (assets.find(image) == null) {
                missing.add(image);
            }
            assets.report(error);
        }
    }

    private Entry magenta() {
        if (magenta == null) {
            magenta =
                    new Entry(place(Pixels.paint(STAND_IN_SIZE, STAND_IN_SIZE, (x, y) -> 0xFF00FFFF)), Quads.STAND_IN);
        }
        return magenta;
    }

    private Placement place(Pixels pixels) {
        Placement placement = packer.place(pixels);
        if (placement == null) {
            placement = new Placement(pixels, true, ownTextures++, 0, 0);
        }
        placements.add(placement);
        return placement;
    }
}
