package dev.phalanx.bench.insert;

import dev.dominion.ecs.api.Dominion;
import dev.phalanx.bench.common.DominionParts;
import dev.phalanx.bench.insert.PeerBody.Matrix;
import dev.phalanx.bench.insert.PeerBody.Position;
import dev.phalanx.bench.insert.PeerBody.Rotation;
import dev.phalanx.bench.insert.PeerBody.Velocity;
import java.util.List;

/** Creates from a prepared composition, in a world whose chunk size makes it allocate the least. */
final class DominionFilled implements Filled {
    private static final int CHUNK_BITS = 14;
    private static final int CLASS_INDEX_BITS =
            DominionParts.classIndexBitsFor(List.of(Matrix.class, Position.class, Rotation.class, Velocity.class));

    private final Dominion dominion = DominionParts.create(CLASS_INDEX_BITS, CHUNK_BITS);

    DominionFilled(Body body, int entities) {
        var composition = dominion.composition().of(Matrix.class, Position.class, Rotation.class, Velocity.class);
        for (int i = 0; i < entities; i++) {
            dominion.createPreparedEntity(composition.withValue(
                    new Matrix().set(body.matrix()),
                    new Position().set(body.position()),
                    new Rotation().set(body.rotation()),
                    new Velocity().set(body.velocity())));
        }
    }

    @Override
    public List<Body> bodies() {
        return dominion.findCompositionsWith(Matrix.class, Position.class, Rotation.class, Velocity.class).stream()
                .map(found -> PeerBody.body(found.comp1(), found.comp2(), found.comp3(), found.comp4()))
                .toList();
    }

    @Override
    public void close() {
        dominion.close();
    }
}
