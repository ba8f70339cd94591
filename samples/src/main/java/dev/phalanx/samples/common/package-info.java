/** What the samples share: running from the command line, with or without a window, art, cards and a demo's pad. */
@NullMarked
package dev.phalanx.samples.common;

import org.jspecify.annotations.NullMarked;
