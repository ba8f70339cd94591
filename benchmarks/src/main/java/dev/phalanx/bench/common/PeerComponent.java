package dev.phalanx.bench.common;

/** A component for all three peers. Neither supertype has a field, and Dominion takes any object. */
public abstract class PeerComponent extends com.artemis.Component implements com.badlogic.ashley.core.Component {}
