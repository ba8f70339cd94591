/** What a builder has been given for an object, and the coordinates in which it is placed. */
@NullMarked
package dev.phalanx.scene.internal.spec;

import org.jspecify.annotations.NullMarked;
