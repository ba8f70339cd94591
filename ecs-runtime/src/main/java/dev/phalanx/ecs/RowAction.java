package dev.phalanx.ecs;

import java.util.function.Consumer;

/**
 * A loop's body. A lambda or method reference that is passed to a loop is one without saying so.
 *
 * <p>Where you keep a body in a field, give it this type: a plain {@code Consumer<Row>} with more than about five uses
 * of field handles is not inlined, and runs several times slower.
 */
@FunctionalInterface
public interface RowAction extends Consumer<Row> {
    // Declared again to spare the body a cast, whose profile would give the row's class away; see Decoy.
    @Override
    void accept(Row row);
}
