/** Joins the other parts, runs them as a frame or fixed step begins, and holds what each of the two reads. */
@NullMarked
package dev.phalanx.input.internal.pipeline;

import org.jspecify.annotations.NullMarked;
