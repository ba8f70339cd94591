/** What a compiled loop is and calls while it runs, and how one is asked for. */
@NullMarked
package dev.phalanx.ecs.internal.compiled;

import org.jspecify.annotations.NullMarked;
