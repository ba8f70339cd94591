package dev.phalanx.render.batch;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;

/**
 * What the sprites on screen showed in the last frame, so that one whose new image is not there can keep its old one.
 * A frame only copies arrays into it. It is indexed when a sprite starts to wait; those that go on waiting are kept
 * apart, so that they do not have all the others indexed in every frame.
 */
final class SpriteHistory {
    /** The flags of a sprite that had no picture to keep. */
    private static final int NOTHING = -1;

    private static final int PICTURE = -1 << Quads.IMAGE_SHIFT | Quads.OWN_TEXTURE;

    /** Sprites and their pictures. Only one whose flags have {@link Quads#SECOND_ENTRY} has a corner and a size. */
    static final class Looks {
        private final Long2IntOpenHashMap index = new Long2IntOpenHashMap();
        private long[] entities = new long[0];
        private int[] flags = new int[0];
        private int[] corners = new int[0];
        private int[] sizes = new int[0];
        private int count;

        void addAll(long[] newEntities, int from, int[] newFlags, int more) {
            reserve(more);
            System.arraycopy(newEntities, from, entities, count, more);
            System.arraycopy(newFlags, 0, flags, count, more);
            count += more;
        }

        void add(long entity, int quadFlags, int corner, int size) {
            reserve(1);
            entities[count] = entity;
            flags[count] = quadFlags;
            corners[count] = corner;
            sizes[count++] = size;
        }

        private void reserve(int more) {
            if (count + more > entities.length) {
                entities = Arrays.copyOf(entities, (count + more) * 3 / 2);
                flags = Arrays.copyOf(flags, entities.length);
                corners = Arrays.copyOf(corners, entities.length);
                sizes = Arrays.copyOf(sizes, entities.length);
            }
        }

        private int find(long entity) {
            for (int i = index.isEmpty() ? 0 : count; i < count; i++) {
                index.put(entities[i], i);
            }
            return index.getOrDefault(entity, -1);
        }

        private void clear() {
            count = 0;
            index.clear();
        }
    }

    /** Those of the frame that is being built. */
    Looks drawn = new Looks();

    private final PlacedFiles files;
    private Looks waiting = new Looks();
    private Looks lastDrawn = new Looks();
    private Looks lastWaiting = new Looks();
    private long lastFrame;
    private boolean building;

    SpriteHistory(PlacedFiles files) {
        this.files = files;
    }

    void beginFrame() {
        drawn.clear();
        waiting.clear();
        building = true;
    }

    void endFrame() {
        Looks spare = lastDrawn;
        lastDrawn = drawn;
        drawn = spare;
        spare = lastWaiting;
        lastWaiting = waiting;
        waiting = spare;
        lastFrame = files.pages.frame();
        building = false;
    }

    /** Gives the picture that a sprite showed last, if that is still loaded. */
    boolean recall(long entity, FrameChoice out) {
        Looks looks = lastWaiting.find(entity) >= 0 ? lastWaiting : lastDrawn;
        int at = looks.find(entity);
        int flags = at < 0 ? NOTHING : looks.flags[at];
        boolean found = flags != NOTHING && files.pages.stillHolds(flags, lastFrame) && !files.images.isStandIn(flags);
        if (found) {
            out.showWhole(flags & PICTURE);
            if ((flags & Quads.SECOND_ENTRY) != 0) {
                out.corner = looks.corners[at];
                out.size = looks.sizes[at];
            }
        }
        if (building) {
            waiting.add(entity, found ? out.flags | Quads.SECOND_ENTRY : NOTHING, out.corner, out.size);
        }
        return found;
    }
}
