/** Finds what has changed in the trees of a world, and visits it parents first. */
@NullMarked
package dev.phalanx.ecs.internal.tree;

import org.jspecify.annotations.NullMarked;
