/**
 * Interfaces as trees of {@link dev.phalanx.widget.Widget}s: props go down, updates go up, and a widget renders only
 * when something has changed. Start with {@link dev.phalanx.widget.Widgets#install}.
 */
@NullMarked
package dev.phalanx.widget;

import org.jspecify.annotations.NullMarked;
