/** All that a game declares about its picture: views, layers and cameras. These are plain values. */
@NullMarked
package dev.phalanx.render.view;

import org.jspecify.annotations.NullMarked;
