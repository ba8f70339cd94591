package dev.phalanx.spatial;

import java.util.Arrays;
import org.joml.Matrix3x2f;

/** Numbered matrices in one array. Number 0 starts as the identity. */
final class MatrixArray {

    private static final int SIZE = 6;

    private float[] values = {1, 0, 0, 1, 0, 0};

    MatrixArray(int capacity) {
        resize(capacity);
    }

    void resize(int capacity) {
        values = Arrays.copyOf(values, capacity * SIZE);
    }

    /** It calls no method of {@code out}, which could be overridden: compiled loops count on that. */
    Matrix3x2f get(int number, Matrix3x2f out) {
        float[] m = values;
        int at = number * SIZE;
        out.m00 = m[at];
        out.m01 = m[at + 1];
        out.m10 = m[at + 2];
        out.m11 = m[at + 3];
        out.m20 = m[at + 4];
        out.m21 = m[at + 5];
        return out;
    }

    void setIdentity(int number) {
        float[] m = values;
        int at = number * SIZE;
        m[at] = m[at + 3] = 1;
        m[at + 1] = m[at + 2] = m[at + 4] = m[at + 5] = 0;
    }

    void copy(int target, int source) {
        System.arraycopy(values, source * SIZE, values, target * SIZE, SIZE);
    }

    /**
     * Sets one to the product of another and a transform. It is written out, because JOML's products change with
     * its options for fused and fast arithmetic.
     */
    void compose(int target, int parent, float x, float y, float cos, float sin, float scaleX, float scaleY) {
        float a = cos * scaleX;
        float b = sin * scaleX;
        float c = -sin * scaleY;
        float d = cos * scaleY;
        float[] m = values;
        int from = parent * SIZE;
        float m00 = m[from];
        float m01 = m[from + 1];
        float m10 = m[from + 2];
        float m11 = m[from + 3];
        float m20 = m[from + 4];
        float m21 = m[from + 5];
        int to = target * SIZE;
        m[to] = m00 * a + m10 * b;
        m[to + 1] = m01 * a + m11 * b;
        m[to + 2] = m00 * c + m10 * d;
        m[to + 3] = m01 * c + m11 * d;
        m[to + 4] = m00 * x + m10 * y + m20;
        m[to + 5] = m01 * x + m11 * y + m21;
    }
}
