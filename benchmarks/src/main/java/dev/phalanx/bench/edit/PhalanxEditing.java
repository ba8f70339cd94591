package dev.phalanx.bench.edit;

import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.bench.common.PhalanxParts.Position;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.SystemHandle;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Each half is a system, and a step runs one of them and then the moves that it left pending. */
final class PhalanxEditing implements Editing {
    private final World world = PhalanxParts.warmedWorld();
    private final long[] ids;
    private final Query query;
    private final SystemHandle edit;
    private final SystemHandle undo;

    /** Builds a system over the entities. */
    private interface Half {
        EntitySystem build(SystemContext context, long[] ids);
    }

    private PhalanxEditing(int entities, Template extras, Class<?> queried, Half editing, Half undoing) {
        ids = IntStream.range(0, entities)
                .mapToLong(number -> world.spawn(extras.with(new Position(number, 0))))
                .toArray();
        query = world.query(Aspect.all(Position.class, queried));
        edit = add(editing);
        undo = add(undoing);
    }

    static Editing addRemove(int entities) {
        return new PhalanxEditing(
                entities, Template.of(), Boost.class, PhalanxEditing::boostEach, removeEach(Boost.class));
    }

    static Editing addRemoveByQuery(int entities) {
        return new PhalanxEditing(
                entities,
                Template.of(),
                Boost.class,
                (context, ids) -> boostAll(context),
                (context, ids) -> removeAllBoosts(context));
    }

    static Editing toggle(int entities) {
        return new PhalanxEditing(
                entities, Template.of(), Marked.class, PhalanxEditing::markEach, removeEach(Marked.class));
    }

    static Editing churn(int entities) {
        return new PhalanxEditing(
                entities,
                Template.of(DRAG),
                Drag.class,
                (context, ids) -> new Scatter(context),
                (context, ids) -> gather(context));
    }

    @Override
    public void edit() {
        run(edit);
    }

    @Override
    public void undo() {
        run(undo);
    }

    @Override
    public List<Held> held() {
        return Arrays.stream(ids)
                .mapToObj(id -> new Held(
                        world.get(id, Position.class).x(),
                        world.find(id, Boost.class),
                        world.find(id, Drag.class),
                        world.has(id, Marked.class)))
                .toList();
    }

    @Override
    public int queried() {
        return query.count();
    }

    private SystemHandle add(Half half) {
        return world.addSystem(Phase.FIXED, context -> {
                    // Declares that the system adds and removes components.
                    context.world();
                    return half.build(context, ids);
                })
                .setEnabled(false);
    }

    private void run(SystemHandle system) {
        system.setEnabled(true);
        world.step();
        system.setEnabled(false);
    }

    private static EntitySystem boostEach(SystemContext context, long[] ids) {
        Mapper<Boost> boosts = context.write(Boost.class);
        return delta -> {
            for (long id : ids) {
                boosts.set(id, new Boost(BOOST.x(), BOOST.y()));
            }
        };
    }

    private static EntitySystem boostAll(SystemContext context) {
        Query all = context.query(Aspect.all(Position.class));
        return delta -> all.setAll(BOOST);
    }

    private static EntitySystem removeAllBoosts(SystemContext context) {
        Query boosted = context.query(Aspect.all(Position.class, Boost.class));
        return delta -> boosted.removeAll(Boost.class);
    }

    private static EntitySystem markEach(SystemContext context, long[] ids) {
        Mapper<Marked> markers = context.write(Marked.class);
        return delta -> {
            for (long id : ids) {
                markers.set(id, new Marked());
            }
        };
    }

    private static Half removeEach(Class<?> type) {
        return (context, ids) -> {
            Mapper<?> mapper = context.write(type);
            return delta -> {
                for (long id : ids) {
                    mapper.remove(id);
                }
            };
        };
    }

    private static EntitySystem gather(SystemContext context) {
        Mapper<Boost> boosts = context.write(Boost.class);
        Mapper<Drag> drags = context.write(Drag.class);
        Query all = context.query(Aspect.all(Position.class));
        return delta -> all.forEach(row -> {
            if (boosts.has(row)) {
                boosts.remove(row);
            } else {
                drags.set(row, new Drag(DRAG.x(), DRAG.y()));
            }
        });
    }

    private static final class Scatter implements EntitySystem {
        private final Mapper<Boost> boosts;
        private final Mapper<Drag> drags;
        private final Query dragged;
        private int visited;

        Scatter(SystemContext context) {
            boosts = context.write(Boost.class);
            drags = context.write(Drag.class);
            dragged = context.query(Aspect.all(Position.class, Drag.class));
        }

        @Override
        public void update(float delta) {
            visited = 0;
            dragged.forEach(row -> {
                if (visited++ % 2 == 0) {
                    boosts.set(row, new Boost(BOOST.x(), BOOST.y()));
                } else {
                    drags.remove(row);
                }
            });
        }
    }
}
