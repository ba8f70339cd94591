package dev.phalanx.render.asset.internal.atlas;

import dev.phalanx.render.asset.Clip;
import dev.phalanx.render.asset.internal.atlas.AtlasBuilder.Area;
import dev.phalanx.render.asset.internal.atlas.AtlasBuilder.Packing;
import dev.phalanx.render.asset.internal.file.BadFile;
import dev.phalanx.render.asset.internal.file.NamedValues;
import dev.phalanx.render.asset.internal.file.TextFiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * libGDX's atlas, in the old syntax and the new. A line without a colon names a page, if it is the first or follows a
 * blank line, or else a region. The lines with a colon that follow describe it.
 */
public final class GdxAtlasReader {
    private static final List<String> REGION_KEYS = List.of("xy", "bounds", "orig", "offset", "offsets", "index");
    private static final List<String> OTHER_KEYS = List.of("size", "rotate", "pma");
    private static final Pattern SIZE = Pattern.compile("([0-9]{1,9})\\s*,\\s*([0-9]{1,9})");
    private static final Pattern KEY_LINE = Pattern.compile("(?m)^\\h*+(size|xy|bounds)\\h*+:");

    private record Line(int number, String value) {}

    private record Section(String name, int line, boolean afterBlank, Map<String, Line> keys) {
        String where() {
            return "line " + line + ": the region " + BadFile.quoted(name);
        }
    }

    private record Indexed(int index, int frame) {}

    private record Placed(Section region, Section page) {}

    private final List<Placed> regions = new ArrayList<>();
    private @Nullable Section page;

    private GdxAtlasReader() {}

    public static boolean recognises(String text) {
        return KEY_LINE.matcher(text).find();
    }

    public static AtlasData read(String text, PageImages pages) {
        GdxAtlasReader reader = new GdxAtlasReader();
        Section section = null;
        boolean afterBlank = true;
        int number = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next().strip();
            number++;
            // The colon of "C:\art\page.png" makes no key.
            int colon = line.startsWith(":\\", 1) || line.startsWith(":/", 1) ? -1 : line.indexOf(':');
            if (colon < 0 && !line.isEmpty()) {
                reader.finish(section);
                section = new Section(
                        TextFiles.requireLegible("line " + number, line), number, afterBlank, new HashMap<>());
            } else if (colon >= 0 && section != null) {
                String key = line.substring(0, colon).strip();
                Line value = new Line(number, line.substring(colon + 1).strip());
                if ((REGION_KEYS.contains(key) || OTHER_KEYS.contains(key)) && section.keys.put(key, value) != null) {
                    throw new BadFile("line " + number + ": " + BadFile.quoted(section.name) + " has "
                            + BadFile.quoted(key) + " twice; a name is missing, or has a colon in it");
                }
            }
            afterBlank = line.isEmpty();
        }
        reader.finish(section);
        return reader.build(pages);
    }

    private void finish(@Nullable Section section) {
        if (section == null) {
            return;
        }
        // Blank lines may have been added or lost, so the keys decide where they can.
        boolean isRegion = REGION_KEYS.stream().anyMatch(section.keys::containsKey);
        boolean isPage = !isRegion && (section.afterBlank || section.keys.containsKey("size"));
        if (isPage || (page == null && !isRegion)) {
            page = section;
        } else if (page == null) {
            throw new BadFile(section.where() + " comes before the name of any image");
        } else {
            regions.add(new Placed(section, page));
            AtlasBuilder.requireFewFrames(regions.size());
        }
    }

    private AtlasData build(PageImages pages) {
        pages.list(regions.stream().map(placed -> placed.page.name).toList());
        AtlasBuilder atlas = new AtlasBuilder(pages);
        Map<String, List<Indexed>> sequences = new LinkedHashMap<>();
        for (Placed placed : regions) {
            Section region = placed.region;
            int frame = atlas.add(region.where(), packing(region, placed.page), AtlasBuilder.DEFAULT_SECONDS);
            int index = region.keys.containsKey("index") ? numbers(region, "index", 1)[0] : -1;
            sequences.computeIfAbsent(region.name, name -> new ArrayList<>()).add(new Indexed(index, frame));
        }
        sequences.forEach((name, sequence) -> {
            List<Integer> frames = sequence.stream()
                    .sorted(Comparator.comparingInt(Indexed::index))
                    .map(Indexed::frame)
                    .toList();
            atlas.name(name, frames);
            if (sequence.stream().anyMatch(frame -> frame.index >= 0)) {
                atlas.clip(name, new Clip(frames, false, 0));
            }
        });
        return atlas.build();
    }

    private static Packing packing(Section region, Section page) {
        boolean old = region.keys.containsKey("xy");
        int[] bounds =
                old ? joined(numbers(region, "xy", 2), numbers(region, "size", 2)) : numbers(region, "bounds", 4);
        int[] offsets = {0, 0, bounds[2], bounds[3]};
        if (region.keys.containsKey("offsets")) {
            offsets = numbers(region, "offsets", 4);
        } else if (region.keys.containsKey("orig")) {
            offsets = joined(numbers(region, "offset", 2), numbers(region, "orig", 2));
        }
        Line pma = page.keys.get("pma");
        return new Packing(
                pageOf(page),
                new Area(bounds[0], bounds[1], bounds[2], bounds[3]),
                turns(region),
                // The file measures from the bottom.
                new Area(offsets[0], offsets[3] - bounds[3] - offsets[1], offsets[2], offsets[3]),
                pma != null && pma.value.equalsIgnoreCase("true"));
    }

    /** The oldest files state no size, and some tools state 0. */
    private static DeclaredPage pageOf(Section page) {
        Line line = page.keys.get("size");
        Matcher size = SIZE.matcher(line == null ? "" : line.value);
        return size.matches()
                ? new DeclaredPage(page.name, Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)))
                : new DeclaredPage(page.name, 0, 0);
    }

    /** The file's degrees are counter-clockwise. */
    private static int turns(Section region) {
        Line rotate = region.keys.getOrDefault("rotate", new Line(0, "false"));
        return switch (rotate.value) {
            case "false", "0" -> 0;
            case "true", "90" -> 3;
            case "180" -> 2;
            case "270" -> 1;
            default ->
                throw new BadFile("line " + rotate.number + ": \"rotate\" is " + BadFile.quoted(rotate.value)
                        + ", but must be true, false, 0, 90, 180 or 270");
        };
    }

    private static int[] numbers(Section region, String key, int count) {
        Line line = region.keys.get(key);
        if (line == null) {
            throw new BadFile(region.where() + " has no " + BadFile.quoted(key));
        }
        String[] parts = line.value.split(",", count);
        if (parts.length < count) {
            throw new BadFile("line " + line.number + ": " + BadFile.quoted(key) + " needs " + count + " numbers");
        }
        int[] numbers = new int[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = new NamedValues("line " + line.number, Map.of(key, parts[i].strip())).integer(key);
        }
        return numbers;
    }

    private static int[] joined(int[] first, int[] second) {
        return new int[] {first[0], first[1], second[0], second[1]};
    }
}
