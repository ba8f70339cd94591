/** Feeds input from a GLFW window. This is the one part of the module that needs LWJGL. */
@NullMarked
package dev.phalanx.input.glfw;

import org.jspecify.annotations.NullMarked;
