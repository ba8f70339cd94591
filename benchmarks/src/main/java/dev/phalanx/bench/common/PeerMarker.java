package dev.phalanx.bench.common;

/** A component with no fields, which is how the peers tag many entities. */
public final class PeerMarker extends PeerComponent {}
