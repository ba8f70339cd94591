package dev.phalanx.bench.parallel;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.phalanx.bench.common.ArtemisLoop;
import dev.phalanx.bench.common.ArtemisParts;
import dev.phalanx.bench.parallel.PeerMatrix.First;
import dev.phalanx.bench.parallel.PeerMatrix.Second;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;

/** One thread, which is all that Artemis-odb offers. */
final class ArtemisInverting implements Inverting {
    private final World world = ArtemisParts.world(new Invert(First.class) {}, new Invert(Second.class) {});

    ArtemisInverting(List<Matrix4f> first, List<Matrix4f> second) {
        first.forEach(
                matrix -> world.getMapper(First.class).create(world.create()).set(matrix));
        second.forEach(
                matrix -> world.getMapper(Second.class).create(world.create()).set(matrix));
    }

    @Override
    public void pass() {
        world.process();
    }

    @Override
    public List<Matrix4f> matrices() {
        return Stream.concat(matrices(First.class), matrices(Second.class)).toList();
    }

    private Stream<Matrix4f> matrices(Class<? extends PeerMatrix> type) {
        return ArtemisParts.ids(world, Aspect.all(List.of(type)))
                .mapToObj(id -> world.getMapper(type).get(id).value);
    }

    /** Abstract, since a world takes only one system of a class. */
    private abstract static class Invert extends ArtemisLoop {
        private final Class<? extends PeerMatrix> type;

        Invert(Class<? extends PeerMatrix> type) {
            super(Aspect.all(List.of(type)));
            this.type = type;
        }

        @Override
        protected void loop(int[] ids, int size, float delta) {
            ComponentMapper<? extends PeerMatrix> matrices = world.getMapper(type);
            for (int i = 0; i < size; i++) {
                matrices.get(ids[i]).invertOften();
            }
        }
    }
}
