package dev.phalanx.bench.fragmented;

import dev.phalanx.bench.common.PeerComponent;

/** The peers' shared float. */
public final class PeerData extends PeerComponent {
    float value;

    PeerData set(float value) {
        this.value = value;
        return this;
    }
}
