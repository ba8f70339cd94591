package dev.phalanx.bench.edit;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.core.PooledEngine;
import com.badlogic.ashley.systems.IteratingSystem;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.phalanx.bench.common.AshleyParts;
import dev.phalanx.bench.common.AshleyParts.Position;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PeerMarker;
import dev.phalanx.bench.edit.PeerParts.PlainBoost;
import dev.phalanx.bench.edit.PeerParts.PlainDrag;
import java.util.Arrays;
import java.util.List;

/** Edits the entity objects. Outside an update, Ashley brings its families up to date at each edit. */
abstract class AshleyEditing implements Editing {
    private static final ComponentMapper<PlainBoost> BOOSTS = ComponentMapper.getFor(PlainBoost.class);

    final Engine engine;
    final Entity[] entities;
    final ImmutableArray<Entity> family;
    private final Class<? extends Component> queried;

    private AshleyEditing(Engine engine, int count, Class<? extends Component> queried) {
        this.engine = engine;
        this.queried = queried;
        family = engine.getEntitiesFor(Family.all(Position.class, queried).get());
        entities = new Entity[count];
        for (int number = 0; number < count; number++) {
            Position position = new Position();
            position.x = number;
            entities[number] = engine.createEntity().add(position);
            engine.addEntity(entities[number]);
        }
    }

    // Ashley searches a family from the front, so any other order would cost it quadratic time.
    @Override
    public void undo() {
        while (family.size() > 0) {
            family.first().remove(queried);
        }
    }

    @Override
    public List<Held> held() {
        return Arrays.stream(entities)
                .map(entity -> PeerParts.held(
                        AshleyParts.POSITIONS.get(entity).x,
                        BOOSTS.get(entity),
                        entity.getComponent(PlainDrag.class),
                        entity.getComponent(PeerMarker.class) != null))
                .toList();
    }

    @Override
    public int queried() {
        return family.size();
    }

    private static Engine pooled(int count) {
        return new PooledEngine(count, count, count, count);
    }

    static final class AddRemove extends AshleyEditing {
        AddRemove(int count) {
            super(pooled(count), count, PlainBoost.class);
        }

        @Override
        public void edit() {
            for (Entity entity : entities) {
                entity.add(PeerParts.asBoost(engine.createComponent(PlainBoost.class)));
            }
        }
    }

    /** All entities share one marker object, which leaves nothing to pool. */
    static final class Toggle extends AshleyEditing {
        private final PeerMarker marker = new PeerMarker();

        Toggle(int count) {
            super(new Engine(), count, PeerMarker.class);
        }

        @Override
        public void edit() {
            for (Entity entity : entities) {
                entity.add(marker);
            }
        }
    }

    /** Two systems, since a family holds still only during an update. */
    static final class Churn extends AshleyEditing {
        private final EntitySystem scatter = new EntitySystem() {
            @Override
            public void update(float delta) {
                for (int i = 0, size = family.size(); i < size; i++) {
                    if (i % 2 == 0) {
                        family.get(i).add(PeerParts.asBoost(engine.createComponent(PlainBoost.class)));
                    } else {
                        family.get(i).remove(PlainDrag.class);
                    }
                }
            }
        };

        private final EntitySystem gather =
                new IteratingSystem(Family.all(Position.class).get()) {
                    @Override
                    protected void processEntity(Entity entity, float delta) {
                        if (BOOSTS.has(entity)) {
                            entity.remove(PlainBoost.class);
                        } else {
                            entity.add(PeerParts.asDrag(engine.createComponent(PlainDrag.class)));
                        }
                    }
                };

        Churn(int count) {
            super(pooled(count), count, PlainDrag.class);
            for (Entity entity : entities) {
                entity.add(PeerParts.asDrag(engine.createComponent(PlainDrag.class)));
            }
            engine.addSystem(scatter);
            engine.addSystem(gather);
        }

        @Override
        public void edit() {
            run(scatter, gather);
        }

        @Override
        public void undo() {
            run(gather, scatter);
        }

        private void run(EntitySystem system, EntitySystem idle) {
            system.setProcessing(true);
            idle.setProcessing(false);
            engine.update(Motion.DELTA);
        }
    }
}
