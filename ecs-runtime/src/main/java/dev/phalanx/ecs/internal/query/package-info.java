/** Matching aspects against tables and bits, and planning which rows a loop visits. */
@NullMarked
package dev.phalanx.ecs.internal.query;

import org.jspecify.annotations.NullMarked;
