package dev.phalanx.bench.common;

/** The peers' {@link Pose}. */
public final class PeerPose extends PeerComponent {
    public float x;
    public float y;
    public float angle;
    public float scaleX;
    public float scaleY;

    public PeerPose set(Pose pose) {
        x = pose.x();
        y = pose.y();
        angle = pose.angle();
        scaleX = pose.scaleX();
        scaleY = pose.scaleY();
        return this;
    }

    public Pose toPose() {
        return new Pose(x, y, angle, scaleX, scaleY);
    }
}
