package dev.phalanx.render.asset.internal.atlas;

import dev.phalanx.render.asset.Clip;
import dev.phalanx.render.asset.internal.file.BadFile;
import dev.phalanx.render.asset.internal.file.NamedValues;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * An entry of Aseprite's {@code frameTags}. Its frames count in the timeline of its own file, and not in the sheet.
 *
 * @param name as the artist gave it
 * @param from its first frame
 * @param to its last frame
 * @param direction forward, reverse, pingpong or pingpong_reverse
 * @param repeat how many passes it makes, or 0 for no end
 */
record AsepriteTag(String name, int from, int to, String direction, int repeat) {
    /** Each tag is tried on each file and layer of a sheet. */
    static final int MOST = 4096;

    static AsepriteTag of(@Nullable Object entry) {
        String name = AtlasData.keyOf(NamedValues.of("a tag", entry).text("name"));
        NamedValues tag = NamedValues.of("the tag " + BadFile.quoted(name), entry);
        String direction = tag.has("direction") ? tag.text("direction").strip().toLowerCase(Locale.ROOT) : "forward";
        if (!List.of("forward", "reverse", "pingpong", "pingpong_reverse").contains(direction)) {
            throw tag.error("there is no direction " + BadFile.quoted(direction));
        }
        int from = tag.integer("from");
        int to = tag.integer("to");
        // Some versions shrink a tag of empty frames to nothing.
        if (from < 0 || from > to + 1) {
            throw tag.error("it runs from frame " + from + " to " + to);
        }
        return new AsepriteTag(name, from, to, direction, Math.max(0, tag.integer("repeat", 0)));
    }

    int length() {
        return to - from + 1;
    }

    /** Aseprite lists a file's tags by their first frame, and the longer first; so such a tag is of the next file. */
    boolean cannotFollow(AsepriteTag previous) {
        return from < previous.from || (from == previous.from && to > previous.to);
    }

    /** Plays frames that are given in the order of the timeline. */
    Clip clipOf(List<Integer> frames) {
        List<Integer> pass = new ArrayList<>(frames);
        if (direction.endsWith("reverse")) {
            Collections.reverse(pass);
        }
        return new Clip(List.copyOf(pass), direction.startsWith("pingpong"), repeat);
    }

    BadFile error(String what) {
        return new BadFile("the tag " + BadFile.quoted(name) + ": " + what);
    }
}
