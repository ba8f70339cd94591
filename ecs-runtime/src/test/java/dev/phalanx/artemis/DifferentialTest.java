package dev.phalanx.artemis;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Component;
import com.artemis.EntityEdit;
import com.artemis.EntitySubscription;
import com.artemis.utils.IntBag;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/**
 * The same edits on a Phalanx world and, with no bridge, on a real Artemis-odb world as the oracle. The system property
 * {@code phalanx.operations} sets their total number.
 *
 * <p>Artemis's quirks are kept out: ids are never compared, nothing edits a deleted entity, and every entity keeps one
 * component.
 */
class DifferentialTest {
    private static final int SEQUENCES = 50;
    private static final long OPERATIONS = Long.getLong("phalanx.operations", 50_000);

    record Kept() {}

    record A(int value) {}

    record B(long value) {}

    record C(String value) {}

    record M() {}

    record N() {}

    public static class Old extends Component {
        int value;
    }

    public static class OldKept extends Old {}

    public static class OldA extends Old {}

    public static class OldB extends Old {}

    public static class OldC extends Old {}

    public static class OldM extends Old {}

    public static class OldN extends Old {}

    private record Kind(Class<?> type, Class<? extends Old> oldType, IntFunction<Object> withValue) {}

    private static final List<Kind> KINDS = List.of(
            new Kind(A.class, OldA.class, A::new),
            new Kind(B.class, OldB.class, B::new),
            new Kind(C.class, OldC.class, value -> new C("c" + value)),
            new Kind(M.class, OldM.class, value -> new M()),
            new Kind(N.class, OldN.class, value -> new N()));

    /** One aspect in both worlds. */
    private final class Subscriber implements EntitySubscription.SubscriptionListener {
        private final Query query;
        private final Aspect aspect;
        private final Watch watch;
        private final EntitySubscription subscription;
        private final List<Long> inserted = new ArrayList<>();
        private final List<Long> removed = new ArrayList<>();

        Subscriber(Aspect aspect, com.artemis.Aspect.Builder oldAspect) {
            this.aspect = aspect;
            query = world.query(aspect);
            watch = world.watch(aspect);
            subscription = artemis.getAspectSubscriptionManager().get(oldAspect);
            subscription.addSubscriptionListener(this);
            // A new watch starts with the present matches as added.
            inserted(subscription.getEntities());
            compare();
        }

        @Override
        public void inserted(IntBag ids) {
            inserted.addAll(entitiesOf(ids));
        }

        @Override
        public void removed(IntBag ids) {
            removed.addAll(entitiesOf(ids));
        }

        void compare() {
            assertSame("members", query.toArray(), entitiesOf(subscription.getEntities()));
            assertSame("added", watch.added().toArray(), inserted);
            assertSame("removed", watch.removed().toArray(), removed);
            watch.clear();
            inserted.clear();
            removed.clear();
        }

        /** Runs a loop, which must visit no entity twice and none that Artemis says has stopped matching. */
        void forEach(LongConsumer body) {
            Set<Long> visited = new HashSet<>();
            query.forEach(row -> {
                long entity = row.entity();
                assertThat(visited.add(entity) && matches(entity))
                        .as("a loop over %s visits %s after %d operations", aspect, Entity.toString(entity), operations)
                        .isTrue();
                body.accept(entity);
            });
        }

        void close() {
            watch.close();
            subscription.removeSubscriptionListener(this);
        }

        private boolean matches(long entity) {
            Integer id = idOf.get(entity);
            return id != null && subscription.getAspect().isInterested(artemis.getEntity(id));
        }

        private void assertSame(String set, long[] actual, List<Long> expected) {
            Arrays.sort(actual);
            assertThat(actual)
                    .as("%s of %s after %d operations", set, aspect, operations)
                    .isEqualTo(expected.stream()
                            .mapToLong(Long::longValue)
                            .sorted()
                            .toArray());
        }
    }

    private final World world = new World();
    private final com.artemis.World artemis = new com.artemis.World();
    private final List<Long> living = new ArrayList<>();
    private final Map<Long, Integer> idOf = new HashMap<>();
    private final Map<Integer, Long> lastOwnerOf = new HashMap<>();
    private final List<Subscriber> subscribers = new ArrayList<>();
    private Random random;
    private int crowd;
    private long operations;

    @Property(tries = SEQUENCES, seed = "1", shrinking = ShrinkingMode.OFF)
    void queriesAndWatchesAgreeWithSubscriptions(@ForAll long seed) {
        new DifferentialTest().run(seed);
    }

