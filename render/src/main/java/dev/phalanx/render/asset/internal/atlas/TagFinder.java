package dev.phalanx.render.asset.internal.atlas;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the name of an Aseprite tag in the name of a frame, at a cost that does not grow with the number of tags. */
final class TagFinder {
    private static final int LONGEST_NAME = 256;

    /** A tag, and where its name begins in the frame's. */
    record Match(AsepriteTag tag, int start) {}

    /** The tags' names, letter by letter from their ends. */
    private static final class Node {
        final Map<Character, Node> before = new HashMap<>(2);

        @Nullable
        AsepriteTag tag;
    }

    private final Node root = new Node();

    TagFinder(List<AsepriteTag> tags) {
        for (AsepriteTag tag : tags) {
            if (tag.name().length() <= LONGEST_NAME) {
                Node node = root;
                for (int i = tag.name().length() - 1; i >= 0; i--) {
                    node = node.before.computeIfAbsent(tag.name().charAt(i), letter -> new Node());
                }
                node.tag = node.tag == null ? tag : node.tag;
            }
        }
    }

    /** The last counts, since the title comes first and may hold a tag's name too. "runner" does not hold "run". */
    @Nullable
    Match lastIn(String frameName) {
        for (int end = frameName.length(); end > 0; end--) {
            boolean wordGoesOn = end < frameName.length() && Character.isLowerCase(frameName.charAt(end));
            Match match = wordGoesOn ? null : longestEndingAt(frameName, end);
            if (match != null) {
                return match;
            }
        }
        return null;
    }

    /** A tag such as "2" needs a "#", or it would match a frame's number. */
    private @Nullable Match longestEndingAt(String frameName, int end) {
        Match longest = null;
        boolean digits = true;
        Node node = root;
        for (int start = end - 1; start >= 0 && node != null; start--) {
            digits &= Character.isDigit(frameName.charAt(start));
            node = node.before.get(frameName.charAt(start));
            if (node != null && node.tag != null && (!digits || frameName.startsWith("#", start - 1))) {
                longest = new Match(node.tag, start);
            }
        }
        return longest;
    }
}
