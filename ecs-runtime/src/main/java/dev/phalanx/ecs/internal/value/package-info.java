/** The objects inside components, resources and events: which can be shared, and how the others are copied. */
@NullMarked
package dev.phalanx.ecs.internal.value;

import org.jspecify.annotations.NullMarked;
