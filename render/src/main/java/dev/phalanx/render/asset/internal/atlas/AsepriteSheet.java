package dev.phalanx.render.asset.internal.atlas;

import dev.phalanx.render.asset.Clip;
import dev.phalanx.render.asset.internal.file.BadFile;
import dev.phalanx.render.asset.internal.file.NamedValues;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Makes clips of Aseprite's tags.
 *
 * <p>A tag counts frames in the timeline of its own file. The sheet is that timeline only in the plainest export:
 * "Ignore Empty" and the export of one tag leave frames out, split tags and layers repeat them, and several files
 * follow each other. Only the frames' names tell what happened. {@link NamedTagMatcher} reads names that hold their
 * tag, and {@link NumberedTagMatcher} all others. What the names leave open is an error.
 */
final class AsepriteSheet {
    static final String ADVICE =
            "; export it with {title}, {tag} and {tagframe} in the item filename, as in \"{title} #{tag} {tagframe}\"";

    /** Tags may overlap, but their lists must not grow with the square of the file. */
    private static final int MAX_TAGGED_FRAMES = 1 << 20;
    /** Each is looked for in the name of each series. */
    private static final int MOST_LAYERS = 1024;
    /** The versions that moved tags to make up for "Ignore Empty". */
    private static final Pattern MOVES_TAGS =
            Pattern.compile("(1\\.2\\.(1[4-9]|2[0-9]|3[0-4])|1\\.3-beta(1[0-4]|[0-9]))([^0-9].*)?");

    private record Found(String title, String series, AsepriteTag tag, List<Integer> frames) {}

    private final List<String> names;
    private final List<AsepriteTag> tags;
    private final List<String> layers;
    private final boolean inExportOrder;
    private final boolean mayHaveMovedTags;
    private final Map<String, String> titles = new HashMap<>();
    private final Map<List<String>, Found> found = new LinkedHashMap<>();
    private int tagged;

    /** The names are those of the atlas's frames, in its order. */
    AsepriteSheet(List<String> names, List<AsepriteTag> tags, NamedValues meta, boolean inExportOrder) {
        this.names = names.stream().map(AtlasData::keyOf).toList();
        this.tags = tags;
        this.inExportOrder = inExportOrder;
        layers = meta.list("layers").stream()
                .limit(MOST_LAYERS)
                .map(layer -> layer instanceof Map<?, ?> fields ? fields.get("name") : layer)
                .map(name -> AtlasData.keyOf(String.valueOf(name)))
                .toList();
        mayHaveMovedTags = meta.has("version")
                && MOVES_TAGS.matcher(meta.get("version").toString()).matches();
    }

    /**
     * A clip has its tag's name, and is of the first layer. In a sheet of several files or layers it is also called
     * "title (layer) #tag", and a tag that several files share has no other name.
     */
    void addClipsTo(AtlasBuilder atlas) {
        if (!NamedTagMatcher.read(this)) {
            NumberedTagMatcher.read(this);
        }
        Map<String, String> owners = new HashMap<>();
        Set<String> shared = new HashSet<>();
        for (Found clip : found.values()) {
            // Once the order is lost, so is which layer came first.
            String owner = inExportOrder ? clip.title : clip.series;
            if (!owners.computeIfAbsent(clip.tag.name(), name -> owner).equals(owner)) {
                shared.add(clip.tag.name());
            }
        }
        boolean several = found.values().stream().map(Found::series).distinct().count() > 1;
        for (Found clip : found.values()) {
            Clip played = clip.tag.clipOf(clip.frames);
            if (!shared.contains(clip.tag.name())) {
                atlas.clip(clip.tag.name(), played);
            }
            if (several) {
                atlas.clip(clip.series + " #" + clip.tag.name(), played);
            }
        }
    }

    List<String> names() {
        return names;
    }

    List<AsepriteTag> tags() {
        return tags;
    }

    /** False for a hash whose keys another tool has sorted. */
    boolean isInExportOrder() {
        return inExportOrder;
    }

    boolean mayHaveMovedTags() {
        return mayHaveMovedTags;
    }

    /** Tells the files of a sheet apart. */
    String titleOf(FrameName name) {
        return titles.computeIfAbsent(name.series(), series -> name.title(layers));
    }

    /** Notes the frames that a tag has in the series of this name. A tag with none makes no clip. */
    void add(FrameName series, AsepriteTag tag, Collection<Integer> frames) {
        tagged += Math.max(1, frames.size());
        if (tagged > MAX_TAGGED_FRAMES) {
            throw tag.error("the tags have more than the limit of " + MAX_TAGGED_FRAMES + " frames in all");
        }
        if (!frames.isEmpty()) {
            found.putIfAbsent(
                    List.of(series.series(), tag.name()),
                    new Found(titleOf(series), series.series(), tag, List.copyOf(frames)));
        }
    }

    /** For a sheet that is its timeline. */
    void addByPosition(FrameName series, AsepriteTag tag) {
        if (tag.to() >= names.size()) {
            throw pastTheEnd(tag, names.size());
        }
        add(series, tag, IntStream.rangeClosed(tag.from(), tag.to()).boxed().toList());
    }

    static BadFile pastTheEnd(AsepriteTag tag, int frames) {
        return tag.error("it runs from frame " + tag.from() + " to " + tag.to() + ", but there are " + frames
                + ". The sheet holds one tag or a range of frames, or \"Ignore Empty\" left out its last frames,"
                + " and the frames' names do not tell which" + ADVICE);
    }
}
