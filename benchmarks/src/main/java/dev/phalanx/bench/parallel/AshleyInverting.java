package dev.phalanx.bench.parallel;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.parallel.PeerMatrix.First;
import dev.phalanx.bench.parallel.PeerMatrix.Second;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;

/** One thread, which is all that Ashley offers. */
final class AshleyInverting implements Inverting {
    private final Engine engine = new Engine();

    AshleyInverting(List<Matrix4f> first, List<Matrix4f> second) {
        first.forEach(matrix -> engine.addEntity(new Entity().add(new First().set(matrix))));
        second.forEach(matrix -> engine.addEntity(new Entity().add(new Second().set(matrix))));
        engine.addSystem(new Invert(First.class) {});
        engine.addSystem(new Invert(Second.class) {});
    }

    @Override
    public void pass() {
        engine.update(Motion.DELTA);
    }

    @Override
    public List<Matrix4f> matrices() {
        List<Matrix4f> matrices = new ArrayList<>();
        for (Class<? extends PeerMatrix> type : List.of(First.class, Second.class)) {
            engine.getEntitiesFor(Family.all(type).get())
                    .forEach(entity -> matrices.add(entity.getComponent(type).value));
        }
        return matrices;
    }

    /** Abstract, since an engine takes only one system of a class. */
    private abstract static class Invert extends IteratingSystem {
        private final ComponentMapper<? extends PeerMatrix> matrices;

        Invert(Class<? extends PeerMatrix> type) {
            super(Family.all(type).get());
            matrices = ComponentMapper.getFor(type);
        }

        @Override
        protected void processEntity(Entity entity, float delta) {
            matrices.get(entity).invertOften();
        }
    }
}
