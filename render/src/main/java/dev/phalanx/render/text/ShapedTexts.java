package dev.phalanx.render.text;

import it.unimi.dsi.fastutil.Hash;
import it.unimi.dsi.fastutil.objects.ObjectOpenCustomHashSet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps shaped texts, so that a text which stays the same is shaped once. Those not in use go when it has grown. */
public final class ShapedTexts {
    /** In glyphs, of 16 bytes each. Nothing goes while it holds less. */
    private static final long LEAST_BUDGET = 1 << 15;

    /** What a text weighs beyond its glyphs. */
    private static final int ENTRY_WEIGHT = 8;

    private static final int LARGEST_SPARE = 128;

    /** So that text which is wrapped at its own measured width keeps its lines. */
    private static final float SLACK = 1.00001f;

    private static final Hash.Strategy<ShapedText> BY_SOURCE = new Hash.Strategy<>() {
        @Override
        public int hashCode(@Nullable ShapedText shaped) {
            return shaped == null
                    ? 0
                    : (shaped.text.hashCode() * 31 + shaped.faces.hashCode()) * 31 + Float.hashCode(shaped.limit);
        }

        @Override
        public boolean equals(@Nullable ShapedText a, @Nullable ShapedText b) {
            return a != null && b != null && a.faces.equals(b.faces) && a.limit == b.limit && a.text.equals(b.text);
        }
    };

    private final ObjectOpenCustomHashSet<ShapedText> kept = new ObjectOpenCustomHashSet<>(BY_SOURCE);
    private final LineWrapper wrapper = new LineWrapper();

    /** The same, to be walked with no garbage. */
    private final List<ShapedText> all = new ArrayList<>();

    /** Short texts that have gone, so that a counter which changes in every frame makes no garbage either. */
    private final List<ShapedText> spare = new ArrayList<>();

    private long frame;
    private long weight;
    private long budget = LEAST_BUDGET;

    /** Counts a frame, by which the texts that are no longer shown are known. */
    public void beginFrame() {
        frame++;
    }

    /** A text that frames show. It is kept at least until the next frame has ended. A negative wrap is none. */
    public ShapedText shown(String text, FaceChain faces, float size, float wrap) {
        ShapedText shaped = of(text, faces, size, wrap);
        shaped.lastFrame = frame;
        return shaped;
    }

    /** The same for a text that is only measured, of which there may be any number. It lasts until the next call. */
    public ShapedText of(String text, FaceChain faces, float size, float wrap) {
        float limit = wrap >= 0 ? wrap / faces.scaleFor(size) * SLACK : Float.POSITIVE_INFINITY;
        if (weight > budget) {
            dropUnused();
        }
        if (spare.isEmpty()) {
            spare.add(new ShapedText(faces));
        }
        ShapedText fresh = spare.get(spare.size() - 1);
        fresh.reset(text, faces, limit >= 0 ? Math.abs(limit) : Float.POSITIVE_INFINITY);
        ShapedText known = kept.get(fresh);
        if (known != null) {
            return known;
        }
        wrapper.lay(fresh);
        all.add(spare.remove(spare.size() - 1));
        kept.add(fresh);
        weight += weightOf(fresh);
        return fresh;
    }

    /** Lets go of all texts, and so of their fonts. */
    public void clear() {
        kept.clear();
        all.clear();
        spare.clear();
        weight = 0;
        budget = LEAST_BUDGET;
    }

    private void dropUnused() {
        kept.clear();
        weight = 0;
        int count = 0;
        for (int i = 0; i < all.size(); i++) {
            ShapedText shaped = all.get(i);
            if (shaped.lastFrame >= frame - 1) {
                all.set(count++, shaped);
                kept.add(shaped);
                weight += weightOf(shaped);
            } else if (shaped.capacity() <= LARGEST_SPARE && spare.size() < all.size()) {
                spare.add(shaped);
            }
        }
        while (all.size() > count) {
            all.remove(all.size() - 1);
        }
        budget = Math.max(LEAST_BUDGET, 2 * weight);
    }

    private static long weightOf(ShapedText shaped) {
        return (long) Math.max(shaped.capacity(), shaped.text.length()) + ENTRY_WEIGHT;
    }
}
