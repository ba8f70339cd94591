package dev.phalanx.render.asset.internal.atlas;

import dev.phalanx.render.asset.internal.file.BadFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the frames of Aseprite's tags in a sheet whose frames are numbered through their file, as "hero 7" is. */
final class NumberedTagMatcher {
    /** One layer of one file: the sheet's frames by their numbers. */
    private record Series(FrameName name, NavigableMap<Integer, Integer> frames) {}

    /** One file, and the highest number in any of its layers. */
    private record Source(String title, List<Series> layers) {
        int last() {
            return layers.stream()
                    .mapToInt(layer -> layer.frames.lastKey())
                    .max()
                    .orElse(0);
        }
    }

    private final AsepriteSheet sheet;
    private final List<AsepriteTag> tags;
    private final List<FrameName> names;
    /** The tag that ends last. */
    private final AsepriteTag latest;

    private NumberedTagMatcher(AsepriteSheet sheet) {
        this.sheet = sheet;
        tags = sheet.tags();
        names = FrameName.parse(sheet.names(), List.of());
        latest = tags.stream().max(Comparator.comparingInt(AsepriteTag::to)).orElseThrow();
    }

    static void read(AsepriteSheet sheet) {
        new NumberedTagMatcher(sheet).addClips();
    }

    private void addClips() {
        List<Source> sources = sources();
        if (sources == null || countsThroughSheet(sources)) {
            tags.forEach(tag -> sheet.addByPosition(names.get(0), tag));
            return;
        }
        int base = baseOf(sources);
        if (sources.size() == 1) {
            requireWhole(sources.get(0), base);
        }
        int[] owners = sources.size() == 1 ? new int[tags.size()] : ownersOf(sources, base);
        for (int i = 0; i < tags.size(); i++) {
            for (Series layer : sources.get(owners[i]).layers) {
                sheet.add(layer.name, tags.get(i), framesOf(tags.get(i), layer, base));
            }
        }
    }

