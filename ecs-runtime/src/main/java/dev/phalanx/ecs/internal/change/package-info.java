/** What watches know: the write marks that handles leave, and a netted log of arrivals and departures per watch. */
@NullMarked
package dev.phalanx.ecs.internal.change;

import org.jspecify.annotations.NullMarked;
