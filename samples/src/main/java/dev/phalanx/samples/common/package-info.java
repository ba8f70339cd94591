/** What the samples share: running from the command line, with or without a window, and their art and cards. */
@NullMarked
package dev.phalanx.samples.common;

import org.jspecify.annotations.NullMarked;
