package dev.phalanx.render.asset.internal.atlas;

import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.internal.file.AssetFiles;
import dev.phalanx.render.asset.internal.file.BadFile;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The images that one descriptor names, and the budget for what is cut out of them. */
public final class PageImages {
    /** Cut-outs may overlap, but a small file must not be able to ask for any amount of memory. */
    private static final int OVERLAP = 4;

    private final PageFinder finder;
    private final Map<String, Pixels> loaded = new HashMap<>();
    private Set<String> listed = Set.of();
    private long budget = 1 << 22;

    private PageImages(PageFinder finder) {
        this.finder = finder;
    }

    public static PageImages ofAtlas(AssetFiles files, String descriptor) {
        return new PageImages(new PageFinder(files, descriptor, null));
    }

    /** A font's page may also be a region of an atlas. */
    public static PageImages ofFont(AssetFiles files, String descriptor) {
        return new PageImages(new PageFinder(files, descriptor, new NeighbourAtlases(files, descriptor)));
    }

    /** Takes the names of all images, before the first is claimed. */
    public void list(Collection<String> names) {
        listed = Set.copyOf(names);
    }

    /** Checks that a cut-out lies in its page, charges for it, and gives the whole page. */
    public Pixels claim(String what, DeclaredPage page, int x, int y, int width, int height) {
        Pixels image = loaded.computeIfAbsent(page.name(), name -> load(page));
        if (x < 0 || y < 0 || width < 0 || height < 0 || x + width > image.width() || y + height > image.height()) {
            throw new BadFile(what + " takes " + width + " x " + height + " pixels at (" + x + ", " + y
                    + "), but its image " + BadFile.quoted(page.name()) + " is " + image.width() + " x "
                    + image.height());
        }
        budget -= (long) width * height;
        if (budget < 0) {
            throw new BadFile(
                    "its frames or glyphs overlap so much that they cover its images more than " + OVERLAP + " times");
        }
        return image;
    }

    private Pixels load(DeclaredPage page) {
        try {
            Pixels image = finder.find(page, listed);
            budget += (long) OVERLAP * image.width() * image.height();
            return image;
        } catch (BadFile e) {
            throw new BadFile("its image " + BadFile.quoted(page.name()) + ": " + e.getMessage());
        }
    }
}
