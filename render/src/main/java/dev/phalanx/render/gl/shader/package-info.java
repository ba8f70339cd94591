/** Compiles GLSL, and runs the shaders of meshes and filters with their uniforms and samplers. */
@NullMarked
package dev.phalanx.render.gl.shader;

import org.jspecify.annotations.NullMarked;
