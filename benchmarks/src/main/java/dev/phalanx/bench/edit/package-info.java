/** Adding and removing components: {@code add-remove}, {@code toggle} and {@code churn}. */
@NullMarked
package dev.phalanx.bench.edit;

import org.jspecify.annotations.NullMarked;
