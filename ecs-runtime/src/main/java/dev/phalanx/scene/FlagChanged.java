package dev.phalanx.scene;

import dev.phalanx.ecs.Transient;

/**
 * An object has gained or lost a flag.
 *
 * @param object the object
 * @param flag the flag
 * @param set whether it was gained
 */
@Transient
public record FlagChanged(GameObject object, int flag, boolean set) {}
