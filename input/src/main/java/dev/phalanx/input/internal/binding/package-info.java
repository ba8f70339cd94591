/**
 * Actions and their bindings: how they are numbered, spelled, overridden and compiled, and the values that they read.
 */
@NullMarked
package dev.phalanx.input.internal.binding;

import org.jspecify.annotations.NullMarked;
