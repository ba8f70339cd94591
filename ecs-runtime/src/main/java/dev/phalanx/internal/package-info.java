/** Small helpers that the core and its add-ons share. */
@NullMarked
package dev.phalanx.internal;

import org.jspecify.annotations.NullMarked;
