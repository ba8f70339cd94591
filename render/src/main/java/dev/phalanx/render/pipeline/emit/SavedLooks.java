package dev.phalanx.render.pipeline.emit;

import java.util.Arrays;

/** The shapes and pictures that an emitter has been given numbers for in this frame. */
final class SavedLooks {
    int[] flags = new int[16];

    // Of the part that is shown, as pairs.
    int[] corners = new int[16];
    int[] sizes = new int[16];

    int count;

    int add(int lookFlags, int corner, int size) {
        if (count == flags.length) {
            flags = Arrays.copyOf(flags, 2 * count);
            corners = Arrays.copyOf(corners, 2 * count);
            sizes = Arrays.copyOf(sizes, 2 * count);
        }
        flags[count] = lookFlags;
        corners[count] = corner;
        sizes[count] = size;
        return count++;
    }

    void requireKnown(int look) {
        if (look < 0 || look >= count) {
            throw new IllegalArgumentException(
                    "a quad has the look " + look + ", which saveLook has not given in this frame");
        }
    }
}
