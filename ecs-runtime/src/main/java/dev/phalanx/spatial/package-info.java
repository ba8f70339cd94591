/** Where things are: transforms, anchors, and their composition through parents. */
@NullMarked
package dev.phalanx.spatial;

import org.jspecify.annotations.NullMarked;
