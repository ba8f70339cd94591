/**
 * Where a world's data lies: tables of columns and of bits, and the edits that wait in them.
 *
 * <p>Rows move only in a flush. Until then an edited entity stays in its <em>physical</em> table, which notes the
 * <em>logical</em> table that it belongs in, and the values that it gained wait in {@link
 * dev.phalanx.ecs.internal.store.StagedValues}.
 */
@NullMarked
package dev.phalanx.ecs.internal.store;

import org.jspecify.annotations.NullMarked;
