package dev.phalanx.render.text;

import dev.phalanx.render.asset.Typeface;
import java.util.List;
import java.util.function.IntConsumer;

/** A font and its fallbacks. Distances are in the pixels of the first face, to whose size the others are scaled. */
public final class FaceChain {
    private static final int SPACES_PER_TAB = 4;

    private final Typeface[] faces;
    private final IntConsumer onMissing;
    private final float space;
    private final float reach;

    /** The consumer is given each character that would be visible, and that no face has. */
    public FaceChain(List<Typeface> faces, IntConsumer onMissing) {
        this.faces = faces.toArray(Typeface[]::new);
        this.onMissing = onMissing;
        int withSpace = faceFor(" ", 0, 1);
        float own = face(withSpace).advance(' ') * scaleOf(withSpace);
        space = own > 0 ? own : first().size() / 4;
        float farthest = Math.max(first().size(), (SPACES_PER_TAB + 1) * space);
        for (int i = 0; i < this.faces.length; i++) {
            float belowFirst = Math.abs(first().base() - face(i).base() * scaleOf(i));
            farthest = Math.max(farthest, face(i).reach() * scaleOf(i) + belowFirst);
        }
        reach = farthest;
    }

    /** The face that gives the size, the baseline and the height of a line. */
    public Typeface first() {
        return faces[0];
    }

    /** As {@link Typeface#reach}, for all faces and for tabs. */
    public float reach() {
        return reach;
    }

    /** From a size in an entity's units to the factor on this chain's pixels. A negative size is the font's own. */
    public float scaleFor(float size) {
        return size < 0 ? 1 : size / first().size();
    }

    Typeface face(int index) {
        return faces[index];
    }

    float scaleOf(int index) {
        return first().size() / faces[index].size();
    }

    /** The first face that has a character and its marks, or else the character, or else the first of all. */
    int faceFor(String text, int from, int to) {
        int withCharacter = -1;
        for (int i = 0; faces.length > 1 && i < faces.length; i++) {
            if (has(i, text.codePointAt(from))) {
                if (hasAll(i, text, from, to)) {
                    return i;
                }
                withCharacter = withCharacter < 0 ? i : withCharacter;
            }
        }
        return Math.max(0, withCharacter);
    }

    /** Whether no fallback would be asked for any of a stretch. */
    boolean firstHasAll(String text, int from, int to) {
        return faces.length == 1 || hasAll(0, text, from, to);
    }

    /** How far a character that no face has moves the pen. Words must stay apart, so a space still does. */
    float advanceOfMissing(int codePoint) {
        if (Character.isSpaceChar(codePoint)) {
            return codePoint == '\u3000' || codePoint == '\u2003' ? first().size() : space;
        }
        if (!isInvisible(codePoint)) {
            onMissing.accept(codePoint);
        }
        return 0;
    }

    /** Where a tab takes the pen: to the next stop that is at least half a space away. */
    float tabStopAfter(float pen) {
        float apart = SPACES_PER_TAB * space;
        return ((float) Math.floor((pen + space / 2) / apart) + 1) * apart;
    }

    private boolean hasAll(int face, String text, int from, int to) {
        for (int at = from; at < to; at += Character.charCount(text.codePointAt(at))) {
            if (!has(face, text.codePointAt(at)) && !isInvisible(text.codePointAt(at))) {
                return false;
            }
        }
        return true;
    }

    private boolean has(int face, int codePoint) {
        return !Float.isNaN(faces[face].advance(codePoint));
    }

    private static boolean isInvisible(int codePoint) {
        boolean selectsVariant = codePoint >= 0xFE00 && codePoint <= 0xFE0F;
        return codePoint == '\r' || selectsVariant || Character.getType(codePoint) == Character.FORMAT;
    }
}
