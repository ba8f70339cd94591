package dev.phalanx.render.asset.internal.atlas;

import dev.phalanx.render.asset.internal.atlas.AtlasBuilder.Area;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Numbers the frames of a JSON hash. Tools shuffle an object's keys, so the names decide wherever they can. */
final class FrameOrder {
    private static final Pattern NUMBER = Pattern.compile("[0-9]+");
    private static final Pattern LAST_NUMBER = Pattern.compile("(?<![0-9])[0-9]++(?=[^0-9]*+$)");

    private FrameOrder() {}

    /** As TexturePacker lists them: by letters, and by the values of numbers, so "run 2" comes before "run 10". */
    static List<String> byName(Collection<String> names) {
        Map<String, String> keys = new HashMap<>();
        names.forEach(name -> keys.put(name, sortKeyOf(name)));
        return names.stream()
                .sorted(Comparator.comparing((String name) -> keys.getOrDefault(name, name))
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    /** As Aseprite's timeline has them, which its tags count on. If the names do not tell, the file's order stays. */
    static List<String> byTimeline(List<String> names, List<AsepriteTag> tags) {
        List<String> sorted = byName(names);
        List<String> tagged = byTags(sorted, tags);
        return tagged != null ? tagged : differInOneNumber(names) ? sorted : names;
    }

    /**
     * As the frames lie on the page, row by row, which is how Aseprite exported them unless it packed them by size or
     * in columns. Null if the sizes or the names suggest that it did.
     */
    static @Nullable List<String> byPlace(Map<String, Area> areas) {
        List<String> names = areas.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(
                        Comparator.comparingInt(Area::y).thenComparingInt(Area::x)))
                .map(Map.Entry::getKey)
                .toList();
        Set<Area> places = Set.copyOf(areas.values());
        long sizes = places.stream()
                .map(area -> List.of(area.width(), area.height()))
                .distinct()
                .count();
        if (sizes != 1 || places.size() < names.size()) {
            return null;
        }
        Set<String> seen = new HashSet<>();
        String previous = null;
        for (int i = 0; i < names.size(); i++) {
            String series = LAST_NUMBER.matcher(names.get(i)).replaceFirst("");
            boolean follows = series.equals(previous)
                    ? sortKeyOf(names.get(i - 1)).compareTo(sortKeyOf(names.get(i))) < 0
                    : seen.add(series);
            if (!follows) {
                return null;
            }
            previous = series;
        }
        return names;
    }

    /** For names such as "walk 0". Null unless the frames, tag after tag, can be those of one timeline. */
    private static @Nullable List<String> byTags(List<String> sorted, List<AsepriteTag> tags) {
        record Named(String name, AsepriteTag tag) {}
        TagFinder finder = new TagFinder(tags);
        Named[] frames = new Named[sorted.size()];
        for (int i = 0; i < frames.length; i++) {
            TagFinder.Match match = finder.lastIn(AtlasData.keyOf(sorted.get(i)));
            if (match == null) {
                return null;
            }
            frames[i] = new Named(sorted.get(i), match.tag());
        }
        Arrays.sort(frames, Comparator.comparingInt(frame -> frame.tag.from()));
        int position = -1;
        for (Named frame : frames) {
            // Frames that were empty or had no tag may have been left out.
            position = Math.max(position + 1, frame.tag.from());
            if (position > frame.tag.to()) {
                return null;
            }
        }
        return Arrays.stream(frames).map(Named::name).toList();
    }

    private static boolean differInOneNumber(List<String> names) {
        Stream<String> patterns =
                names.stream().map(name -> NUMBER.matcher(name).replaceAll("0"));
        if (patterns.distinct().count() != 1) {
            return false;
        }
        List<String> model = numbersIn(names.get(0));
        return names.stream()
                        .map(FrameOrder::numbersIn)
                        .flatMapToInt(own -> IntStream.range(0, own.size())
                                .filter(i -> !own.get(i).equals(model.get(i))))
                        .distinct()
                        .count()
                == 1;
    }

    private static List<String> numbersIn(String name) {
        return NUMBER.matcher(name).results().map(MatchResult::group).toList();
    }

    /** Each number becomes its length and its digits, which compare as its value does. */
    private static String sortKeyOf(String name) {
        return NUMBER.matcher(AtlasData.keyOf(name)).replaceAll(number -> {
            String digits = number.group().replaceFirst("^0+", "");
            return "0" + (char) ('a' + Math.min(digits.length(), 25)) + digits;
        });
    }
}
