/**
 * Objects with a life cycle, messages and small scripts, on the world's own entities. Start at {@link
 * dev.phalanx.scene.Scene}.
 */
@NullMarked
package dev.phalanx.scene;

import org.jspecify.annotations.NullMarked;
