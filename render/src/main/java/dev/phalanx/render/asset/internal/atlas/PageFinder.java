package dev.phalanx.render.asset.internal.atlas;

import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.internal.file.AssetFiles;
import dev.phalanx.render.asset.internal.file.BadFile;
import dev.phalanx.render.asset.internal.image.ImageDecoder;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the picture of a page. If no file has the page's name, it was packed into an atlas or renamed with its
 * descriptor. A picture under another name is taken only if it has the size that the descriptor states.
 */
final class PageFinder {
    /** BMFont ends a page's name with "_0", "_1" and so on, and libGDX with "2", "3" and so on. */
    private static final Pattern PAGE_NUMBER = Pattern.compile("[_.-]?[0-9]{1,4}$");

    private final AssetFiles files;
    private final String descriptor;
    private final @Nullable NeighbourAtlases atlases;

    PageFinder(AssetFiles files, String descriptor, @Nullable NeighbourAtlases atlases) {
        this.files = files;
        this.descriptor = descriptor;
        this.atlases = atlases;
    }

    Pixels find(DeclaredPage page, Set<String> allPages) {
        byte[] file = files.findBeside(descriptor, page.name());
        if (file != null) {
            return ImageDecoder.decode(file);
        }
        Set<String> rejected = new LinkedHashSet<>();
        List<String> newStems = newStems(page, allPages);
        Pixels found = null;
        if (atlases != null) {
            found = Stream.concat(Stream.of(AssetFiles.stemOf(page.name())), newStems.stream())
                    .distinct()
                    .map(stem -> atlases.find(page, allPages.size(), stem, rejected))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        }
        found = found != null ? found : renamedFile(page, newStems, rejected);
        if (found == null) {
            throw new BadFile(files.missingBeside(descriptor, page.name())
                    + rejected.stream().limit(3).map(why -> "; " + why).reduce("", String::concat));
        }
        return found;
    }

    /** The page's possible names, without an extension, if it was renamed as the descriptor was. */
    private List<String> newStems(DeclaredPage page, Set<String> allPages) {
        String stem = AssetFiles.stemOf(descriptor);
        String old = AssetFiles.stemOf(page.name());
        String number = old.substring(unnumbered(page.name()).length());
        if (allPages.size() <= 1) {
            return number.matches("_0+") ? List.of(stem + number, stem) : List.of(stem);
        }
        boolean onlyNumbersDiffer =
                allPages.stream().map(PageFinder::unnumbered).distinct().count() == 1
                        && allPages.stream().map(AssetFiles::stemOf).distinct().count() == allPages.size();
        return onlyNumbersDiffer ? List.of(stem + number) : List.of();
    }

    private static String unnumbered(String name) {
        return PAGE_NUMBER.matcher(AssetFiles.stemOf(name)).replaceFirst("");
    }

    private @Nullable Pixels renamedFile(DeclaredPage page, List<String> stems, Set<String> rejected) {
        String bare = AssetFiles.nameOf(page.name());
        String extension = bare.substring(AssetFiles.stemOf(bare).length());
        List<String> names = stems.stream()
                .flatMap(stem -> Stream.of(stem + extension, stem + ".png"))
                .distinct()
                .toList();
        for (String name : names) {
            byte[] file = files.findBeside(descriptor, name);
            if (file != null && atlases != null && atlases.use(name)) {
                rejected.add(BadFile.quoted(name) + " is not taken for it, as that is the image of an atlas");
            } else if (file != null) {
                try {
                    Pixels image = ImageDecoder.decode(file);
                    if (page.hasSize(image.width(), image.height())) {
                        return image;
                    }
                    rejected.add(page.mismatch(BadFile.quoted(name), image.width(), image.height()));
                } catch (BadFile e) {
                    rejected.add(BadFile.quoted(name) + " cannot be read: " + e.getMessage());
                }
            }
        }
        return null;
    }
}
