/** Fifty different systems in one world. The other cliffs are forms of {@code iterate} and {@code game}. */
@NullMarked
package dev.phalanx.bench.cliffs;

import org.jspecify.annotations.NullMarked;
