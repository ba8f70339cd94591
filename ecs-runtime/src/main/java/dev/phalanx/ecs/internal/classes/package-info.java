/** What the loop compiler may know of a game's classes: their bytes, their lambdas and their private members. */
@NullMarked
package dev.phalanx.ecs.internal.classes;

import org.jspecify.annotations.NullMarked;