    /** Null if the names number no frames. */
    private @Nullable List<Source> sources() {
        boolean numbered = names.stream().allMatch(name -> name.number() != FrameName.NO_NUMBER);
        if (!numbered && !names.stream().allMatch(FrameName::standard)) {
            return null;
        }
        // Numbers that never repeat are one timeline, whatever else varies in the names.
        boolean single = numbered
                && names.stream().mapToInt(FrameName::number).distinct().count() == names.size()
                && !names.stream().allMatch(FrameName::standard);
        Map<String, Series> series = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            FrameName name = names.get(i);
            Series own = series.computeIfAbsent(single ? "" : name.series(), key -> new Series(name, new TreeMap<>()));
            if (own.frames.put(Math.max(0, name.number()), i) != null) {
                return null;
            }
        }
        Map<String, Source> sources = new LinkedHashMap<>();
        for (Series own : series.values()) {
            sources.computeIfAbsent(sheet.titleOf(own.name), title -> new Source(title, new ArrayList<>()))
                    .layers
                    .add(own);
        }
        return List.copyOf(sources.values());
    }

    /** Other tools join files and count through them all. Their tags fit no one file, and end with the sheet. */
    private boolean countsThroughSheet(List<Source> sources) {
        return sources.size() > 1
                && latest.to() == names.size() - 1
                && sources.stream().allMatch(source -> source.last() < latest.to());
    }

    /** The number of a file's first frame. A pattern may count from 1, but "Ignore Empty" may also have dropped 0. */
    private int baseOf(List<Source> sources) {
        int first = names.stream()
                .mapToInt(name -> Math.max(0, name.number()))
                .min()
                .orElse(0);
        int last = sources.stream().mapToInt(Source::last).max().orElse(0);
        if (first == 0 || latest.to() >= last) {
            return 0;
        }
        boolean standard = names.stream().allMatch(FrameName::standard);
        boolean gaps = sources.stream()
                .flatMap(source -> source.layers.stream())
                .anyMatch(layer -> layer.frames.size() != layer.frames.lastKey() - first + 1);
        boolean endsWithTag = latest.to() == last - first;
        if (endsWithTag && (standard ? first == 1 && !gaps : first == 1 || !gaps)) {
            return first;
        }
        if (standard) {
            return 0;
        }
        throw new BadFile("its frames are numbered from " + first + ", and their names do not tell whether that is the"
                + " first frame or \"Ignore Empty\" left out those before it" + AsepriteSheet.ADVICE);
    }

    /** An export of one tag is numbered from 0 too, so tags may reach past the end only if it cannot be one. */
    private void requireWhole(Source source, int base) {
        int length = source.last() - base + 1;
        if (latest.to() < length) {
            return;
        }
        boolean ignoresEmpty = source.layers.stream().anyMatch(layer -> layer.frames.size() < length);
        List<AsepriteTag> longEnough =
                tags.stream().filter(tag -> tag.length() >= length).toList();
        if (longEnough.stream().anyMatch(tag -> tag.from() > 0) || (longEnough.isEmpty() && !ignoresEmpty)) {
            throw AsepriteSheet.pastTheEnd(latest, length);
        }
    }

    private Collection<Integer> framesOf(AsepriteTag tag, Series layer, int base) {
        NavigableMap<Integer, Integer> frames = layer.frames;
        Collection<Integer> byNumber =
                frames.subMap(tag.from() + base, tag.to() + base + 1).values();
        boolean gaps = frames.size() <= frames.lastKey() - base;
        if (!gaps || !sheet.mayHaveMovedTags() || latest.to() >= frames.size()) {
            return byNumber;
        }
        List<Integer> byPosition = List.copyOf(frames.values()).subList(tag.from(), tag.to() + 1);
        if (latest.to() < frames.size() - 1 && !byPosition.equals(List.copyOf(byNumber))) {
            throw tag.error("\"Ignore Empty\" left out frames, and this version of Aseprite may or may not have moved"
                    + " the tag for that; export it without \"Ignore Empty\"");
        }
        return byPosition;
    }

    /** The index of each tag's file. The list has the tags of one file after those of another, and does not say so. */
    private int[] ownersOf(List<Source> sources, int base) {
        int[] lengths =
                sources.stream().mapToInt(source -> source.last() - base + 1).toArray();
        int[] titled = tags.stream().mapToInt(tag -> titleIn(tag, sources)).toArray();
        if (IntStream.range(0, titled.length)
                .allMatch(i -> titled[i] >= 0 && tags.get(i).to() < lengths[titled[i]])) {
            return titled;
        }
        // Two tags that begin at one frame are seldom of one file.
        List<BiPredicate<AsepriteTag, AsepriteTag>> borders =
                List.of((tag, previous) -> tag.from() <= previous.from(), AsepriteTag::cannotFollow);
        for (BiPredicate<AsepriteTag, AsepriteTag> border : borders) {
            int[] earliest = assign(lengths, border, 1);
            if (earliest != null) {
                if (sheet.isInExportOrder() && Arrays.equals(earliest, assign(lengths, border, -1))) {
                    return earliest;
                }
                break;
            }
        }
        throw new BadFile("it holds the frames of several files or layers, such as "
                + BadFile.quoted(sources.get(0).title) + " and " + BadFile.quoted(sources.get(1).title)
                + ", and does not tell which tags are whose"
                + (sheet.isInExportOrder() ? "" : ", since its keys were put in another order")
                + AsepriteSheet.ADVICE);
    }

    /** The file with the longest title that the tag's name begins with, as "king-idle" does; or -1. */
    private static int titleIn(AsepriteTag tag, List<Source> sources) {
        return IntStream.range(0, sources.size())
                .filter(i -> {
                    String title = sources.get(i).title;
                    return !title.isEmpty()
                            && tag.name().startsWith(title)
                            && tag.name().length() > title.length()
                            && !Character.isLetterOrDigit(tag.name().charAt(title.length()));
                })
                .boxed()
                .max(Comparator.comparingInt(i -> sources.get(i).title.length()))
                .orElse(-1);
    }

    /** Gives each tag the first file that it fits or, going backwards, the last. Null if the files run out. */
    private int @Nullable [] assign(int[] lengths, BiPredicate<AsepriteTag, AsepriteTag> border, int step) {
        int[] owners = new int[tags.size()];
        int file = step > 0 ? 0 : lengths.length - 1;
        int start = step > 0 ? 0 : owners.length - 1;
        for (int i = start; i >= 0 && i < owners.length; i += step) {
            int later = Math.max(i, i - step);
            if (i != start && border.test(tags.get(later), tags.get(later - 1))) {
                file += step;
            }
            while (file >= 0 && file < lengths.length && tags.get(i).to() >= lengths[file]) {
                file += step;
            }
            if (file < 0 || file >= lengths.length) {
                return null;
            }
            owners[i] = file;
        }
        return owners;
    }
}
