package dev.phalanx.bench.fragmented;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import dev.phalanx.bench.common.Motion;
import java.util.ArrayList;
import java.util.List;

/** An iterating system with a mapper. */
final class AshleyDoubling implements Doubling {
    private static final ComponentMapper<PeerData> DATA = ComponentMapper.getFor(PeerData.class);

    private final Engine engine = new Engine();

    AshleyDoubling(Shape shape, int entities) {
        for (int number = 0; number < entities; number++) {
            Entity entity = new Entity().add(new PeerData().set(number));
            shape.lettersOf(shape.kindOf(number, entities), PeerLetter.class)
                    .forEach(letter -> entity.add(PeerLetter.create(letter)));
            engine.addEntity(entity);
        }
        engine.addSystem(new IteratingSystem(Family.all(PeerData.class).get()) {
            @Override
            protected void processEntity(Entity entity, float delta) {
                DATA.get(entity).value *= 2;
            }
        });
    }

    @Override
    public void pass() {
        engine.update(Motion.DELTA);
    }

    @Override
    public List<Held> held() {
        List<Held> held = new ArrayList<>();
        for (Entity entity : engine.getEntities()) {
            held.add(Held.of(
                    DATA.get(entity).value, PeerLetter.types().filter(type -> entity.getComponent(type) != null)));
        }
        return held;
    }
}
