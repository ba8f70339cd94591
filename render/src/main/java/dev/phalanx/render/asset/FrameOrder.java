package dev.phalanx.render.asset;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Numbers the frames of a JSON hash. Tools shuffle an object's keys, so the names decide wherever they can. */
final class FrameOrder {
    private static final Pattern NUMBER = Pattern.compile("[0-9]+");
    /** Each name is searched for each tag. */
    private static final int MOST_TAGS = 1024;

    /** An Aseprite tag, with its first and last frame. */
    record Tag(String name, int from, int to) {}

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
    static List<String> byTimeline(List<String> names, List<Tag> tags) {
        List<String> sorted = byName(names);
        List<String> tagged = tags.size() <= MOST_TAGS ? byTags(sorted, tags) : null;
        return tagged != null ? tagged : differInOneNumber(names) ? sorted : names;
    }

    /** For names such as "walk 0". Null unless that puts every frame within the tag that it is named after. */
    private static @Nullable List<String> byTags(List<String> sorted, List<Tag> tags) {
        record Named(String name, Tag tag) {}
        Named[] frames = new Named[sorted.size()];
        for (int i = 0; i < frames.length; i++) {
            Tag tag = lastTagIn(sorted.get(i), tags);
            if (tag == null) {
                return null;
            }
            frames[i] = new Named(sorted.get(i), tag);
        }
        Arrays.sort(frames, Comparator.comparingInt(frame -> frame.tag.from));
        boolean fits =
                IntStream.range(0, frames.length).allMatch(i -> frames[i].tag.from <= i && i <= frames[i].tag.to);
        return fits ? Arrays.stream(frames).map(Named::name).toList() : null;
    }

    /** The sprite's title comes first, and may hold a tag's name too. Of "run" and "fast run", the longer counts. */
    private static @Nullable Tag lastTagIn(String name, List<Tag> tags) {
        Tag best = null;
        int bestEnd = 0;
        for (Tag tag : tags) {
            int start = name.lastIndexOf(tag.name);
            int end = start + tag.name.length();
            if (start >= 0
                    && (best == null || end > bestEnd || (end == bestEnd && tag.name.length() > best.name.length()))) {
                best = tag;
                bestEnd = end;
            }
        }
        return best;
    }

    private static boolean differInOneNumber(List<String> names) {
        if (names.stream()
                        .map(name -> NUMBER.matcher(name).replaceAll("0"))
                        .distinct()
                        .count()
                != 1) {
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
        return NUMBER.matcher(Atlas.keyOf(name)).replaceAll(number -> {
            String digits = number.group().replaceFirst("^0+", "");
            return "0" + (char) ('a' + Math.min(digits.length(), 25)) + digits;
        });
    }
}
