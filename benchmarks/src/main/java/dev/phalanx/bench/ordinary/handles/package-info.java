/** Ordinary loops over field handles, which differ in what the body does. */
@NullMarked
package dev.phalanx.bench.ordinary.handles;

import org.jspecify.annotations.NullMarked;
