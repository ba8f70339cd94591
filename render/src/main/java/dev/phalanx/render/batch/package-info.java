/** A frame's work up to the drawing, in plain Java: for tests and measurements that have no OpenGL context. */
@NullMarked
package dev.phalanx.render.batch;

import org.jspecify.annotations.NullMarked;
