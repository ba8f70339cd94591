/** Windows, monitors and OpenGL contexts, through GLFW or, with no display, through EGL. */
@NullMarked
package dev.phalanx.render.gl.window;

import org.jspecify.annotations.NullMarked;
