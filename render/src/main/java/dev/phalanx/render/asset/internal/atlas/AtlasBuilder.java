package dev.phalanx.render.asset.internal.atlas;

import dev.phalanx.render.asset.Clip;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.Region;
import dev.phalanx.render.asset.internal.file.BadFile;
import dev.phalanx.render.asset.internal.image.ImageDecoder;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Cuts an atlas's frames out of its pages and sets them upright, so that nothing later knows how they were packed. */
final class AtlasBuilder {
    static final float DEFAULT_SECONDS = 0.1f;
    private static final int MAX_FRAMES = 32_768;

    /** A rectangle. */
    record Area(int x, int y, int width, int height) {}

    /**
     * How a frame was packed.
     *
     * @param page its image
     * @param packed its corner there, and its size when upright
     * @param turns the quarter turns clockwise that it was given
     * @param original the corner of the packed part in the original, and the original's size
     * @param premultiplied whether the page's colours are multiplied by alpha
     */
    record Packing(DeclaredPage page, Area packed, int turns, Area original, boolean premultiplied) {}

    private final PageImages pages;
    private final Map<Packing, Region> cut = new HashMap<>();
    private final List<Region> frames = new ArrayList<>();
    private final FloatArrayList seconds = new FloatArrayList();
    private final Map<String, List<Region>> named = new LinkedHashMap<>();
    private final Map<String, Clip> clips = new LinkedHashMap<>();

    AtlasBuilder(PageImages pages) {
        this.pages = pages;
    }

    static void requireFewFrames(int count) {
        if (count > MAX_FRAMES) {
            throw new BadFile("it has more than the limit of " + MAX_FRAMES + " frames");
        }
    }

    /** Adds a frame and returns its number. {@code where} names it in messages. */
    int add(String where, Packing packing, float duration) {
        requireFewFrames(frames.size() + 1);
        frames.add(cut.computeIfAbsent(packing, key -> cutOut(where, packing)));
        seconds.add(duration);
        return frames.size() - 1;
    }

    /** Of two with one name, the first counts. */
    void name(String name, List<Integer> numbers) {
        named.putIfAbsent(
                AtlasData.keyOf(name), numbers.stream().map(frames::get).toList());
    }

    void clip(String name, Clip clip) {
        clips.putIfAbsent(AtlasData.keyOf(name), clip);
    }

    AtlasData build() {
        if (frames.isEmpty()) {
            throw new BadFile("the atlas has no frames");
        }
        return new AtlasData(
                List.copyOf(frames), seconds, Collections.unmodifiableMap(named), Collections.unmodifiableMap(clips));
    }

    private Region cutOut(String where, Packing packing) {
        Area packed = packing.packed;
        Area original = packing.original;
        boolean sideways = packing.turns % 2 == 1;
        Pixels page = pages.claim(
                where,
                packing.page,
                packed.x,
                packed.y,
                sideways ? packed.height : packed.width,
                sideways ? packed.width : packed.height);
        if (Math.min(original.width, original.height) < 1
                || Math.max(original.width, original.height) > ImageDecoder.MAX_SIDE) {
            throw new BadFile(where + " is " + original.width + " x " + original.height
                    + " pixels, but a side must be from 1 to " + ImageDecoder.MAX_SIDE);
        }
        // Sampling is clamped to what is stored, so a transparent rim stands for all that was trimmed. An extruded
        // frame reaches past its original, and is cut to it.
        int left = within(original.x - 1, 0, original.width - 1);
        int top = within(original.y - 1, 0, original.height - 1);
        int right = within(original.x + packed.width + 1, left + 1, original.width);
        int bottom = within(original.y + packed.height + 1, top + 1, original.height);
        Pixels stored = Pixels.paint(
                right - left,
                bottom - top,
                (x, y) -> upright(page, packing, x + left - original.x, y + top - original.y));
        return new Region(original.width, original.height, stored, left, top);
    }

    private static int upright(Pixels page, Packing packing, int x, int y) {
        Area at = packing.packed;
        if (x < 0 || y < 0 || x >= at.width || y >= at.height) {
            return 0;
        }
        int rgba = switch (packing.turns) {
            case 0 -> page.rgba(at.x + x, at.y + y);
            case 1 -> page.rgba(at.x + at.height - 1 - y, at.y + x);
            case 2 -> page.rgba(at.x + at.width - 1 - x, at.y + at.height - 1 - y);
            default -> page.rgba(at.x + y, at.y + at.width - 1 - x);
        };
        return packing.premultiplied ? straight(rgba) : rgba;
    }

    private static int straight(int rgba) {
        int alpha = rgba & 0xFF;
        int result = alpha;
        for (int shift = 8; alpha > 0 && shift < 32; shift += 8) {
            result |= Math.min(255, ((rgba >>> shift & 0xFF) * 255 + alpha / 2) / alpha) << shift;
        }
        return result;
    }

    private static int within(int value, int least, int most) {
        return Math.max(least, Math.min(most, value));
    }
}
