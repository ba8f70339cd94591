/** Finds files, and reads them as bytes, text or named values. */
@NullMarked
package dev.phalanx.render.asset.internal.file;

import org.jspecify.annotations.NullMarked;
