package dev.phalanx.bench.insert;

/** What every entity is given. The parts are Phalanx's components. */
record Body(Matrix matrix, Position position, Rotation rotation, Velocity velocity) {
    /** All 25 values differ. */
    static final Body START = new Body(
            new Matrix(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16),
            new Position(17, 18, 19),
            new Rotation(20, 21, 22),
            new Velocity(23, 24, 25));

    record Matrix(
            float m00,
            float m01,
            float m02,
            float m03,
            float m10,
            float m11,
            float m12,
            float m13,
            float m20,
            float m21,
            float m22,
            float m23,
            float m30,
            float m31,
            float m32,
            float m33) {
        Matrix copy() {
            return new Matrix(m00, m01, m02, m03, m10, m11, m12, m13, m20, m21, m22, m23, m30, m31, m32, m33);
        }
    }

    record Position(float x, float y, float z) {
        Position copy() {
            return new Position(x, y, z);
        }
    }

    record Rotation(float x, float y, float z) {
        Rotation copy() {
            return new Rotation(x, y, z);
        }
    }

    record Velocity(float x, float y, float z) {
        Velocity copy() {
            return new Velocity(x, y, z);
        }
    }
}
