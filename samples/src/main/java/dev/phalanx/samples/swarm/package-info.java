/** A hundred thousand sprites that wheel about a centre, bounce off the edges, die and are born again. */
@NullMarked
package dev.phalanx.samples.swarm;

import org.jspecify.annotations.NullMarked;
