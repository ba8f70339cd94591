/** Creating entities one by one in a warm world that has a query over them, then destroying them one by one. */
@NullMarked
package dev.phalanx.bench.lifecycle;

import org.jspecify.annotations.NullMarked;
