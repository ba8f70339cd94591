package dev.phalanx.render.asset.internal.atlas;

import dev.phalanx.render.asset.Clip;
import dev.phalanx.render.asset.internal.atlas.AtlasBuilder.Area;
import dev.phalanx.render.asset.internal.atlas.AtlasBuilder.Packing;
import dev.phalanx.render.asset.internal.file.BadFile;
import dev.phalanx.render.asset.internal.file.NamedValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * TexturePacker's JSON, as a hash or an array, for one image or a list of {@code textures}; and Aseprite's, which adds
 * durations and tags to it.
 */
public final class JsonAtlasReader {
    private record Entry(String name, NamedValues fields, DeclaredPage page) {}

    private JsonAtlasReader() {}

    /** A slash may open a comment, or the path of a libGDX page. */
    public static boolean isJson(String text) {
        String start = text.trim();
        return start.startsWith("{") || (start.startsWith("/") && !GdxAtlasReader.recognises(text));
    }

    public static AtlasData read(NamedValues root, PageImages pages) {
        if (!root.has("frames") && !root.has("textures")) {
            throw new BadFile(
                    "its JSON has neither the \"frames\" or \"textures\" of an atlas nor the \"chars\" of a font");
        }
        boolean hasList = !root.has("frames");
        NamedValues meta = hasList && !root.has("meta") ? root : root.object("meta");
        List<AsepriteTag> tags = tagsOf(meta);
        List<Entry> entries = hasList ? entriesOfTextures(root) : entries(root, pageOf(meta), tags);
        pages.list(entries.stream().map(entry -> entry.page.name()).toList());
        AtlasBuilder atlas = new AtlasBuilder(pages);
        Map<String, Integer> numbers = new HashMap<>();
        for (Entry entry : entries) {
            float millis = entry.fields.number("duration", AtlasBuilder.DEFAULT_SECONDS * 1000);
            if (millis <= 0) {
                throw entry.fields.error("the duration is " + millis + ", but must be more than 0");
            }
            int number = atlas.add(entry.fields.where(), packing(entry.fields, entry.page), millis / 1000);
            atlas.name(entry.name, List.of(number));
            numbers.putIfAbsent(AtlasData.keyOf(entry.name), number);
        }
        if (!tags.isEmpty() && !entries.isEmpty()) {
            boolean inOrder = hasList || root.get("frames") instanceof List || exportOrder(root) != null;
            new AsepriteSheet(entries.stream().map(Entry::name).toList(), tags, meta, inOrder).addClipsTo(atlas);
        }
        if (root.has("animations")) {
            readAnimations(root.object("animations"), numbers, atlas);
        }
        return atlas.build();
    }

    private static List<AsepriteTag> tagsOf(NamedValues meta) {
        List<?> tags = meta.list("frameTags");
        if (tags.size() > AsepriteTag.MOST) {
            throw new BadFile("it has more than the limit of " + AsepriteTag.MOST + " tags");
        }
        return tags.stream().map(AsepriteTag::of).toList();
    }

    private static DeclaredPage pageOf(NamedValues texture) {
        if (texture.values().get("size") instanceof Map) {
            NamedValues size = texture.object("size");
            return new DeclaredPage(texture.text("image"), (int) size.number("w", 0), (int) size.number("h", 0));
        }
        return new DeclaredPage(texture.text("image"), 0, 0);
    }

    private static List<Entry> entriesOfTextures(NamedValues root) {
        List<?> textures = root.list("textures");
        List<Entry> entries = new ArrayList<>();
        for (int i = 0; i < textures.size(); i++) {
            NamedValues texture = NamedValues.of("entry " + i + " of \"textures\"", textures.get(i));
            entries.addAll(entries(texture, pageOf(texture), List.of()));
            AtlasBuilder.requireFewFrames(entries.size());
        }
        return entries;
    }

