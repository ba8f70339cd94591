package dev.phalanx.render.asset.internal.atlas;

import dev.phalanx.render.asset.internal.file.BadFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** Finds the frames of Aseprite's tags in a sheet whose frames are named after their tags, as "hero #run 2" is. */
final class NamedTagMatcher {
    /** The frames of one series that are named after one tag, by their numbers. The tag is an index. */
    private record Group(FrameName name, int tag, List<Integer> frames) {}

    /** One layer of one file. Files that have no title differ in the stretch of the list that their tags are in. */
    private record Track(String series, int stretch) {}

    private final AsepriteSheet sheet;
    private final List<AsepriteTag> tags;
    private final List<FrameName> names;
    private final List<Group> groups = new ArrayList<>();
    /** The tags that a frame is named after. */
    private final Set<Integer> named = new HashSet<>();
    /** Where each named frame lies in its file's timeline. */
    private final int[] positions;

    private NamedTagMatcher(AsepriteSheet sheet) {
        this.sheet = sheet;
        tags = sheet.tags();
        names = FrameName.parse(sheet.names(), tags);
        positions = new int[names.size()];
    }

    /** Returns whether the names hold tags. A title or a layer that is called like a tag does not count. */
    static boolean read(AsepriteSheet sheet) {
        NamedTagMatcher reader = new NamedTagMatcher(sheet);
        boolean marked = reader.names.stream().anyMatch(FrameName::marked);
        if (reader.group() && reader.place(marked) && (marked || reader.isPlausible())) {
            reader.addClips();
            return true;
        }
        if (marked && reader.names.stream().allMatch(FrameName::marked)) {
            throw new BadFile("its frames are named after tags, but do not match the list of tags: a tag has more"
                    + " frames than it spans, or shares its name with another; give each tag a name of its own");
        }
        return false;
    }

