package dev.phalanx.render.pipeline.pages;

import dev.phalanx.render.asset.Asset;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Image;
import dev.phalanx.render.asset.PictureAsset;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.Region;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the places of an image's frames by its number, and places a file when a view first names it. */
public final class PagedImages {
    /** In place of the flags of an image that is not one picture, or is not there. */
    public static final int NOT_PLAIN = -1;

    private static final int PLACEHOLDER_SIZE = 16;

    /** In place of the key of a sheet. */
    private static final long ANY_PART = -1;

    /** No file has an empty path. */
    private static final String PLACEHOLDER_PATH = "";

    /** What one file has on the pages, and the images that have been looked up in it. */
    private static final class PagedFile {
        final Map<Region, Integer> flags = new HashMap<>();
        final List<Image> images = new ArrayList<>();
        final LongSet reportedSheets = new LongOpenHashSet();
        boolean rejected;
    }

    private final PagedFiles files;
    private final Map<String, PagedFile> byPath = new HashMap<>();
    /** By an image's number, the flags of its quads. */
    private int[] plain = new int[0];
    /** By an image's number, the longest side of any frame; negative until it is looked up, and for a placeholder. */
    private int[] sides = new int[0];
    /** By an image's number, the flags of each frame; null until it is looked up. */
    private int[] @Nullable [] frames = new int[0][];

    private final int[] loading = {NOT_PLAIN};
    private final int[] broken = {NOT_PLAIN};
    private long version;

    PagedImages(PagedFiles files) {
        this.files = files;
    }

    /** The flags of an image that {@link #framesOf} has found to be one picture. */
    public int plainFlagsOf(Image image) {
        return image.number() < plain.length ? plain[image.number()] : NOT_PLAIN;
    }

    /** The flags of each frame. While it loads they are those of a white square, and if it is bad of a magenta one. */
    public int[] framesOf(Image image) {
        int[] known = image.number() < frames.length ? frames[image.number()] : null;
        return known != null ? known : lookUp(image);
    }

    /** The longest side of any of its frames. Negative if it is not placed. */
    public int longestSideOf(Image image) {
        return image.number() < sides.length ? sides[image.number()] : -1;
    }

    /** A number that changes whenever flags that it has given cease to hold. */
    public long version() {
        return version;
    }

    public boolean isPlaceholder(int quadFlags) {
        int number = quadFlags >>> QuadBuffer.IMAGE_SHIFT;
        return number == loading[0] >>> QuadBuffer.IMAGE_SHIFT || number == broken[0] >>> QuadBuffer.IMAGE_SHIFT;
    }

    /** Reports once that a sheet does not fit its picture, and gives the flags of the magenta square. */
    public int reportMisfit(int pictureFlags, SheetGrid grid) {
        return isFirstMisfit(pictureFlags, grid.key())
                ? report(pictureFlags, grid.explainMisfit())
                : placeholder(false)[0];
    }

    /** The same for a part that an emitter has asked for. Only the first of each file is reported. */
    public int reportPartOutside(int pictureFlags, int left, int top, int width, int height) {
        int size = files.pages.sizeOf(pictureFlags);
        return isFirstMisfit(pictureFlags, ANY_PART)
                ? report(
                        pictureFlags,
                        "a view shows " + width + " x " + height + " pixels of it from (" + left + ", " + top
                                + "), but it is " + (size & 0xFFFF) + " x " + (size >>> 16))
                : placeholder(false)[0];
    }

    private boolean isFirstMisfit(int pictureFlags, long key) {
        PagedFile file = byPath.get(pathOf(pictureFlags));
        return file != null && file.reportedSheets.add(key);
    }

    private int report(int pictureFlags, String reason) {
        int magenta = placeholder(false)[0];
        files.assets.report(new AssetException(pathOf(pictureFlags), reason, null));
        return magenta;
    }

    private String pathOf(int pictureFlags) {
        return Objects.requireNonNull(files.pages.placement(pictureFlags >>> QuadBuffer.IMAGE_SHIFT))
                .path();
    }

