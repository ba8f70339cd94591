package dev.phalanx.bench.insert;

import dev.phalanx.bench.common.PeerComponent;

/** The peers' components. They hold their floats themselves, which spares each a second object. */
public final class PeerBody {
    public static final class Matrix extends PeerComponent {
        private float m00;
        private float m01;
        private float m02;
        private float m03;
        private float m10;
        private float m11;
        private float m12;
        private float m13;
        private float m20;
        private float m21;
        private float m22;
        private float m23;
        private float m30;
        private float m31;
        private float m32;
        private float m33;

        Matrix set(Body.Matrix from) {
            m00 = from.m00();
            m01 = from.m01();
            m02 = from.m02();
            m03 = from.m03();
            m10 = from.m10();
            m11 = from.m11();
            m12 = from.m12();
            m13 = from.m13();
            m20 = from.m20();
            m21 = from.m21();
            m22 = from.m22();
            m23 = from.m23();
            m30 = from.m30();
            m31 = from.m31();
            m32 = from.m32();
            m33 = from.m33();
            return this;
        }

        Body.Matrix toRecord() {
            return new Body.Matrix(m00, m01, m02, m03, m10, m11, m12, m13, m20, m21, m22, m23, m30, m31, m32, m33);
        }
    }

    abstract static class Vector extends PeerComponent {
        float x;
        float y;
        float z;

        final void set(float x, float y, float z) {
            this.x = x;
            this.y = y;
            this.z = z;
        }
    }

    public static final class Position extends Vector {
        Position set(Body.Position from) {
            set(from.x(), from.y(), from.z());
            return this;
        }
    }

    public static final class Rotation extends Vector {
        Rotation set(Body.Rotation from) {
            set(from.x(), from.y(), from.z());
            return this;
        }
    }

    public static final class Velocity extends Vector {
        Velocity set(Body.Velocity from) {
            set(from.x(), from.y(), from.z());
            return this;
        }
    }

    private PeerBody() {}

    static Body body(Matrix matrix, Position position, Rotation rotation, Velocity velocity) {
        return new Body(
                matrix.toRecord(),
                new Body.Position(position.x, position.y, position.z),
                new Body.Rotation(rotation.x, rotation.y, rotation.z),
                new Body.Velocity(velocity.x, velocity.y, velocity.z));
    }
}
