/** A small adventure in two scenes: find the key, fetch the clapper and ring the bell before midnight. */
@NullMarked
package dev.phalanx.samples.village;

import org.jspecify.annotations.NullMarked;
