/** The loop compiler's graph of instructions, and the writing of it as a class. */
@NullMarked
package dev.phalanx.ecs.internal.codegen;

import org.jspecify.annotations.NullMarked;
