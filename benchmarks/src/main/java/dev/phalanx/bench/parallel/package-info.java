/** Heavy work on two threads: the rows of one loop, or two systems with no conflict. */
@NullMarked
package dev.phalanx.bench.parallel;

import org.jspecify.annotations.NullMarked;
