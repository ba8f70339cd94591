package dev.phalanx.bench.wide;

import dev.phalanx.bench.common.PeerComponent;
import dev.phalanx.bench.common.PeerPose;

/** The peers' {@link Rates}. */
public final class PeerRates extends PeerComponent {
    private float x;
    private float y;
    private float angle;
    private float scaleX;
    private float scaleY;

    PeerRates set(Rates rates) {
        x = rates.x();
        y = rates.y();
        angle = rates.angle();
        scaleX = rates.scaleX();
        scaleY = rates.scaleY();
        return this;
    }

    void advance(PeerPose pose, float delta) {
        pose.x += x * delta;
        pose.y += y * delta;
        pose.angle += angle * delta;
        pose.scaleX += scaleX * delta;
        pose.scaleY += scaleY * delta;
    }
}
