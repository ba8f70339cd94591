/** Five fields updated from five others: a loop body too long for the JIT to inline. */
@NullMarked
package dev.phalanx.bench.wide;

import org.jspecify.annotations.NullMarked;
