/** Rollback: predict the inputs of remote players, and replay the steps that were predicted wrongly. */
@NullMarked
package dev.phalanx.rollback;

import org.jspecify.annotations.NullMarked;
