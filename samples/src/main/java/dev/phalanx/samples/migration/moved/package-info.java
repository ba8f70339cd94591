/** What has moved over to Phalanx so far. It knows nothing of Artemis-odb. */
@NullMarked
package dev.phalanx.samples.migration.moved;

import org.jspecify.annotations.NullMarked;
