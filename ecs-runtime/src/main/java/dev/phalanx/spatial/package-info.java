/** Where things are: transforms, anchors, their composition through parents, and the search for neighbours. */
@NullMarked
package dev.phalanx.spatial;

import org.jspecify.annotations.NullMarked;
