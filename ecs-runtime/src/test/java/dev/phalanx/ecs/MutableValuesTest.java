package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix4f;
import org.joml.Vector2i;
import org.junit.jupiter.api.Test;

/**
 * One rule serves snapshots, templates and setAll: values are shared, what is known is copied, and the rest is refused.
 */
class MutableValuesTest {
    record Bag(int[] slots, List<String> items) {
        static Bag full() {
            return new Bag(new int[] {5}, new ArrayList<>(List.of("rope")));
        }

        void empty() {
            slots[0] = 0;
            items.clear();
        }

        void assertFull() {
            assertThat(slots).containsExactly(5);
            assertThat(items).containsExactly("rope");
        }
    }

    record Box(Object value) {}

    record Pack(String name, Bag bag) {}

    record Hand(Box held) {}

    static final class Plain {
        int x;
    }

    @Shared
    static final class Palette {}

    @Transient
    static final class Voice {}

    private final World world = new World();

    @Test
    void aRestoreRewindsComponentsNestedRecordsElementsAndResources() {
        long entity = world.spawn(Bag.full(), new Pack("a", Bag.full()), new Box(List.of(Bag.full())));
        world.setResource(new Pack("b", Bag.full()));
        long checksum = world.checksum();
        Snapshot snapshot = world.snapshot();

        for (int round = 0; round < 2; round++) {
            bagsOf(entity).forEach(Bag::empty);
            world.resource(Pack.class).bag().empty();
            assertThat(snapshot.checksum()).isEqualTo(checksum);
            world.restore(snapshot);
            bagsOf(entity).forEach(Bag::assertFull);
            assertThat(world.checksum()).isEqualTo(checksum);
        }
    }

    @Test
    void unreadEventsAndLastValuesAreRewound() {
        List<Bag> seen = new ArrayList<>();
        long entity = world.spawn(Bag.full());
        world.addSystem(Phase.FIXED, context -> {
            Inbox<Bag> inbox = context.inbox(Bag.class);
            Watch watch = context.watch(Aspect.all(Bag.class));
            return delta -> {
                inbox.forEach(seen::add);
                watch.removed().forEach(gone -> seen.add(watch.lastValue(gone, Bag.class)));
            };
        });
        world.step();
        world.destroy(entity);
        world.send(Bag.full());
        Snapshot snapshot = world.snapshot();

        for (int round = 0; round < 3; round++) {
            seen.clear();
            world.step();
            assertThat(seen).hasSize(2).allSatisfy(Bag::assertFull);
            seen.forEach(Bag::empty);
            world.restore(snapshot);
        }
    }

    @Test
    void twoHoldersOfOneListStillHaveOneAfterARestore() {
        Bag bag = Bag.full();
        long first = world.spawn(bag);
        long second = world.spawn(new Pack("a", bag));
        world.setResource(bag);

        world.restore(world.snapshot());

        assertThat(world.get(first, Bag.class).items())
                .isNotSameAs(bag.items())
                .isSameAs(world.get(second, Pack.class).bag().items())
                .isSameAs(world.resource(Bag.class).items());
    }

    @Test
    void valuesAreSharedAsTheyAre() {
        int limit = 3;
        Runnable capturesAValue = () -> assertThat(limit).isPositive();
        for (Object value : List.of(
                "text",
                Phase.FIXED,
                new UUID(1, 2),
                BigDecimal.TEN,
                Duration.ZERO,
                List.of(1, 2),
                Map.of("a", Set.of(new Box("b"))),
                Optional.of(1),
                new Palette(),
                capturesAValue)) {
            assertThat(world.get(world.spawn(Template.of(new Box(value))), Box.class)
                            .value())
                    .isSameAs(value);
            long entity = world.spawn(new Box(value));
            world.restore(world.snapshot());
            assertThat(world.get(entity, Box.class).value()).isSameAs(value);
        }
    }

