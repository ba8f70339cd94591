package dev.phalanx.bench.edit;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import dev.phalanx.bench.common.DominionParts;
import dev.phalanx.bench.common.DominionParts.Position;
import dev.phalanx.bench.common.PeerMarker;
import dev.phalanx.bench.edit.PeerParts.PlainBoost;
import dev.phalanx.bench.edit.PeerParts.PlainDrag;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Edits through prepared modifiers, or states. Dominion puts nothing off, and its queries need no upkeep. */
abstract class DominionEditing implements Editing {
    final Dominion dominion = DominionParts.create();
    final Composition.ByAdding1AndRemoving<PlainBoost> addBoost =
            dominion.composition().byAdding1AndRemoving(PlainBoost.class);
    final Composition.ByRemoving removeBoost = dominion.composition().byRemoving(PlainBoost.class);
    final Entity[] entities;

    private DominionEditing(int count) {
        entities = IntStream.range(0, count)
                .mapToObj(number -> dominion.createEntity(new Position(number, 0)))
                .toArray(Entity[]::new);
    }

    /** The entities that have the marker. */
    Results<? extends Results.With1<?>> marked() {
        return dominion.findEntitiesWith(PeerMarker.class);
    }

    @Override
    public List<Held> held() {
        Set<Entity> marked = marked().stream().map(Results.With1::entity).collect(Collectors.toSet());
        return Arrays.stream(entities)
                .map(entity -> PeerParts.held(
                        entity.get(Position.class).x,
                        find(entity, PlainBoost.class),
                        find(entity, PlainDrag.class),
                        marked.contains(entity)))
                .toList();
    }

    final void removeEach(Composition.ByRemoving removal) {
        for (Entity entity : entities) {
            dominion.modifyEntity(removal.withValue(entity));
        }
    }

    private static <T> @Nullable T find(Entity entity, Class<T> type) {
        return entity.has(type) ? entity.get(type) : null;
    }

    private static int count(Results<?> results) {
        return (int) results.stream().count();
    }

    static final class AddRemove extends DominionEditing {
        AddRemove(int count) {
            super(count);
        }

        @Override
        public void edit() {
            for (Entity entity : entities) {
                dominion.modifyEntity(addBoost.withValue(entity, PeerParts.asBoost(new PlainBoost())));
            }
        }

        @Override
        public void undo() {
            removeEach(removeBoost);
        }

        @Override
        public int queried() {
            return count(dominion.findEntitiesWith(PlainBoost.class));
        }
    }

    /** All entities share one marker object. */
    static final class Toggle extends DominionEditing {
        private final PeerMarker marker = new PeerMarker();
        private final Composition.ByAdding1AndRemoving<PeerMarker> mark =
                dominion.composition().byAdding1AndRemoving(PeerMarker.class);
        private final Composition.ByRemoving unmark = dominion.composition().byRemoving(PeerMarker.class);

        Toggle(int count) {
            super(count);
        }

        @Override
        public void edit() {
            for (Entity entity : entities) {
                dominion.modifyEntity(mark.withValue(entity, marker));
            }
        }

        @Override
        public void undo() {
            removeEach(unmark);
        }

        @Override
        public int queried() {
            return count(marked());
        }
    }

    /** An entity has only one state, so this serves a game that needs only one such marker. */
    static final class ToggleState extends DominionEditing {
        private enum Marking {
            MARKED
        }

        ToggleState(int count) {
            super(count);
        }

        @Override
        public void edit() {
            for (Entity entity : entities) {
                entity.setState(Marking.MARKED);
            }
        }

        @Override
        public void undo() {
            for (Entity entity : entities) {
                entity.setState(null);
            }
        }

        @Override
        Results<? extends Results.With1<?>> marked() {
            return dominion.findEntitiesWith(Position.class).withState(Marking.MARKED);
        }

        @Override
        public int queried() {
            return count(marked());
        }
    }

    /** An edited entity moves at once, so each loop's query must shut it out, or it could be visited again. */
    static final class Churn extends DominionEditing {
        private final Composition.ByAdding1AndRemoving<PlainDrag> addDrag =
                dominion.composition().byAdding1AndRemoving(PlainDrag.class);
        private final Composition.ByRemoving removeDrag = dominion.composition().byRemoving(PlainDrag.class);

        Churn(int count) {
            super(count);
            for (Entity entity : entities) {
                entity.add(PeerParts.asDrag(new PlainDrag()));
            }
        }

        @Override
        public void edit() {
            int visited = 0;
            for (var found : dominion.findEntitiesWith(PlainDrag.class).without(PlainBoost.class)) {
                dominion.modifyEntity(
                        visited++ % 2 == 0
                                ? addBoost.withValue(found.entity(), PeerParts.asBoost(new PlainBoost()))
                                : removeDrag.withValue(found.entity()));
            }
        }

        @Override
        public void undo() {
            for (var found : dominion.findEntitiesWith(PlainBoost.class)) {
                dominion.modifyEntity(removeBoost.withValue(found.entity()));
            }
            for (var found : dominion.findEntitiesWith(Position.class).without(PlainDrag.class)) {
                dominion.modifyEntity(addDrag.withValue(found.entity(), PeerParts.asDrag(new PlainDrag())));
            }
        }

        @Override
        public int queried() {
            return count(dominion.findEntitiesWith(PlainDrag.class));
        }
    }
}
