package dev.phalanx.render.asset.internal.atlas;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The parts of the name of an Aseprite frame. By default that is "title (layer) #tag 3.aseprite", with the layer, the
 * tag and the number only where they are needed, but an artist may choose any pattern.
 *
 * @param series what is left without the tag, the number and the extension: the same for one layer of one file
 * @param tag the name of the tag that stands in it, or null
 * @param marked whether the tag follows a "#"
 * @param number the frame's number, or {@link #NO_NUMBER}
 * @param standard whether the name ends as the default pattern does
 */
record FrameName(String series, @Nullable String tag, boolean marked, int number, boolean standard) {
    static final int NO_NUMBER = -1;

    private static final Pattern EXTENSION = Pattern.compile("(?i)\\.(ase|aseprite|png|gif)$");
    private static final Pattern NUMBER = Pattern.compile("(?<![0-9])[0-9]{1,6}(?![0-9])");
    private static final Pattern LAST_WORD = Pattern.compile(" ([0-9]{1,6})$");
    /** How many numbers from the end of a name the frame's is looked for. */
    private static final int MOST_NUMBERS = 4;

    /** Takes all names of a sheet apart, looking for these tags in them. */
    static List<FrameName> parse(List<String> names, List<AsepriteTag> tags) {
        TagFinder finder = new TagFinder(tags);
        List<FrameName> whole =
                names.stream().map(name -> withoutTag(name, finder)).toList();
        int place = placeOfNumber(whole);
        // A file with a single frame has no number, whatever its title ends in.
        boolean lastWord = whole.stream().allMatch(FrameName::standard)
                && place == 0
                && whole.stream()
                        .anyMatch(name -> LAST_WORD.matcher(name.series).find());
        return whole.stream().map(name -> name.withoutNumber(place, lastWord)).toList();
    }

    /** The series without its layer: one of those that the file lists, or else what stands in brackets at its end. */
    String title(List<String> layers) {
        int open = series.indexOf(" (");
        if (open >= 0 && series.endsWith(")")) {
            if (layers.isEmpty()) {
                return series.substring(0, open);
            }
            for (String layer : layers) {
                int at = series.length() - layer.length() - 3;
                if (series.startsWith(" (", at) && series.startsWith(layer, at + 2)) {
                    return series.substring(0, at);
                }
            }
        }
        String longest = "";
        for (String layer : layers) {
            longest = layer.length() > longest.length() && series.contains(layer) ? layer : longest;
        }
        int at = series.lastIndexOf(longest);
        return series.substring(0, at) + series.substring(at + longest.length());
    }

    private static FrameName withoutTag(String name, TagFinder finder) {
        String stem = EXTENSION.matcher(name).replaceFirst("");
        boolean standard = name.startsWith(".ase", stem.length());
        TagFinder.Match match = finder.lastIn(stem);
        if (match == null) {
            return new FrameName(stem, null, false, NO_NUMBER, standard);
        }
        String tag = match.tag().name();
        int at = match.start();
        // The blank keeps a title's digits apart from the frame's.
        String rest = trimmed(stem.substring(0, at)) + " " + stem.substring(at + tag.length());
        return new FrameName(rest, tag, stem.startsWith("#", at - 1), NO_NUMBER, standard);
    }

    /** Counted from the end. A layer's name or a duration may follow, but neither varies and begins at 0. */
    private static int placeOfNumber(List<FrameName> names) {
        List<List<MatchResult>> numbers = names.stream().map(FrameName::numbers).toList();
        int varying = -1;
        for (int place = 0; place < MOST_NUMBERS; place++) {
            int back = place + 1;
            int[] values = numbers.stream()
                    .filter(own -> own.size() >= back)
                    .mapToInt(own -> Integer.parseInt(own.get(own.size() - back).group()))
                    .distinct()
                    .toArray();
            boolean fromZero = IntStream.of(values).anyMatch(value -> value == 0);
            if (values.length > 1 && fromZero) {
                return place;
            }
            varying = varying < 0 && values.length > 1 ? place : varying;
        }
        return Math.max(0, varying);
    }

    private List<MatchResult> numbers() {
        return NUMBER.matcher(series).results().toList();
    }

    private FrameName withoutNumber(int place, boolean lastWord) {
        List<MatchResult> numbers = numbers();
        if (numbers.size() <= place || (lastWord && !LAST_WORD.matcher(series).find())) {
            return new FrameName(trimmed(series), tag, marked, NO_NUMBER, standard);
        }
        MatchResult found = numbers.get(numbers.size() - 1 - place);
        String rest = trimmed(series.substring(0, found.start())) + series.substring(found.end());
        return new FrameName(trimmed(rest), tag, marked, Integer.parseInt(found.group()), standard);
    }

    /** Without what separates the parts of a name. */
    private static String trimmed(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSeparator(text.charAt(end - 1))) {
            end--;
        }
        while (start < end && isSeparator(text.charAt(start))) {
            start++;
        }
        return text.substring(start, end);
    }

    private static boolean isSeparator(char c) {
        return " _-#:/.|".indexOf(c) >= 0;
    }
}
