/** What the ordinary systems share: their usual components, and how worlds are filled and read. */
@NullMarked
package dev.phalanx.bench.ordinary.common;

import org.jspecify.annotations.NullMarked;
