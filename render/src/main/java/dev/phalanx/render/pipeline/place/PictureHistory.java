package dev.phalanx.render.pipeline.place;

import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.pipeline.pages.PagedFiles;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What the sprites on screen showed in the last frame, so that one whose new image is not there can keep its old one.
 *
 * <p>The entries are indexed when a sprite starts to wait.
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
    private Entries drawn = new Entries();
    private Entries lastDrawn = new Entries();
    private Entries waiting = new Entries();
    private Entries lastWaiting = new Entries();

    private @Nullable QuadBuffer uncopied;
    private int firstQuad;
    private int endOfQuads;
    private long lastFrame;
    private boolean building;

    public PictureHistory(PagedFiles files) {
        this.files = files;
    }

    public void beginFrame() {
        uncopied = null;
        Entries spare = lastDrawn;
        lastDrawn = drawn;
        drawn = spare;
        drawn.clear();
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

    /** Notes that the sprites' quads are the last ones, from this one on. Few frames need a copy of them. */
    void noteQuads(QuadBuffer buffer, int first) {
        uncopied = buffer;
        firstQuad = first;
        endOfQuads = buffer.count;
    }

    /** Must come before those quads are overwritten, if the next frame may recall one. */
    void copyQuads() {
        QuadBuffer quads = uncopied;
        uncopied = null;
        for (int quad = firstQuad; quads != null && quad < endOfQuads; quad++) {
            int flags = quads.flags(quad);
            long entity = quads.entity(quad);
            if ((flags & QuadBuffer.SECOND_ENTRY) == 0) {
                drawn.add(entity, flags, 0);
            } else {
                int at = quad * QuadBuffer.STRIDE;
                add(entity, flags, quads.details[at], quads.details[at + 1]);
            }
        }
    }

    void add(long entity, int quadFlags, int corner, int size) {
        drawn.add(entity, quadFlags, (long) corner << 32 | size);
    }

    /** Gives the picture that a sprite showed last, if that is still loaded. */
    boolean recall(long entity, PictureSelector out) {
        if (!building) {
            copyQuads();
        }
        Entries looks = lastWaiting.find(entity) >= 0 ? lastWaiting : building ? lastDrawn : drawn;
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
}
