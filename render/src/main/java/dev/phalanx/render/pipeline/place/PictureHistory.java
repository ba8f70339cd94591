package dev.phalanx.render.pipeline.place;

import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.pipeline.pages.PagedFiles;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;

/**
 * What the sprites on screen showed in the last frame, so that one whose new image is not there can keep its old one.
 *
 * <p>A frame writes over the last one's list, and moves aside the entries of other entities that are in its way: while
 * the same sprites come in the same order, it only compares. The entries are indexed when a sprite starts to wait.
 * Those that go on waiting are kept apart, so that they do not have all the others indexed in every frame.
 */
public final class PictureHistory {
    /** The flags of a sprite that had no picture to keep. */
    private static final int NOTHING = -1;

    /** Sprites and their pictures. Only one with {@link QuadBuffer#SECOND_ENTRY} has a corner and a size. */
    private static final class Entries {
        final Long2IntOpenHashMap index = new Long2IntOpenHashMap();
        long[] entities = new long[0];
        int[] flags = new int[0];
        /** The corner in the high half, and the size. */
        long[] frames = new long[0];

        int count;

        void add(long entity, int quadFlags, long frame) {
            reserve(1);
            entities[count] = entity;
            if ((quadFlags & QuadBuffer.SECOND_ENTRY) != 0) {
                frames[count] = frame;
            }
            flags[count++] = quadFlags;
        }

        void reserve(int more) {
            if (count + more > entities.length) {
                entities = Arrays.copyOf(entities, (count + more) * 3 / 2);
                flags = Arrays.copyOf(flags, entities.length);
                frames = Arrays.copyOf(frames, entities.length);
            }
        }

        int find(long entity) {
            for (int i = index.isEmpty() ? 0 : count; i < count; i++) {
                index.put(entities[i], i);
            }
            return index.getOrDefault(entity, -1);
        }

        void clear() {
            count = 0;
            index.clear();
        }
    }

    private final PagedFiles files;
    /** This frame's entries, and from its count to {@link #lastCount} still those of the last. */
    private final Entries drawn = new Entries();

    private final Entries displaced = new Entries();
    private Entries waiting = new Entries();
    private Entries lastWaiting = new Entries();
    private int lastCount;
    private long lastFrame;
    private boolean building;

    public PictureHistory(PagedFiles files) {
        this.files = files;
    }

    public void beginFrame() {
        lastCount = drawn.count;
        drawn.clear();
        displaced.clear();
        waiting.clear();
        building = true;
    }

    public void endFrame() {
        Entries spare = lastWaiting;
        lastWaiting = waiting;
        waiting = spare;
        lastFrame = files.pages.frame();
        building = false;
    }

    /** Notes sprites that show whole pictures. */
    void addAll(long[] entities, int from, int[] flags, int count) {
        int at = drawn.count;
        drawn.reserve(count);
        if (!Arrays.equals(entities, from, from + count, drawn.entities, at, at + count)) {
            displaceUpTo(at + count);
            System.arraycopy(entities, from, drawn.entities, at, count);
        }
        if (!Arrays.equals(flags, 0, count, drawn.flags, at, at + count)) {
            System.arraycopy(flags, 0, drawn.flags, at, count);
        }
        drawn.count += count;
    }

    void add(long entity, int quadFlags, int corner, int size) {
        if (drawn.count < lastCount && drawn.entities[drawn.count] != entity) {
            displaceUpTo(drawn.count + 1);
        }
        drawn.add(entity, quadFlags, (long) corner << 32 | size);
    }

    /** Gives the picture that a sprite showed last, if that is still loaded. In a frame, call it before adding. */
    boolean recall(long entity, PictureSelector out) {
        Entries looks = lastWaiting.find(entity) >= 0 ? lastWaiting : lastDrawn();
        int at = looks.find(entity);
        int flags = at < 0 ? NOTHING : looks.flags[at];
        boolean found =
                flags != NOTHING && files.pages.stillHolds(flags, lastFrame) && !files.images.isPlaceholder(flags);
        if (found) {
            out.showWhole(flags & QuadBuffer.PICTURE);
            if ((flags & QuadBuffer.SECOND_ENTRY) != 0) {
                out.corner = (int) (looks.frames[at] >>> 32);
                out.size = (int) looks.frames[at];
            }
        }
        if (building) {
            waiting.add(
                    entity, found ? out.flags | QuadBuffer.SECOND_ENTRY : NOTHING, (long) out.corner << 32 | out.size);
        }
        return found;
    }

    /** The last frame's entries, at least of the sprites that this one has not added yet. */
    private Entries lastDrawn() {
        if (!building) {
            return drawn;
        }
        displaceUpTo(lastCount);
        lastCount = 0;
        return displaced;
    }

    private void displaceUpTo(int to) {
        int from = drawn.count;
        int count = Math.min(to, lastCount) - from;
        if (count > 0) {
            displaced.reserve(count);
            System.arraycopy(drawn.entities, from, displaced.entities, displaced.count, count);
            System.arraycopy(drawn.flags, from, displaced.flags, displaced.count, count);
            for (int i = 0; i < count; i++) {
                if ((drawn.flags[from + i] & QuadBuffer.SECOND_ENTRY) != 0) {
                    displaced.frames[displaced.count + i] = drawn.frames[from + i];
                }
            }
            displaced.count += count;
        }
    }
}