    /** Tags of one name belong to the files that use that name, in the same order. */
    private boolean group() {
        record Key(String series, String tag, int repeat) {}
        Map<FrameName, Integer> seen = new HashMap<>();
        Map<Key, List<Integer>> frames = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            FrameName name = names.get(i);
            if (name.tag() != null) {
                int repeat = name.number() == FrameName.NO_NUMBER ? 1 : seen.merge(name, 1, Integer::sum);
                frames.computeIfAbsent(new Key(name.series(), name.tag(), repeat), key -> new ArrayList<>())
                        .add(i);
            }
        }
        Map<String, List<Integer>> namesakes = new HashMap<>();
        for (int i = 0; i < tags.size(); i++) {
            namesakes
                    .computeIfAbsent(tags.get(i).name(), key -> new ArrayList<>())
                    .add(i);
        }
        Map<String, Map<Key, Integer>> users = new HashMap<>();
        frames.forEach((key, own) -> {
            own.sort(Comparator.comparingInt(frame -> names.get(frame).number()));
            FrameName name = names.get(own.get(0));
            Map<Key, Integer> files = users.computeIfAbsent(key.tag, k -> new HashMap<>());
            int file = files.computeIfAbsent(new Key(sheet.titleOf(name), key.tag, key.repeat), k -> files.size());
            List<Integer> candidates = namesakes.getOrDefault(key.tag, List.of());
            int tag = candidates.get(Math.min(file, candidates.size() - 1));
            groups.add(new Group(name, tag, own));
            named.add(tag);
        });
        return !groups.isEmpty()
                && users.entrySet().stream().allMatch(entry -> {
                    List<Integer> same = namesakes.getOrDefault(entry.getKey(), List.of());
                    return same.stream().map(tags::get).distinct().count() == 1
                            || (same.size() == entry.getValue().size() && sheet.isInExportOrder());
                });
    }

    /** A number counts in the timeline or in the tag, from 0 or from 1. Failing those, the frames' order counts. */
    private boolean place(boolean marked) {
        for (int base = 0; base <= 1; base++) {
            int first = base;
            if (placeBy((from, number) -> number - first) || placeBy((from, number) -> from + number - first)) {
                return true;
            }
        }
        for (Group group : groups) {
            AsepriteTag tag = tags.get(group.tag);
            if (group.frames.size() > tag.length()) {
                return false;
            }
            for (int i = 0; i < group.frames.size(); i++) {
                positions[group.frames.get(i)] = tag.from() + i;
            }
        }
        // One name that fits no numbering is rather a title.
        return marked || named.size() > 1 || !isNumbered();
    }

    private boolean placeBy(IntBinaryOperator position) {
        for (Group group : groups) {
            AsepriteTag tag = tags.get(group.tag);
            for (int frame : group.frames) {
                int number = names.get(frame).number();
                // The default pattern has no number for a tag of one frame.
                boolean single = number == FrameName.NO_NUMBER && group.frames.size() == 1;
                positions[frame] = single ? tag.from() : position.applyAsInt(tag.from(), number);
                if ((number == FrameName.NO_NUMBER && !single)
                        || positions[frame] < tag.from()
                        || positions[frame] > tag.to()) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean isNumbered() {
        return names.stream().allMatch(name -> name.tag() == null || name.number() != FrameName.NO_NUMBER);
    }

    /** Frames outside all tags have none in their names. Then the rest must not look like titles or chance. */
    private boolean isPlausible() {
        if (names.stream().allMatch(name -> name.tag() != null)) {
            return true;
        }
        Set<String> series = new HashSet<>();
        groups.forEach(group -> series.add(group.name.series()));
        return isNumbered()
                && (named.size() == tags.size() || names.stream().allMatch(name -> series.contains(name.series())));
    }

    /** A frame is named after its innermost tag alone, so a tag also gets the frames of those that it overlaps. */
    private void addClips() {
        int[] stretches = new int[tags.size()];
        for (int i = 1; i < stretches.length; i++) {
            stretches[i] = stretches[i - 1] + (tags.get(i).cannotFollow(tags.get(i - 1)) ? 1 : 0);
        }
        Map<Track, List<Group>> tracks = new LinkedHashMap<>();
        for (Group group : groups) {
            tracks.computeIfAbsent(new Track(group.name.series(), stretches[group.tag]), key -> new ArrayList<>())
                    .add(group);
        }
        tracks.forEach((track, own) ->
                addTrack(own, IntStream.range(0, tags.size()).filter(i -> stretches[i] == track.stretch)));
        boolean isTimeline =
                groups.stream().allMatch(group -> group.frames.stream().allMatch(frame -> positions[frame] == frame));
        if (isTimeline && tracks.keySet().stream().map(Track::series).distinct().count() == 1) {
            // Other tools list tags in any order.
            tags.stream()
                    .filter(tag -> tag.to() < names.size())
                    .forEach(tag -> sheet.addByPosition(groups.get(0).name, tag));
        }
    }

    private void addTrack(List<Group> track, IntStream itsTags) {
        Map<Integer, Integer> users = new HashMap<>();
        track.forEach(group -> group.frames.forEach(frame -> users.merge(positions[frame], 1, Integer::sum)));
        NavigableMap<Integer, Integer> timeline = new TreeMap<>();
        NavigableMap<Integer, Integer> exported = new TreeMap<>();
        Map<Integer, Group> byTag = new HashMap<>();
        Set<Integer> whole = new HashSet<>();
        for (Group group : track) {
            byTag.putIfAbsent(group.tag, group);
            // Frames that share a position are of split tags or of two files, whose tags neither lend nor borrow.
            if (group.frames.stream().anyMatch(frame -> users.getOrDefault(positions[frame], 0) > 1)) {
                whole.add(group.tag);
            } else {
                group.frames.forEach(frame -> timeline.put(positions[frame], frame));
                exported.merge(tags.get(group.tag).from(), tags.get(group.tag).to(), Math::max);
            }
        }
        itsTags.forEach(index -> {
            AsepriteTag tag = tags.get(index);
            Group own = byTag.get(index);
            Collection<Integer> within =
                    timeline.subMap(tag.from(), tag.to() + 1).values();
            if (own != null) {
                sheet.add(own.name, tag, whole.contains(index) ? own.frames : within);
            } else {
                sheet.add(track.get(0).name, tag, !named.contains(index) && covers(exported, tag) ? within : List.of());
            }
        });
    }

    /** Whether the exported tags, as first and last frames, leave out no part of this one. */
    private static boolean covers(NavigableMap<Integer, Integer> exported, AsepriteTag tag) {
        int next = tag.from();
        for (Map.Entry<Integer, Integer> span : exported.entrySet()) {
            if (span.getKey() > next || next > tag.to()) {
                break;
            }
            next = Math.max(next, span.getValue() + 1);
        }
        return next > tag.to();
    }
}
