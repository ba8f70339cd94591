package dev.phalanx.bench.parallel;

import dev.phalanx.bench.common.PeerComponent;
import org.joml.Matrix4f;

/** The peers' components, which are inverted in place. */
public abstract class PeerMatrix extends PeerComponent {
    public static final class First extends PeerMatrix {}

    public static final class Second extends PeerMatrix {}

    final Matrix4f value = new Matrix4f();

    PeerMatrix set(Matrix4f matrix) {
        value.set(matrix);
        return this;
    }

    void invertOften() {
        Matrices.invertOften(value);
    }
}
