/** Finding a hundred entities among a million, by a tag or because they were written. */
@NullMarked
package dev.phalanx.bench.sparse;

import org.jspecify.annotations.NullMarked;
