/** Culls each kind of view and writes its quads. Picking measures views with the same placers. */
@NullMarked
package dev.phalanx.render.pipeline.place;

import org.jspecify.annotations.NullMarked;
