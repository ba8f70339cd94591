package dev.phalanx.render.asset;

import java.util.HashMap;
import java.util.Map;

/** The images that one descriptor names, and the budget for what is cut out of them. */
final class PageImages {
    /** Pieces may overlap, but a small file must not be able to ask for any amount of memory. */
    private static final int OVERLAP = 4;

    private final AssetFiles files;
    private final String descriptor;
    private final Map<String, Pixels> loaded = new HashMap<>();
    private long budget = 1 << 22;

    PageImages(AssetFiles files, String descriptor) {
        this.files = files;
        this.descriptor = descriptor;
    }

    Pixels get(String name) {
        return loaded.computeIfAbsent(name, this::decode);
    }

    /** Checks that a piece lies in its page, and charges for it. */
    void claim(String what, String name, int x, int y, int width, int height) {
        Pixels page = get(name);
        if (x < 0 || y < 0 || width < 0 || height < 0 || x + width > page.width() || y + height > page.height()) {
            throw new BadFile(what + " takes " + width + " x " + height + " pixels at (" + x + ", " + y
                    + "), but its image " + BadFile.quoted(name) + " is " + page.width() + " x " + page.height());
        }
        budget -= (long) width * height;
        if (budget < 0) {
            throw new BadFile("its pieces overlap so much that they cover its images more than " + OVERLAP + " times");
        }
    }

    private Pixels decode(String name) {
        try {
            Pixels page = ImageCodec.decode(files.readBeside(descriptor, name));
            budget += (long) OVERLAP * page.width() * page.height();
            return page;
        } catch (BadFile e) {
            throw new BadFile("its image " + BadFile.quoted(name) + ": " + e.getMessage());
        }
    }
}
