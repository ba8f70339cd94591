package dev.phalanx.render.asset;

import dev.phalanx.render.asset.AtlasBuilder.Area;
import dev.phalanx.render.asset.AtlasBuilder.Packing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** TexturePacker's JSON, as a hash or an array, and Aseprite's, which adds durations and tags to it. */
final class JsonAtlas {
    /** Tags may overlap, but their lists must not grow with the square of the file. */
    private static final int MAX_TAGGED_FRAMES = 1 << 20;

    private record Entry(String name, Fields fields) {}

    private JsonAtlas() {}

    static Atlas read(Fields root, PageImages pages) {
        if (!root.has("frames")) {
            throw new BadFile("its JSON has neither the \"frames\" of an atlas nor the \"chars\" of a font");
        }
        Fields meta = root.object("meta");
        AtlasBuilder atlas = new AtlasBuilder(pages);
        Map<String, Integer> numbers = new HashMap<>();
        List<Fields> tags =
                meta.list("frameTags").stream().map(JsonAtlas::tagOf).toList();
        List<Entry> entries = entries(root, tags);
        for (Entry entry : entries) {
            float millis = entry.fields.number("duration", AtlasBuilder.DEFAULT_SECONDS * 1000);
            if (millis <= 0) {
                throw entry.fields.error("the duration is " + millis + ", but must be more than 0");
            }
            int number = atlas.add(entry.fields.where(), packing(entry.fields, meta.text("image")), millis / 1000);
            atlas.name(entry.name, List.of(number));
            numbers.putIfAbsent(Atlas.keyOf(entry.name), number);
        }
        readTags(tags, entries.size(), atlas);
        if (root.has("animations")) {
            readAnimations(root.object("animations"), numbers, atlas);
        }
        return atlas.build();
    }

    private static List<Entry> entries(Fields root, List<Fields> tags) {
        if (root.get("frames") instanceof List<?> list) {
            return IntStream.range(0, list.size())
                    .mapToObj(i -> entryOf(Fields.of("frame " + i, list.get(i)).text("filename"), list.get(i)))
                    .toList();
        }
        Map<?, ?> frames = root.object("frames").values();
        AtlasBuilder.requireFewFrames(frames.size());
        List<String> names = frames.keySet().stream().map(Object::toString).toList();
        boolean isAseprite = !tags.isEmpty()
                || names.stream()
                        .anyMatch(name -> entryOf(name, frames.get(name)).fields.has("duration"));
        List<FrameOrder.Tag> spans = tags.stream()
                .map(tag -> new FrameOrder.Tag(tag.text("name"), tag.whole("from"), tag.whole("to")))
                .toList();
        return (isAseprite ? FrameOrder.byTimeline(names, spans) : FrameOrder.byName(names))
                .stream().map(name -> entryOf(name, frames.get(name))).toList();
    }

    private static Entry entryOf(String name, @Nullable Object frame) {
        return new Entry(name, Fields.of("the frame " + BadFile.quoted(name), frame));
    }

    private static Fields tagOf(@Nullable Object tag) {
        return Fields.of("the tag " + BadFile.quoted(Fields.of("a tag", tag).text("name")), tag);
    }

    private static Packing packing(Fields frame, String image) {
        Fields rect = frame.object("frame");
        Area packed = new Area(rect.whole("x"), rect.whole("y"), rect.whole("w"), rect.whole("h"));
        Area original = new Area(0, 0, packed.width(), packed.height());
        if (frame.has("spriteSourceSize") && frame.has("sourceSize")) {
            Fields trim = frame.object("spriteSourceSize");
            Fields size = frame.object("sourceSize");
            original = new Area(trim.whole("x"), trim.whole("y"), size.whole("w"), size.whole("h"));
            if (frame.has("duration")) {
                packed = withoutPadding(packed, trim.whole("w", packed.width()), trim.whole("h", packed.height()));
            }
        }
        return new Packing(image, packed, frame.flag("rotated") ? 1 : 0, original, false);
    }

    /** Aseprite's "Inner Padding" lies within a frame's rectangle, all round the picture. */
    private static Area withoutPadding(Area packed, int width, int height) {
        int extra = packed.width() - width;
        boolean padded = extra > 0 && extra % 2 == 0 && extra == packed.height() - height;
        return padded ? new Area(packed.x() + extra / 2, packed.y() + extra / 2, width, height) : packed;
    }

    private static void readTags(List<Fields> tags, int frameCount, AtlasBuilder atlas) {
        int tagged = 0;
        for (Fields tag : tags) {
            String name = tag.text("name");
            int from = tag.whole("from");
            int to = tag.whole("to");
            if (from < 0 || from > to || to >= frameCount) {
                throw tag.error("it runs from frame " + from + " to " + to + ", but there are " + frameCount
                        + "; export it without \"Ignore Empty\"");
            }
            tagged += to - from + 1;
            if (tagged > MAX_TAGGED_FRAMES) {
                throw tag.error("the tags have more than the limit of " + MAX_TAGGED_FRAMES + " frames in all");
            }
            String direction = tag.has("direction") ? tag.text("direction") : "forward";
            if (!List.of("forward", "reverse", "pingpong", "pingpong_reverse").contains(direction)) {
                throw tag.error("there is no direction " + BadFile.quoted(direction));
            }
            List<Integer> frames = IntStream.rangeClosed(from, to)
                    .mapToObj(i -> direction.endsWith("reverse") ? from + to - i : i)
                    .toList();
            atlas.clip(name, new Clip(frames, direction.startsWith("pingpong"), Math.max(0, tag.whole("repeat", 0))));
        }
    }

    private static void readAnimations(Fields animations, Map<String, Integer> numbers, AtlasBuilder atlas) {
        for (Object key : animations.values().keySet()) {
            List<Integer> frames = new ArrayList<>();
            for (Object name : animations.list(key.toString())) {
                frames.add(numbers.getOrDefault(Atlas.keyOf(String.valueOf(name)), -1));
            }
            // Each file of a multipack lists all animations, even those whose frames are in the others.
            if (!frames.isEmpty() && !frames.contains(-1)) {
                atlas.clip(key.toString(), new Clip(List.copyOf(frames), false, 0));
            }
        }
    }
}