    @Test
    void aCopyHasTheClassAndTheOrderOfItsOriginal() {
        TreeMap<String, Integer> backwards = new TreeMap<>(Comparator.reverseOrder());
        backwards.putAll(Map.of("a", 1, "b", 2));
        PriorityQueue<Integer> largestFirst = new PriorityQueue<>(Comparator.reverseOrder());
        largestFirst.addAll(List.of(1, 3, 2));
        Map<String, Integer> byAccess = new LinkedHashMap<>(4, 1, true);
        byAccess.putAll(backwards);

        for (Object original : List.of(
                backwards,
                largestFirst,
                byAccess,
                new ArrayDeque<>(List.of(2, 1)),
                new LinkedList<>(List.of(2, 1)),
                EnumSet.of(Phase.FIXED),
                new EnumMap<>(Map.of(Phase.FIXED, 1)),
                new HashSet<>(Set.of(1)),
                new LinkedHashSet<>(List.of(2, 1)),
                new ConcurrentHashMap<>(Map.of(1, 2)),
                new CopyOnWriteArrayList<>(List.of(1)),
                BitSet.valueOf(new long[] {5}),
                new Matrix4f().scale(2),
                new Vector2i(1, 2))) {
            assertThat(copyOf(original))
                    .isNotSameAs(original)
                    .hasSameClassAs(original)
                    .hasToString(original.toString());
        }
        assertThat(copyOf(largestFirst).poll()).isEqualTo(3);
        assertThat(copyOf(backwards).comparator()).isSameAs(backwards.comparator());
        Map<String, Integer> accessed = copyOf(byAccess);
        accessed.get("b");
        assertThat(accessed.keySet()).containsExactly("a", "b");
    }

    @Test
    void aReadOnlyViewIsCopiedWithWhatItShowsAndStaysReadOnly() {
        List<String> behind = new ArrayList<>(List.of("rope"));
        List<String> copy = copyOf(Collections.unmodifiableList(behind));
        behind.clear();

        assertThat(copy).containsExactly("rope").isUnmodifiable();
    }

    @Property(tries = 200, seed = "16")
    void nestedValuesComeBackEqualAndShareNothingMutable(@ForAll long seed) {
        List<Runnable> changes = new ArrayList<>();
        World own = new World();
        long entity = own.spawn(new Box(nest(new SplittableRandom(seed), 4, changes)));
        Template template = Template.of(own.get(entity, Box.class));
        Snapshot snapshot = own.snapshot();
        changes.forEach(Runnable::run);

        own.restore(snapshot);

        Box expected = new Box(nest(new SplittableRandom(seed), 4, new ArrayList<>()));
        assertThat(own.get(entity, Box.class)).usingRecursiveComparison().isEqualTo(expected);
        assertThat(own.get(own.spawn(template), Box.class))
                .usingRecursiveComparison()
                .isEqualTo(expected);
    }

    @Test
    void aSnapshotOfAnyOtherObjectIsRefusedByItsFieldAndSparesTheOldOne() {
        List<Object> cycle = new ArrayList<>();
        cycle.add(cycle);
        int[] captured = {0};
        Runnable lambda = () -> captured[0]++;
        long kept = world.spawn(Bag.full());
        Snapshot old = world.snapshot();
        Map<String, Runnable> holders = Map.of(
                "of Plain: it holds a Plain", () -> world.spawn(new Plain()),
                "of Hand.held.value: it holds a Plain", () -> world.spawn(new Hand(new Box(List.of(new Plain())))),
                "of Box.value.held.value: it holds a Plain",
                        () -> world.spawn(new Box(List.of(new Hand(new Box(new Plain()))))),
                "the resource Plain:", () -> world.setResource(new Plain()),
                "the resource Box.value:", () -> world.setResource(new Box(Map.of(1, new Plain()))),
                "Box.value: it holds a lambda of MutableValuesTest", () -> world.spawn(new Box(lambda)),
                "Box.value: its values lie more than 200 deep", () -> world.spawn(new Box(cycle)));

        holders.forEach((words, holder) -> {
            holder.run();
            assertThatIllegalStateException()
                    .isThrownBy(() -> world.snapshot(old))
                    .withMessageContaining(words);
            world.restore(old);
            assertThat(world.query(Aspect.all()).toArray()).containsExactly(kept);
        });
    }