    void forget(String path) {
        version++;
        if (path.equals(PLACEHOLDER_PATH)) {
            forgetPlaceholders();
        }
        PagedFile file = byPath.remove(path);
        if (file != null) {
            file.flags.values().forEach(files.pages::release);
            for (Image image : file.images) {
                plain[image.number()] = NOT_PLAIN;
                sides[image.number()] = -1;
                frames[image.number()] = null;
            }
        }
    }

    /** Any file may have been given one. */
    private void forgetPlaceholders() {
        List.copyOf(byPath.keySet()).forEach(this::forget);
        for (int[] flags : List.of(loading, broken)) {
            if (flags[0] != NOT_PLAIN) {
                files.pages.release(flags[0]);
                flags[0] = NOT_PLAIN;
            }
        }
    }

    private int[] lookUp(Image image) {
        Asset asset = files.find(image.path());
        PagedFile file = byPath.computeIfAbsent(image.path(), path -> new PagedFile());
        if (asset == null || file.rejected) {
            return remember(file, image, placeholder(files.assets.isPending(image.path())));
        }
        try {
            allocateAll(image.path(), asset, file);
            int[] found = regionsOf(image, asset).stream()
                    .mapToInt(region -> Objects.requireNonNull(file.flags.get(region)))
                    .toArray();
            return remember(file, image, found);
        } catch (AssetException error) {
            int[] magenta = remember(file, image, placeholder(false));
            files.assets.report(error);
            return magenta;
        }
    }

    /** All of an atlas at once, so that no animation has to wait for an upload. The tallest go first, to pack well. */
    private void allocateAll(String path, Asset asset, PagedFile file) {
        if (!file.flags.isEmpty()) {
            return;
        }
        file.rejected = true;
        List<Region> regions = new ArrayList<>(regionsOf(Image.of(path), asset));
        regions.sort(Comparator.comparingInt(region -> -region.stored().height()));
        if (regions.isEmpty()) {
            throw new AssetException(path, "it has no pictures", null);
        }
        for (Region region : regions) {
            if (!file.flags.containsKey(region)) {
                files.pages.requireRoom(path, region.stored());
                file.flags.put(region, files.pages.allocate(path, region, true));
            }
        }
        file.rejected = false;
    }

    private static List<Region> regionsOf(Image image, Asset asset) {
        String name = image.region();
        if (asset instanceof PictureAsset atlas) {
            List<Region> regions = name == null ? atlas.frames() : atlas.frames(name);
            if (name != null && regions.isEmpty()) {
                throw AssetException.lacking(image.path(), "region", name, atlas.names());
            }
            return regions;
        }
        if (asset instanceof Pixels pixels) {
            if (name != null) {
                throw AssetException.lacking(image.path(), "region", name, Set.of());
            }
            return List.of(Region.of(pixels));
        }
        throw AssetException.wrongKind(image.path(), asset, "an image or an atlas");
    }

    private int[] remember(PagedFile file, Image image, int[] flags) {
        if (image.number() >= plain.length) {
            int known = plain.length;
            plain = Arrays.copyOf(plain, image.number() * 2 + 1);
            frames = Arrays.copyOf(frames, plain.length);
            Arrays.fill(plain, known, plain.length, NOT_PLAIN);
            sides = Arrays.copyOf(sides, plain.length);
            Arrays.fill(sides, known, sides.length, -1);
        }
        file.images.add(image);
        frames[image.number()] = flags;
        plain[image.number()] = flags.length == 1 && !isPlaceholder(flags[0]) ? flags[0] : NOT_PLAIN;
        sides[image.number()] = Arrays.stream(flags).map(this::longerSide).max().orElse(-1);
        return flags;
    }

    private int longerSide(int quadFlags) {
        int size = files.pages.sizeOf(quadFlags);
        return isPlaceholder(quadFlags) ? -1 : Math.max(size & 0xFFFF, size >>> 16);
    }

    private int[] placeholder(boolean isLoading) {
        int[] flags = isLoading ? loading : broken;
        if (flags[0] == NOT_PLAIN) {
            int color = isLoading ? 0xFFFFFFFF : 0xFF00FFFF;
            Pixels square = Pixels.paint(PLACEHOLDER_SIZE, PLACEHOLDER_SIZE, (x, y) -> color);
            flags[0] = files.pages.allocate(PLACEHOLDER_PATH, Region.of(square), false);
        }
        return flags;
    }
}
