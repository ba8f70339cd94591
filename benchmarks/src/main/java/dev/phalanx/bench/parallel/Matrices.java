package dev.phalanx.bench.parallel;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.joml.Matrix4f;

/** The data and the work that all contestants share. */
final class Matrices {
    private static final int INVERSIONS = 100;

    private Matrices() {}

    /** Not affine, so that JOML takes no shortcut, and with a heavy diagonal, so that inverting stays accurate. */
    static List<Matrix4f> seeded(int count, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return Stream.generate(() -> {
                    float[] cells = new float[16];
                    for (int cell = 0; cell < cells.length; cell++) {
                        cells[cell] = random.nextFloat(-1, 1) + (cell % 5 == 0 ? 5 : 0);
                    }
                    return new Matrix4f().set(cells);
                })
                .limit(count)
                .toList();
    }

    /** In place. Returns the same matrix. */
    static Matrix4f invertOften(Matrix4f matrix) {
        for (int i = 0; i < INVERSIONS; i++) {
            matrix.invert();
        }
        return matrix;
    }
}
