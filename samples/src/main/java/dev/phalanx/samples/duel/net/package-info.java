/** Rollback netcode for any game of two players. Copy {@code Peer} and {@code Packet}, and give them a real link. */
@NullMarked
package dev.phalanx.samples.duel.net;

import org.jspecify.annotations.NullMarked;
