/** All that joins the old game to Phalanx. It goes when the last system has moved. */
@NullMarked
package dev.phalanx.samples.migration.bridge;

import org.jspecify.annotations.NullMarked;
