/** Ordinary systems that are no mere loop over rows: edits of structure, parents, and access by id. */
@NullMarked
package dev.phalanx.bench.ordinary.structure;

import org.jspecify.annotations.NullMarked;
