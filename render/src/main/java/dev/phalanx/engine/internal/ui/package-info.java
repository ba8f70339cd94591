/** The widgets that lay out, paint and operate labels, buttons, bars and boxes, and the virtual gamepad. */
@NullMarked
package dev.phalanx.engine.internal.ui;

import org.jspecify.annotations.NullMarked;