    private void run(long seed) {
        random = new Random(seed);
        crowd = 5 + random.nextInt(200);
        for (int i = 0; i < 6; i++) {
            subscribers.add(someSubscriber());
        }
        while (operations < OPERATIONS / SEQUENCES) {
            for (int acts = 1 + random.nextInt(40); acts > 0; acts--) {
                act(0);
            }
            artemis.process();
            subscribers.forEach(Subscriber::compare);
            living.forEach(this::compareValues);
            if (random.nextInt(8) == 0) {
                subscribers.remove(0).close();
                subscribers.add(someSubscriber());
            }
        }
    }

    private void act(int depth) {
        if (living.isEmpty() || random.nextInt(3 * crowd) < crowd - living.size()) {
            spawn();
        } else if (random.nextInt(150) == 0) {
            editInBulk();
        } else if (depth < 2 && random.nextInt(25) == 0) {
            loop(depth);
        } else {
            edit(living.get(random.nextInt(living.size())));
        }
    }

    private void loop(int depth) {
        subscribers.get(random.nextInt(subscribers.size())).forEach(entity -> {
            switch (random.nextInt(6)) {
                case 0 -> edit(entity);
                case 1 -> act(depth + 1);
                default -> compareValues(entity);
            }
        });
    }

    private void spawn() {
        operations++;
        int id = artemis.create();
        artemis.edit(id).create(OldKept.class);
        List<Object> components = new ArrayList<>(List.of(new Kept()));
        for (Kind kind : KINDS) {
            if (random.nextBoolean()) {
                components.add(writeInArtemis(id, kind));
            }
        }
        long entity = world.spawn(components.toArray());
        living.add(entity);
        idOf.put(entity, id);
        lastOwnerOf.put(id, entity);
    }

    private void edit(long entity) {
        operations++;
        int id = idOf.get(entity);
        Kind kind = KINDS.get(random.nextInt(KINDS.size()));
        int choice = random.nextInt(10);
        if (choice < 5) {
            world.set(entity, writeInArtemis(id, kind));
        } else if (choice < 9) {
            assertThat(world.remove(entity, kind.type()))
                    .isEqualTo(artemis.getMapper(kind.oldType()).has(id));
            artemis.edit(id).remove(kind.oldType());
        } else {
            world.destroy(entity);
            deleteInArtemis(entity);
        }
    }

    private void editInBulk() {
        operations++;
        Query query = subscribers.get(random.nextInt(subscribers.size())).query;
        long[] members = query.toArray();
        Kind kind = KINDS.get(random.nextInt(KINDS.size()));
        int value = random.nextInt(1000);
        switch (random.nextInt(5)) {
            case 0 -> {
                query.destroyAll();
                Arrays.stream(members).forEach(this::deleteInArtemis);
            }
            case 1, 2 -> {
                query.setAll(kind.withValue().apply(value));
                Arrays.stream(members).forEach(entity -> editorOf(entity).create(kind.oldType()).value = value);
            }
            default -> {
                query.removeAll(kind.type());
                Arrays.stream(members).forEach(entity -> editorOf(entity).remove(kind.oldType()));
            }
        }
    }

    private EntityEdit editorOf(long entity) {
        return artemis.edit(idOf.get(entity));
    }

    private void deleteInArtemis(long entity) {
        artemis.delete(idOf.remove(entity));
        living.remove(entity);
    }

    /** Returns the same value for Phalanx. */
    private Object writeInArtemis(int id, Kind kind) {
        int value = random.nextInt(1000);
        artemis.edit(id).create(kind.oldType()).value = value;
        return kind.withValue().apply(value);
    }

    private void compareValues(long entity) {
        for (Kind kind : KINDS) {
            Old old = artemis.getMapper(kind.oldType()).get(idOf.get(entity));
            Object value = world.find(entity, kind.type());
            assertThat(value).isEqualTo(old == null ? null : kind.withValue().apply(old.value));
        }
    }

    private Subscriber someSubscriber() {
        // Artemis's subscription to everything also reports the removal of what was never inserted.
        com.artemis.Aspect.Builder oldAspect = com.artemis.Aspect.all(OldKept.class);
        Aspect aspect = Aspect.all();
        List<Class<?>> oneOf = new ArrayList<>();
        for (Kind kind : KINDS) {
            int role = random.nextInt(7);
            if (role == 0) {
                aspect = aspect.and(kind.type());
                oldAspect.all(kind.oldType());
            } else if (role == 1) {
                aspect = aspect.exclude(kind.type());
                oldAspect.exclude(kind.oldType());
            } else if (role < 4) {
                oneOf.add(kind.type());
                oldAspect.one(kind.oldType());
            }
        }
        // Artemis pools its one() calls, whereas each of Phalanx's is a condition of its own.
        return new Subscriber(oneOf.isEmpty() ? aspect : aspect.one(oneOf.toArray(Class<?>[]::new)), oldAspect);
    }

    private List<Long> entitiesOf(IntBag ids) {
        return IntStream.range(0, ids.size())
                .mapToObj(i -> lastOwnerOf.get(ids.get(i)))
                .toList();
    }
}
