package dev.phalanx.ecs.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.model.Model.A;
import dev.phalanx.ecs.model.Model.B;
import dev.phalanx.ecs.model.Model.C;
import dev.phalanx.ecs.model.Model.M;
import dev.phalanx.ecs.model.Model.N;
import dev.phalanx.ecs.model.Model.Reader;
import dev.phalanx.ecs.model.Model.Rule;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Random edits, inside and outside nested loops, on a world and on its {@link Model}. */
class ModelTest {
    private static final class Abort extends RuntimeException {}

    private final World world = new World();
    private final Model model = new Model();
    private final IntField aValue = world.mapper(A.class).intField(A::value);
    private final List<Long> everSpawned = new ArrayList<>();
    private final Set<Long> usedIds = new HashSet<>();
    private final List<Watch> watches = new ArrayList<>();
    private final List<Map.Entry<Template, List<Object>>> templates = new ArrayList<>();
    private Random random;
    private int depth;

    @Property(tries = 150, seed = "1")
    void theWorldAgreesWithTheModel(@ForAll long seed) {
        new ModelTest().run(seed);
    }

    private void run(long seed) {
        random = new Random(seed);
        spawnMany(random.nextInt(3) * 70 + 1);
        for (int i = 0; i < 120; i++) {
            act();
        }
        checkEverything();
    }

    private void act() {
        int choice = random.nextInt(100);
        if (choice < 8) {
            List<Object> components = someComponents();
            born(
                    random.nextInt(5) == 0 ? world.spawnLocal(components.toArray()) : world.spawn(components.toArray()),
                    components);
        } else if (choice < 12) {
            spawnBurst();
        } else if (choice < 15) {
            spawnMany(random.nextInt(4));
        } else if (choice < 78) {
            edit(someEntity());
        } else if (choice < 86 && depth < 2) {
            loop(someRule());
        } else if (choice < 88 && watches.size() < 4) {
            openWatch(someRule());
        } else if (choice < 96 && !watches.isEmpty()) {
            checkWatch(random.nextInt(watches.size()));
        } else {
            checkEntity(someEntity());
        }
    }

    /** Templates come back again and again, so that the rows written ahead for them meet every other edit. */
    private void spawnBurst() {
        if (templates.size() < 3) {
            List<Object> components = someComponents().stream()
                    .filter(component -> templates.size() == 2 || !(component instanceof M || component instanceof N))
                    .toList();
            templates.add(Map.entry(Template.of(components.toArray()), components));
        }
        var template = templates.get(random.nextInt(templates.size()));
        for (int i = random.nextInt(6); i >= 0; i--) {
            born(
                    random.nextInt(12) == 0 ? world.spawnLocal(template.getKey()) : world.spawn(template.getKey()),
                    template.getValue());
        }
    }

    private void spawnMany(int count) {
        List<Object> components = someComponents();
        world.spawnMany(Template.of(components.toArray()), count, row -> born(row.entity(), components));
    }

    private void born(long entity, List<Object> components) {
        assertThat(usedIds.add(entity)).isTrue();
        everSpawned.add(entity);
        model.spawn(entity, components);
    }

    private void edit(long entity) {
        if (!model.entities.containsKey(entity)) {
            assertThat(world.destroy(entity)).isFalse();
            return;
        }
        Class<?> type = Model.TYPES.get(random.nextInt(Model.TYPES.size()));
        int choice = random.nextInt(20);
        if (choice < 8) {
            Object value = valueOf(type);
            world.set(entity, value);
            model.set(entity, value);
        } else if (choice < 15) {
            assertThat(world.remove(entity, type))
                    .isEqualTo(model.entities.get(entity).containsKey(type));
            model.remove(entity, type);
        } else if (choice < 17) {
            assertThat(world.destroy(entity)).isTrue();
            model.destroy(entity);
        } else if (choice < 18) {
            world.touch(entity);
            model.touch(entity);
        } else {
            setParent(entity, someEntity());
        }
        checkEntity(entity);
    }

    private void setParent(long entity, long parent) {
        if (!model.entities.containsKey(parent)
                || model.isAtOrBelow(parent, entity)
                || (Entity.isLocal(parent) && !Entity.isLocal(entity))) {
            assertThatThrownBy(() -> world.setParent(entity, parent)).isInstanceOf(IllegalArgumentException.class);
        } else {
            world.setParent(entity, parent);
            if (!Objects.equals(model.parents.get(entity), parent)) {
                model.parents.remove(entity);
                model.parents.put(entity, parent);
            }
        }
    }

    private void loop(Rule rule) {
        Query query = world.query(rule.aspect());
        Deque<Long> due =
                new ArrayDeque<>(Arrays.stream(query.toArray()).boxed().toList());
        assertThat(due).hasSize(query.count()).hasSameSizeAs(model.visible(rule));
        assertThat(new HashSet<>(due)).isEqualTo(model.visible(rule));
        assertThat(query.first()).isEqualTo(due.isEmpty() ? Entity.NONE : due.peek());
        if (depth++ == 0) {
            model.atLoopStart = new HashMap<>(model.entities);
        }
        try {
            switch (random.nextInt(3)) {
                case 0 -> query.forEach(row -> visit(row, rule, due));
                case 1 -> query.forEachWhile(row -> visit(row, rule, due));
                default ->
                    query.forEachChunk(chunk -> {
                        for (Row row : chunk) {
                            if (row.stillMatches()) {
                                visit(row, rule, due);
                            } else {
                                skip(row.entity(), rule, due);
                            }
                        }
                    });
            }
            assertThat(due).noneMatch(entity -> rule.matches(model.entities.get(entity)));
        } catch (Abort expected) {
            assertThat(world.size()).isEqualTo(model.entities.size());
        } finally {
            if (--depth == 0) {
                model.atLoopStart = null;
            }
        }
    }

