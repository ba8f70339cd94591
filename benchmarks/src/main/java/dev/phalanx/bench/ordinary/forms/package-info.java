/** Ordinary loops that differ in where the body and its handles stand, or in the call that runs it. */
@NullMarked
package dev.phalanx.bench.ordinary.forms;

import org.jspecify.annotations.NullMarked;
