/** Runs chains and delayed tasks, and has the clock and the curves of tweens. */
@NullMarked
package dev.phalanx.scene.internal.script;

import org.jspecify.annotations.NullMarked;