    private void skip(long entity, Rule rule, Deque<Long> due) {
        assertThat(rule.matches(model.entities.get(entity))).isFalse();
        assertThat(due.pop()).isEqualTo(entity);
    }

    private boolean visit(Row row, Rule rule, Deque<Long> due) {
        long entity = row.entity();
        while (!rule.matches(model.entities.get(due.element()))) {
            due.pop();
        }
        assertThat(entity).isEqualTo(due.pop());
        if (model.entities.get(entity).get(A.class) instanceof A a && random.nextInt(3) == 0) {
            if (model.atLoopStart.get(entity).containsKey(A.class)) {
                aValue.add(row, 1);
            } else {
                assertThatThrownBy(() -> aValue.add(row, 1)).hasMessageContaining("during this loop");
                aValue.add(entity, 1);
            }
            model.set(entity, new A(a.value() + 1));
        }
        if (random.nextInt(8) == 0) {
            B b = (B) valueOf(B.class);
            world.mapper(B.class).set(row, b);
            model.set(entity, b);
            assertThat(world.mapper(B.class).get(row)).isEqualTo(b);
        }
        switch (random.nextInt(depth == 1 ? 6 : 30)) {
            case 0 -> edit(entity);
            case 1, 2 -> act();
            default -> assertThat(row.entity()).isEqualTo(entity);
        }
        if (random.nextInt(300) == 0) {
            throw new Abort();
        }
        return true;
    }

    private void openWatch(Rule rule) {
        Watch watch = world.watch(rule.aspect()).changesOf(A.class, B.class);
        assertThat(Arrays.stream(watch.added().toArray()).boxed())
                .containsExactlyInAnyOrderElementsOf(model.entities.keySet().stream()
                        .filter(entity -> rule.matches(model.entities.get(entity)))
                        .toList());
        watch.clear();
        watches.add(watch);
        model.readers.add(new Reader(rule));
    }

    private void checkWatch(int index) {
        Watch watch = watches.get(index);
        Reader reader = model.readers.get(index);
        long probe = someEntity();
        Map.of(watch.added(), reader.added, watch.changed(), reader.changed, watch.removed(), reader.removed.keySet())
                .forEach((actual, expected) -> {
                    assertThat(Arrays.stream(actual.toArray()).boxed().toList()).isEqualTo(List.copyOf(expected));
                    assertThat(actual.size()).isEqualTo(expected.size());
                    assertThat(actual.contains(probe)).isEqualTo(expected.contains(probe));
                });
        reader.removed.forEach((entity, had) -> Stream.concat(reader.rule.all().stream(), reader.rule.one().stream())
                .filter(had::containsKey)
                .forEach(type ->
                        assertThat((Object) watch.lastValue(entity, type)).isEqualTo(had.get(type))));
        if (random.nextBoolean()) {
            watch.clear();
            reader.clear();
        }
    }

    private void checkEntity(long entity) {
        Map<Class<?>, Object> components = model.entities.get(entity);
        assertThat(world.isAlive(entity)).isEqualTo(components != null);
        for (Class<?> type : Model.TYPES) {
            assertThat((Object) world.find(entity, type)).isEqualTo(components == null ? null : components.get(type));
        }
        if (components != null) {
            assertThat(world.parent(entity)).isEqualTo(model.parents.getOrDefault(entity, Entity.NONE));
            assertThat(Arrays.stream(world.children(entity)).boxed().toList()).isEqualTo(model.children(entity));
        }
    }

    private void checkEverything() {
        assertThat(world.query(Aspect.all()).count()).isEqualTo(model.entities.size());
        everSpawned.forEach(this::checkEntity);
        IntStream.range(0, watches.size()).forEach(this::checkWatch);
    }

    private long someEntity() {
        return everSpawned.get(random.nextInt(everSpawned.size()));
    }

    private List<Object> someComponents() {
        return Model.TYPES.stream()
                .filter(type -> random.nextBoolean())
                .map(this::valueOf)
                .toList();
    }

    private Rule someRule() {
        List<List<Class<?>>> roles =
                Stream.<List<Class<?>>>generate(ArrayList::new).limit(6).toList();
        Model.TYPES.forEach(type -> roles.get(random.nextInt(roles.size())).add(type));
        return new Rule(roles.get(0), roles.get(1), roles.get(2));
    }

    private Object valueOf(Class<?> type) {
        int n = random.nextInt(1_000_000);
        return List.of(new A(n), new B(-n, "t" + n), new C(n), new M(), new N()).get(Model.TYPES.indexOf(type));
    }
}
