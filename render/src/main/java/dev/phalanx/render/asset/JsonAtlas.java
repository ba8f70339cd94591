package dev.phalanx.render.asset;

import dev.phalanx.render.asset.AtlasBuilder.Area;
import dev.phalanx.render.asset.AtlasBuilder.Packing;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** TexturePacker's JSON, as a hash or an array, and Aseprite's, which adds durations and tags to it. */
final class JsonAtlas {
    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,18}");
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
        List<Entry> entries = entries(root);
        for (Entry entry : entries) {
            float millis = entry.fields.number("duration", AtlasBuilder.DEFAULT_SECONDS * 1000);
            if (millis <= 0) {
                throw entry.fields.error("the duration is " + millis + ", but must be more than 0");
            }
            int number = atlas.add(entry.fields.where(), packing(entry.fields, meta.text("image")), millis / 1000);
            atlas.name(entry.name, List.of(number));
            numbers.putIfAbsent(Atlas.keyOf(entry.name), number);
        }
        readTags(meta.list("frameTags"), entries.size(), atlas);
        if (root.has("animations")) {
            readAnimations(root.object("animations"), numbers, atlas);
        }
        return atlas.build();
    }

    private static List<Entry> entries(Fields root) {
        List<Entry> entries = new ArrayList<>();
        if (root.get("frames") instanceof List<?> list) {
            for (Object frame : list) {
                String name = Fields.of("frame " + entries.size(), frame).text("filename");
                entries.add(new Entry(name, Fields.of("the frame " + BadFile.quoted(name), frame)));
            }
            return entries;
        }
        root.object("frames")
                .values()
                .forEach((name, frame) ->
                        entries.add(new Entry(name.toString(), Fields.of("the frame " + BadFile.quoted(name), frame))));
        sortByNumber(entries);
        return entries;
    }

    /** A tool that sorts keys puts "run 10" before "run 2". Names that differ in one number alone say their order. */
    private static void sortByNumber(List<Entry> entries) {
        if (entries.size() < 2) {
            return;
        }
        String first = entries.get(0).name;
        String second = entries.get(1).name;
        for (Matcher number = NUMBER.matcher(first); number.find(); ) {
            if (!second.regionMatches(0, first, 0, number.start())) {
                return;
            }
            int before = number.start();
            int after = first.length() - number.end();
            if (entries.stream().allMatch(entry -> differsInNumber(entry.name, first, before, after))) {
                entries.sort(Comparator.comparing(
                        entry -> new BigInteger(entry.name.substring(before, entry.name.length() - after))));
                return;
            }
            if (before > 1000) {
                return;
            }
        }
    }

    private static boolean differsInNumber(String name, String model, int before, int after) {
        return name.length() > before + after
                && name.regionMatches(0, model, 0, before)
                && name.regionMatches(name.length() - after, model, model.length() - after, after)
                && NUMBER.matcher(name).region(before, name.length() - after).matches();
    }

    private static Packing packing(Fields frame, String image) {
        Fields rect = frame.object("frame");
        Area packed = new Area(rect.whole("x"), rect.whole("y"), rect.whole("w"), rect.whole("h"));
        Area original = new Area(0, 0, packed.width(), packed.height());
        if (frame.has("spriteSourceSize") && frame.has("sourceSize")) {
            Fields trim = frame.object("spriteSourceSize");
            Fields size = frame.object("sourceSize");
            original = new Area(trim.whole("x"), trim.whole("y"), size.whole("w"), size.whole("h"));
        }
        return new Packing(image, packed, frame.flag("rotated") ? 1 : 0, original, false);
    }

    private static void readTags(List<?> tags, int frameCount, AtlasBuilder atlas) {
        int tagged = 0;
        for (Object item : tags) {
            String name = Fields.of("a tag", item).text("name");
            Fields tag = Fields.of("the tag " + BadFile.quoted(name), item);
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
