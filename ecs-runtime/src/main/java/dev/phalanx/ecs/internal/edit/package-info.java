/** The one path by which a world's structure changes. Edits are noted at once, and rows move later, in batches. */
@NullMarked
package dev.phalanx.ecs.internal.edit;

import org.jspecify.annotations.NullMarked;
