/** A simulation as plain data, for add-ons that store worlds. Games use {@code dev.phalanx.save} instead. */
@NullMarked
package dev.phalanx.ecs.state;

import org.jspecify.annotations.NullMarked;
