package dev.phalanx.render.asset.internal.font;

import dev.phalanx.render.asset.internal.file.NamedValues;
import java.util.List;
import java.util.Map;

/** BMFont as JSON: {@code info} and {@code common} are objects, and the other tags are lists. */
public final class BmFontJsonReader {
    private BmFontJsonReader() {}

    public static BmFontBuilder read(NamedValues root) {
        BmFontBuilder font = new BmFontBuilder();
        if (root.has("info")) {
            font.add("info", root.object("info"));
        }
        font.add("common", root.object("common"));
        List<?> pages = root.list("pages");
        for (int i = 0; i < pages.size(); i++) {
            Object page = pages.get(i) instanceof String file ? Map.of("id", i, "file", file) : pages.get(i);
            font.add("page", NamedValues.of("entry " + i + " of \"pages\"", page));
        }
        for (String tag : List.of("char", "kerning")) {
            List<?> entries = root.list(tag + "s");
            for (int i = 0; i < entries.size(); i++) {
                font.add(tag, NamedValues.of("entry " + i + " of \"" + tag + "s\"", entries.get(i)));
            }
        }
        return font;
    }
}
