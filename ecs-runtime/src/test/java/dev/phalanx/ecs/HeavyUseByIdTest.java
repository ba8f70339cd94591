package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/** A type that a game often names in {@code world.get} and {@code set} gets code of its own, which must not show. */
class HeavyUseByIdTest {
    private static final int HEAVY = 10_000;

    record Gold(int coins) {}

    record Title(String text, float size) {}

    record Asleep() {}

    enum Side {
        LEFT,
        RIGHT
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void everyCallAgreesWithAMapBeforeAndAfterItsTypeIsHot(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        World world = new World();
        List<Long> ids = new ArrayList<>();
        Map<Long, Map<Class<?>, Object>> model = new HashMap<>();
        for (int turn = 0; turn < 6 * HEAVY; turn++) {
            if (ids.isEmpty() || random.nextInt(200) == 0) {
                ids.add(random.nextInt(4) == 0 ? world.spawnLocal() : world.spawn());
                model.put(ids.get(ids.size() - 1), new HashMap<>());
            }
            long id = ids.get(random.nextInt(ids.size()));
            Map<Class<?>, Object> parts = model.get(id);
            Object value = anyValue(random);
            Class<?> type = value.getClass();
            int choice = random.nextInt(500);
            if (choice == 0) {
                world.destroy(id);
                model.remove(id);
            } else if (choice < 5) {
                world.step();
            } else if (choice < 200 && parts != null) {
                world.set(id, value);
                parts.put(type, value);
            } else if (choice < 280 && parts != null) {
                assertThat(world.remove(id, type)).isEqualTo(parts.remove(type) != null);
            } else {
                Object expected = parts == null ? null : parts.get(type);
                assertThat(world.has(id, type)).isEqualTo(expected != null);
                assertThat(expected == null ? world.find(id, type) : world.get(id, type))
                        .isEqualTo(expected);
            }
        }
    }

    @Test
    void misuseOfAHotTypeIsStillRefused() {
        World world = new World();
        long hero = world.spawn(new Gold(0));
        long ghost = world.spawn(new Gold(5));
        long beggar = world.spawn();
        for (int i = 0; i < HEAVY; i++) {
            world.set(hero, new Gold(world.get(hero, Gold.class).coins() + 1));
        }
        world.destroy(ghost);
        world.step();

        assertThatThrownBy(() -> world.get(beggar, Gold.class)).hasMessageContaining("has no Gold");
        assertThatThrownBy(() -> world.get(ghost, Gold.class)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> world.set(ghost, new Gold(1))).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> new World().get(hero, Gold.class)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(CompletableFuture.runAsync(() -> world.set(hero, new Gold(-1)))::join)
                .hasMessageContaining("belongs to the thread");
        assertThat(world.get(hero, Gold.class)).isEqualTo(new Gold(HEAVY));
    }

    @Test
    void aHotTypeOfAModCanBeUnloaded() {
        WeakReference<Class<?>> type = useTypeOfAnotherLoader();
        for (int i = 0; i < 20 && type.get() != null; i++) {
            System.gc();
        }
        assertThat(type.get()).isNull();
    }

    private static WeakReference<Class<?>> useTypeOfAnotherLoader() {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, "mod/Part", null, "java/lang/Object", null);
        byte[] bytes = writer.toByteArray();
        Class<?> type = new ClassLoader(World.class.getClassLoader()) {
            final Class<?> copy = defineClass(null, bytes, 0, bytes.length);
        }.copy;
        try (World world = new World()) {
            long entity = world.spawn();
            for (int i = 0; i < HEAVY; i++) {
                assertThat(world.remove(entity, type)).isFalse();
            }
        }
        return new WeakReference<>(type);
    }

    private static Object anyValue(SplittableRandom random) {
        return switch (random.nextInt(4)) {
            case 0 -> new Gold(random.nextInt());
            case 1 -> new Title("t" + random.nextInt(9), random.nextFloat());
            case 2 -> new Asleep();
            default -> Side.values()[random.nextInt(2)];
        };
    }
}
