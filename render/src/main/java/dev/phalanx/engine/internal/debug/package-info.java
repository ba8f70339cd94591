/** The debug panel's widget, and what its tabs show. */
@NullMarked
package dev.phalanx.engine.internal.debug;

import org.jspecify.annotations.NullMarked;
