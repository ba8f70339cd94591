package dev.phalanx.bench.common;

import com.artemis.PooledComponent;

/** A {@link PeerComponent} that Artemis-odb pools. Its users set every field, so there is nothing to reset. */
public abstract class PooledPeerComponent extends PooledComponent implements com.badlogic.ashley.core.Component {
    @Override
    protected final void reset() {}
}
