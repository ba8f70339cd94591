/** Reading one field of every entity by id, in shuffled order. */
@NullMarked
package dev.phalanx.bench.random;

import org.jspecify.annotations.NullMarked;
