/**
 * A duel between two worlds that know each other only through a bad link. {@code Arena} is the game's rules, which know
 * of no network, and {@code net} is the netcode, which knows of no game. {@code Match} joins them, and the engine's own
 * world only reads the devices and draws.
 */
@NullMarked
package dev.phalanx.samples.duel;

import org.jspecify.annotations.NullMarked;
