package dev.phalanx.bench.edit;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.utils.IntBag;
import dev.phalanx.bench.common.ArtemisParts;
import dev.phalanx.bench.common.ArtemisParts.Position;
import dev.phalanx.bench.common.PeerMarker;
import dev.phalanx.bench.edit.PeerParts.Pair;
import dev.phalanx.bench.edit.PeerParts.PlainBoost;
import dev.phalanx.bench.edit.PeerParts.PlainDrag;
import dev.phalanx.bench.edit.PeerParts.PooledBoost;
import dev.phalanx.bench.edit.PeerParts.PooledDrag;
import dev.phalanx.bench.edit.PeerParts.PooledMarker;
import java.util.Arrays;
import java.util.List;

/** Edits through mappers, each of which holds a ready transmuter for adding and one for removing. */
abstract class ArtemisEditing implements Editing {
    final World world = ArtemisParts.world();
    final ComponentMapper<? extends Pair> boosts;
    final ComponentMapper<? extends Pair> drags;
    final ComponentMapper<?> markers;
    final int[] ids;

    private ArtemisEditing(int entities, boolean pooled) {
        boosts = pooled ? world.getMapper(PooledBoost.class) : world.getMapper(PlainBoost.class);
        drags = pooled ? world.getMapper(PooledDrag.class) : world.getMapper(PlainDrag.class);
        markers = pooled ? world.getMapper(PooledMarker.class) : world.getMapper(PeerMarker.class);
        ids = new int[entities];
        for (int number = 0; number < entities; number++) {
            ids[number] = world.create();
            world.getMapper(Position.class).create(ids[number]).x = number;
        }
        world.process();
    }

    @Override
    public List<Held> held() {
        ComponentMapper<Position> positions = world.getMapper(Position.class);
        return Arrays.stream(ids)
                .mapToObj(id -> PeerParts.held(positions.get(id).x, boosts.get(id), drags.get(id), markers.has(id)))
                .toList();
    }

    final EntitySubscription subscribeTo(ComponentMapper<?> mapper) {
        return world.getAspectSubscriptionManager()
                .get(Aspect.all(List.of(Position.class, mapper.getType().getType())));
    }

    final void removeEach(ComponentMapper<?> mapper) {
        for (int id : ids) {
            mapper.remove(id);
        }
        world.process();
    }

    static final class AddRemove extends ArtemisEditing {
        private final EntitySubscription boosted = subscribeTo(boosts);

        AddRemove(int entities, boolean pooled) {
            super(entities, pooled);
        }

        @Override
        public void edit() {
            for (int id : ids) {
                PeerParts.asBoost(boosts.create(id));
            }
            world.process();
        }

        @Override
        public void undo() {
            removeEach(boosts);
        }

        @Override
        public int queried() {
            return boosted.getEntities().size();
        }
    }

    static final class Toggle extends ArtemisEditing {
        private final EntitySubscription marked = subscribeTo(markers);

        Toggle(int entities, boolean pooled) {
            super(entities, pooled);
        }

        @Override
        public void edit() {
            for (int id : ids) {
                markers.create(id);
            }
            world.process();
        }

        @Override
        public void undo() {
            removeEach(markers);
        }

        @Override
        public int queried() {
            return marked.getEntities().size();
        }
    }

    /** The loops of two systems, with the {@code process()} that would follow each. */
    static final class Churn extends ArtemisEditing {
        private final EntitySubscription all =
                world.getAspectSubscriptionManager().get(Aspect.all(List.of(Position.class)));
        private final EntitySubscription dragged = subscribeTo(drags);

        Churn(int entities, boolean pooled) {
            super(entities, pooled);
            for (int id : ids) {
                PeerParts.asDrag(drags.create(id));
            }
            world.process();
        }

        @Override
        public void edit() {
            IntBag entities = dragged.getEntities();
            int[] matches = entities.getData();
            for (int i = 0, size = entities.size(); i < size; i++) {
                if (i % 2 == 0) {
                    PeerParts.asBoost(boosts.create(matches[i]));
                } else {
                    drags.remove(matches[i]);
                }
            }
            world.process();
        }

        @Override
        public void undo() {
            IntBag entities = all.getEntities();
            int[] matches = entities.getData();
            for (int i = 0, size = entities.size(); i < size; i++) {
                if (boosts.has(matches[i])) {
                    boosts.remove(matches[i]);
                } else {
                    PeerParts.asDrag(drags.create(matches[i]));
                }
            }
            world.process();
        }

        @Override
        public int queried() {
            return dragged.getEntities().size();
        }
    }
}
