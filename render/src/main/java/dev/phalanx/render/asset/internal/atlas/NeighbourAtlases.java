package dev.phalanx.render.asset.internal.atlas;

import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.Region;
import dev.phalanx.render.asset.internal.file.AssetFiles;
import dev.phalanx.render.asset.internal.file.BadFile;
import dev.phalanx.render.asset.internal.file.JsonDescriptor;
import dev.phalanx.render.asset.internal.file.TextFiles;
import dev.phalanx.render.asset.internal.image.ImageDecoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The atlases in a font's folder. A libGDX skin packs the pages of its fonts into one, and ships without them. */
final class NeighbourAtlases {
    private static final Pattern ATLAS_NAME = Pattern.compile("(?is).*\\.(atlas|atlas\\.txt|pack|json)");
    /** libGDX packs "title_1.png" as the region "title" with the index 1. */
    private static final Pattern INDEXED = Pattern.compile("(?s)(.+)_([0-9]{1,4})");

    private record Match(String atlas, String name, Region region) {
        @Override
        public String toString() {
            return "the region " + BadFile.quoted(name) + " of " + BadFile.quoted(AssetFiles.nameOf(atlas));
        }
    }

    private final AssetFiles files;
    private final String font;
    private final Map<String, @Nullable AtlasData> parsed = new HashMap<>();
    private @Nullable Map<String, String> texts;

    NeighbourAtlases(AssetFiles files, String font) {
        this.files = files;
        this.font = font;
    }

    /** Whether a file is named in an atlas, and so holds more than a font's page. */
    boolean use(String image) {
        return texts().values().stream().anyMatch(text -> text.contains(AtlasData.keyOf(image)));
    }

    /** The region of this name as it was before packing, or null. Says in {@code rejected} what was passed over. */
    @Nullable
    Pixels find(DeclaredPage page, int pageCount, String stem, Set<String> rejected) {
        Match found = null;
        for (Match match : matches(AtlasData.keyOf(stem), pageCount, rejected)) {
            Region region = match.region;
            if (!fits(page, match)) {
                rejected.add(page.mismatch(match.toString(), region.width(), region.height()));
            } else if (found == null) {
                found = match;
            } else if (!looksAlike(found.region, region)) {
                throw new BadFile("there is no such file, and it could be " + found + " or " + match
                        + ", which differ; give the font and its atlas a folder of their own");
            }
        }
        return found == null ? null : Pixels.paint(found.region.width(), found.region.height(), found.region::rgba);
    }

    /** Under its very name, a page may have had its empty end cropped. */
    private static boolean fits(DeclaredPage page, Match match) {
        Region region = match.region;
        String stem = AtlasData.keyOf(AssetFiles.stemOf(page.name()));
        boolean named = match.name.equals(stem) || match.name.equals(AtlasData.keyOf(AssetFiles.nameOf(page.name())));
        return page.hasSize(region.width(), region.height())
                || (named && (!page.hasSize() || (region.width() <= page.width() && region.height() <= page.height())));
    }

    private List<Match> matches(String stem, int pageCount, Set<String> rejected) {
        Matcher indexed = INDEXED.matcher(stem);
        boolean hasIndex = indexed.matches();
        String sequence = hasIndex ? indexed.group(1) : stem;
        int index = hasIndex ? Integer.parseInt(indexed.group(2)) : 0;
        List<Match> matches = new ArrayList<>();
        texts().forEach((path, text) -> {
            AtlasData atlas = text.contains(sequence) ? atlasAt(path, text, rejected) : null;
            if (atlas == null) {
                return;
            }
            for (String name : atlas.named().keySet()) {
                List<Region> regions = atlas.named().getOrDefault(name, List.of());
                String bare = AssetFiles.nameOf(name);
                if (bare.equals(stem)
                        || (ImageDecoder.isImageName(bare)
                                && AssetFiles.stemOf(bare).equals(stem))) {
                    regions.forEach(region -> matches.add(new Match(path, name, region)));
                } else if (bare.equals(sequence)
                        && atlas.clips().containsKey(name)
                        && regions.size() == pageCount
                        && index < pageCount) {
                    matches.add(new Match(path, name + stem.substring(sequence.length()), regions.get(index)));
                }
            }
        });
        return matches;
    }

    private @Nullable AtlasData atlasAt(String path, String text, Set<String> rejected) {
        if (!parsed.containsKey(path)) {
            parsed.put(path, null);
            try {
                PageImages pages = PageImages.ofAtlas(files, path);
                parsed.put(
                        path,
                        JsonAtlasReader.isJson(text)
                                ? JsonAtlasReader.read(JsonDescriptor.read(files.read(path)), pages)
                                : GdxAtlasReader.read(text, pages));
            } catch (BadFile e) {
                rejected.add(
                        "the atlas " + BadFile.quoted(AssetFiles.nameOf(path)) + " cannot be read: " + e.getMessage());
            }
        }
        return parsed.get(path);
    }

    private Map<String, String> texts() {
        if (texts == null) {
            texts = new LinkedHashMap<>();
            for (String path : files.neighboursOf(font)) {
                byte[] file = ATLAS_NAME.matcher(path).matches() ? files.findDescriptor(path) : null;
                String text = file == null ? "" : TextFiles.textOf(file);
                // A skin's styles, a map and the like are passed over without being parsed.
                if (JsonAtlasReader.isJson(text) ? text.contains("\"frames\"") : GdxAtlasReader.recognises(text)) {
                    texts.put(path, AtlasData.keyOf(text));
                }
            }
        }
        return texts;
    }

    private static boolean looksAlike(Region a, Region b) {
        return a.width() == b.width()
                && a.height() == b.height()
                && IntStream.range(0, a.width() * a.height()).allMatch(i -> {
                    int first = a.rgba(i % a.width(), i / a.width());
                    int second = b.rgba(i % a.width(), i / a.width());
                    return first == second || ((first | second) & 0xFF) == 0;
                });
    }
}