    @Test
    void aCopierACodecOrADeclarationLetsItPass() {
        Codec<Plain, Integer> codec = Codec.of(Integer.class, plain -> plain.x, x -> {
            Plain plain = new Plain();
            plain.x = x;
            return plain;
        });
        Map<World.Builder, Integer> xAfterRestore = Map.of(
                World.builder().copier(Plain.class, plain -> codec.decode(plain.x)), 0,
                World.builder().codec(Plain.class, codec), 0,
                World.builder().shared(Plain.class), 9,
                World.builder().transientType(Plain.class), 9);

        xAfterRestore.forEach((builder, x) -> {
            World own = builder.build();
            long entity = own.spawn(new Plain());
            Snapshot snapshot = own.snapshot();
            own.get(entity, Plain.class).x = 9;
            own.restore(snapshot);
            assertThat(own.get(entity, Plain.class).x).isEqualTo(x);
        });
    }

    @Test
    void everyEntityOfATemplateHasItsOwnInEveryWorld() {
        Bag given = Bag.full();
        Template parts = Template.of(given, new Pack("a", Bag.full()), new Box(List.of(Bag.full())));
        Template orc = parts.withChild(parts);
        given.empty();
        ((Bag) orc.records().get(0)).empty();

        world.spawn(orc);
        world.spawnMany(orc, 3);
        world.spawnMany(parts, 3, row -> {});
        world.spawnLocal(parts);
        world.commands().spawn(parts);
        world.step();

        assertThat(world.query(Aspect.all()).toArray()).hasSize(13);
        for (long entity : world.query(Aspect.all()).toArray()) {
            bagsOf(entity).forEach(Bag::assertFull);
            bagsOf(entity).forEach(Bag::empty);
        }
        World other = new World();
        other.get(other.spawn(orc), Bag.class).assertFull();
    }

    @Test
    void setAllGivesEachMatchItsOwn() {
        long[] entities = {world.spawn(), world.spawn(), world.spawn(Bag.full())};
        Bag given = Bag.full();

        world.query(Aspect.all()).setAll(given);

        given.empty();
        for (long entity : entities) {
            world.get(entity, Bag.class).assertFull();
            world.get(entity, Bag.class).empty();
        }
    }

    @Test
    void templatesAndSetAllRefuseWhatTheyCannotCopyAndChangeNothing() {
        long entity = world.spawn();
        for (Object opaque : List.of(new Plain(), new Voice())) {
            Template template = Template.of().withChild(Template.of(new Box(List.of(opaque))));
            long checksum = world.checksum();
            for (Runnable call : List.<Runnable>of(
                    () -> world.spawn(template),
                    () -> world.spawnMany(template, 2),
                    () -> world.query(Aspect.all()).setAll(new Box(opaque)))) {
                assertThatIllegalStateException()
                        .isThrownBy(call::run)
                        .withMessageContainingAll("Box.value", "copier(", "@Shared");
                assertThat(world.checksum()).isEqualTo(checksum);
            }
        }
        assertThat(world.componentTypes(entity)).isEmpty();
    }

    private <T> T copyOf(T value) {
        return world.extensions().data().typeRules().copyOf(value);
    }

    private List<Bag> bagsOf(long entity) {
        return List.of(
                world.get(entity, Bag.class), world.get(entity, Pack.class).bag(), (Bag)
                        ((List<?>) world.get(entity, Box.class).value()).get(0));
    }

    /** A random value. Each mutable part of it adds a way to change it. */
    private static Object nest(SplittableRandom random, int depth, List<Runnable> changes) {
        Object inner = depth == 0 ? "leaf" + random.nextInt(9) : nest(random, depth - 1, changes);
        switch (random.nextInt(8)) {
            case 0 -> {
                Object[] array = {inner, null};
                changes.add(() -> array[0] = null);
                return array;
            }
            case 1 -> {
                List<Object> list = new ArrayList<>(List.of(inner, random.nextInt()));
                changes.add(list::clear);
                return list;
            }
            case 2 -> {
                Map<String, Object> map = new HashMap<>(Map.of("key", inner));
                changes.add(map::clear);
                return map;
            }
            case 3 -> {
                float[] numbers = {random.nextInt()};
                changes.add(() -> numbers[0] = Float.NaN);
                return List.of(inner, numbers);
            }
            case 4 -> {
                Vector2i cell = new Vector2i(random.nextInt(9) + 1);
                changes.add(cell::zero);
                return Map.of("inner", inner, "cell", cell);
            }
            default -> {
                return random.nextBoolean() ? Optional.of(inner) : new Box(inner);
            }
        }
    }
}
