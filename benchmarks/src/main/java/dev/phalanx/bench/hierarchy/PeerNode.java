package dev.phalanx.bench.hierarchy;

import dev.phalanx.bench.common.PeerComponent;
import dev.phalanx.spatial.Transform;
import dev.phalanx.spatial.Trig;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/**
 * A peer's transform, as a scene graph would have it. One object holds the local and the world transform and points
 * straight at its parent's, and it works out a sine and a cosine only when it is turned.
 */
public final class PeerNode extends PeerComponent {
    private static final PeerNode WORLD = new PeerNode();

    private @Nullable PeerNode parent;
    private float x;
    private float y;
    private float rotation;
    private float cos;
    private float sin;
    private float scaleX;
    private float scaleY;
    private float m00 = 1;
    private float m01;
    private float m10;
    private float m11 = 1;
    private float m20;
    private float m21;

    /** A hull's speeds. */
    public static final class Motor extends PeerComponent {
        private float vx;
        private float vy;
        private float spin;

        Motor set(Fleet.Drive drive) {
            vx = drive.vx();
            vy = drive.vy();
            spin = drive.spin();
            return this;
        }
    }

    /** Becomes one of the fleet's entities, and enters itself among their nodes. */
    PeerNode join(Fleet fleet, int number, PeerNode[] nodes) {
        Transform transform = fleet.transforms[number];
        parent = Fleet.parentOf(number) == Fleet.NO_PARENT ? null : nodes[Fleet.parentOf(number)];
        x = transform.x();
        y = transform.y();
        scaleX = transform.scaleX();
        scaleY = transform.scaleY();
        turnTo(transform.rotation());
        nodes[number] = this;
        return this;
    }

    void drive(Motor motor) {
        x = Fleet.moved(x, motor.vx);
        y = Fleet.moved(y, motor.vy);
        turnTo(Fleet.turned(rotation, motor.spin));
    }

    /** Its parent must have been composed. */
    void compose() {
        PeerNode above = parent == null ? WORLD : parent;
        float a = cos * scaleX;
        float b = sin * scaleX;
        float c = -sin * scaleY;
        float d = cos * scaleY;
        m00 = above.m00 * a + above.m10 * b;
        m01 = above.m01 * a + above.m11 * b;
        m10 = above.m00 * c + above.m10 * d;
        m11 = above.m01 * c + above.m11 * d;
        m20 = above.m00 * x + above.m10 * y + above.m20;
        m21 = above.m01 * x + above.m11 * y + above.m21;
    }

    Matrix3x2f toWorld() {
        return new Matrix3x2f(m00, m01, m10, m11, m20, m21);
    }

    private void turnTo(float angle) {
        rotation = angle;
        cos = Trig.cos(angle);
        sin = Trig.sin(angle);
    }
}