    private static List<Entry> entries(NamedValues owner, DeclaredPage page, List<AsepriteTag> tags) {
        if (owner.get("frames") instanceof List<?> list) {
            AtlasBuilder.requireFewFrames(list.size());
            return IntStream.range(0, list.size())
                    .mapToObj(i ->
                            entryOf(NamedValues.of("frame " + i, list.get(i)).text("filename"), list.get(i), page))
                    .toList();
        }
        Map<?, ?> frames = owner.object("frames").values();
        AtlasBuilder.requireFewFrames(frames.size());
        List<String> names = frames.keySet().stream().map(Object::toString).toList();
        boolean isAseprite = !tags.isEmpty()
                || names.stream()
                        .anyMatch(name -> frameOf(name, frames.get(name)).has("duration"));
        List<String> ordered = isAseprite
                ? FrameOrder.byTimeline(Objects.requireNonNullElse(exportOrder(owner), names), tags)
                : FrameOrder.byName(names);
        return ordered.stream()
                .map(name -> entryOf(name, frames.get(name), page))
                .toList();
    }

    private static Entry entryOf(String name, @Nullable Object frame, DeclaredPage page) {
        return new Entry(name, frameOf(name, frame), page);
    }

    private static NamedValues frameOf(Object name, @Nullable Object frame) {
        return NamedValues.of("the frame " + BadFile.quoted(name), frame);
    }

    /** Aseprite writes a frame's rectangle first, and a tool that sorts the frames sorts their own keys too. */
    private static boolean wasReordered(NamedValues frame) {
        return !frame.values().keySet().stream().limit(1).allMatch("frame"::equals);
    }

    /** The names in the order of the export, or null if that is lost. */
    private static @Nullable List<String> exportOrder(NamedValues owner) {
        Map<String, NamedValues> frames = new LinkedHashMap<>();
        owner.object("frames").values().forEach((name, frame) -> frames.put(name.toString(), frameOf(name, frame)));
        if (frames.values().stream().noneMatch(JsonAtlasReader::wasReordered)) {
            return List.copyOf(frames.keySet());
        }
        Map<String, Area> areas = new HashMap<>();
        frames.forEach((name, frame) -> areas.put(name, areaOf(frame)));
        return FrameOrder.byPlace(areas);
    }

    private static Area areaOf(NamedValues frame) {
        NamedValues rect = frame.object("frame");
        return new Area(rect.integer("x"), rect.integer("y"), rect.integer("w"), rect.integer("h"));
    }

    private static Packing packing(NamedValues frame, DeclaredPage page) {
        Area packed = areaOf(frame);
        Area original = new Area(0, 0, packed.width(), packed.height());
        if (frame.has("spriteSourceSize") && frame.has("sourceSize")) {
            NamedValues trim = frame.object("spriteSourceSize");
            NamedValues size = frame.object("sourceSize");
            original = new Area(trim.integer("x"), trim.integer("y"), size.integer("w"), size.integer("h"));
            if (frame.has("duration")) {
                packed = withoutPadding(packed, trim.integer("w", packed.width()), trim.integer("h", packed.height()));
            }
        }
        return new Packing(page, packed, frame.flag("rotated") ? 1 : 0, original, false);
    }

    /** Aseprite's "Inner Padding" lies within a frame's rectangle, all round the picture. */
    private static Area withoutPadding(Area packed, int width, int height) {
        int extra = packed.width() - width;
        boolean padded = extra > 0 && extra % 2 == 0 && extra == packed.height() - height;
        return padded ? new Area(packed.x() + extra / 2, packed.y() + extra / 2, width, height) : packed;
    }

    private static void readAnimations(NamedValues animations, Map<String, Integer> numbers, AtlasBuilder atlas) {
        for (Object key : animations.values().keySet()) {
            List<Integer> frames = new ArrayList<>();
            for (Object name : animations.list(key.toString())) {
                frames.add(numbers.getOrDefault(AtlasData.keyOf(String.valueOf(name)), -1));
            }
            // Each file of a multipack lists all animations, even those whose frames are in the others.
            if (!frames.isEmpty() && !frames.contains(-1)) {
                atlas.clip(key.toString(), new Clip(List.copyOf(frames), false, 0));
            }
        }
    }
}
