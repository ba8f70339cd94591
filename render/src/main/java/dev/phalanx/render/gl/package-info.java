/** Everything that calls OpenGL, EGL or GLFW's window functions. It is not exported. */
@NullMarked
package dev.phalanx.render.gl;

import org.jspecify.annotations.NullMarked;
