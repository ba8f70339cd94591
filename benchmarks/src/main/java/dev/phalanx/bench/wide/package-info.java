/** Five fields updated from five others. */
@NullMarked
package dev.phalanx.bench.wide;

import org.jspecify.annotations.NullMarked;
