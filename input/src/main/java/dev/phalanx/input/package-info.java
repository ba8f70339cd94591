/**
 * Keyboard, mouse and gamepads as named actions. Start at {@link dev.phalanx.input.Input}; nothing here needs a window
 * or native code.
 */
@NullMarked
package dev.phalanx.input;

import org.jspecify.annotations.NullMarked;
