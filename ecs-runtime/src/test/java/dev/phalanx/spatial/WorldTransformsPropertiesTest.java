package dev.phalanx.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.LoopCompilation;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.TableView;
import dev.phalanx.ecs.World;
import dev.phalanx.save.SaveFormat;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix3x2f;

/** Edits a forest in every way, and holds each kind of read to a plain recursion over the present transforms. */
class WorldTransformsPropertiesTest {
    record Cargo(int weight) {}

    private static final SaveFormat FORMAT = SaveFormat.builder()
            .include(SpatialTypes.SAVED)
            .type("cargo", Cargo.class)
            .build();

    @Property(tries = 60, seed = "1")
    void noReadIsStale(@ForAll long seed) {
        Forest forest = new Forest(new Random(seed));
        for (int round = 0; round < 40; round++) {
            forest.editAndCheck();
        }
    }

    private static final class Forest implements WorldTransforms.Adjustment {
        private final Random random;
        private final World world;
        private final WorldTransforms transforms;
        private final Query placed;
        private final FloatField[] fields;
        private final List<Long> ids = new ArrayList<>();
        private final Snapshot snapshot;
        private final ByteArrayOutputStream save = new ByteArrayOutputStream();
        private float shift;

        Forest(Random random) {
            this.random = random;
            world = World.builder()
                    .compileLoops(random.nextInt(15) == 0 ? LoopCompilation.ALWAYS : LoopCompilation.NEVER)
                    .build();
            transforms = new WorldTransforms(world, this);
            placed = world.query(Aspect.all(Transform.class));
            fields = Stream.of("x", "y", "rotation", "scaleX", "scaleY")
                    .map(world.mapper(Transform.class)::floatField)
                    .toArray(FloatField[]::new);
            int percentWithParent = random.nextInt(5) == 0 ? 10 : 80;
            for (int i = random.nextInt(10, 300); i > 0; i--) {
                ids.add(world.spawn(anyTransform()));
            }
            for (int i = ids.size() * percentWithParent / 100; i > 0; i--) {
                link(anyEntity(), anyEntity());
            }
            snapshot = world.snapshot();
            FORMAT.save(world, save);
        }

        @Override
        public void adjust(long entity, float[] values) {
            if (isActive()) {
                values[2] += shift;
            }
        }

        @Override
        public boolean isActive() {
            return shift != 0;
        }

        void editAndCheck() {
            shift = random.nextInt(12) == 0 ? random.nextFloat() : 0;
            switch (random.nextInt(12)) {
                case 0 -> world.restore(snapshot);
                case 1 -> FORMAT.load(world, new ByteArrayInputStream(save.toByteArray()));
                case 2 -> writeInLoop(anyField(), random.nextInt(1, 40));
                case 3 -> placed.forEachChunk(chunk -> anyField().write(chunk)[chunk.from()] = anyValue());
                case 4 -> writeRawColumns();
                case 5 -> world.trim();
                case 6, 7 ->
                    placed.forEachWhile(row -> {
                        editAFew();
                        check();
                        return random.nextBoolean();
                    });
                default -> editAFew();
            }
            check();
        }

        private void writeInLoop(FloatField field, int every) {
            placed.forEach(row -> {
                if (Entity.slot(row.entity()) % every == 0) {
                    field.add(row, 0.125f);
                }
            });
        }

        private void writeRawColumns() {
            for (TableView table : world.extensions().data().tables()) {
                if (table.componentTypes().contains(Transform.class)) {
                    Object column = table.columns(Transform.class)
                            .get(random.nextInt(5))
                            .values();
                    ((float[]) column)[random.nextInt(table.size())] = anyValue();
                }
            }
        }

        private void editAFew() {
            for (int i = random.nextInt(6); i > 0; i--) {
                edit(anyEntity());
            }
        }

        private void edit(long entity) {
            switch (random.nextInt(12)) {
                case 0 -> world.set(entity, anyTransform());
                case 1 -> world.remove(entity, Transform.class);
                case 2 -> world.set(entity, new Cargo(1));
                case 3 -> world.remove(entity, Cargo.class);
                case 4 -> link(entity, anyEntity());
                case 5 -> world.setParent(entity, Entity.NONE);
                case 6 -> adopt(entity, world.spawn(anyTransform()));
                case 7 -> adopt(entity, world.spawnLocal(anyTransform()));
                case 8 -> world.detach(entity);
                case 9 -> {
                    // The newcomer takes the slot and the parent of the one that it replaces.
                    long parent = world.parent(entity);
                    world.destroy(entity);
                    adopt(parent, random.nextBoolean() ? world.spawn() : world.spawn(anyTransform()));
                }
                default -> {
                    if (world.has(entity, Transform.class)) {
                        anyField().set(entity, anyValue());
                    }
                }
            }
        }

        private void adopt(long parent, long child) {
            ids.add(child);
            link(child, parent);
        }

        private void link(long child, long parent) {
            for (long at = parent; at != Entity.NONE; at = world.parent(at)) {
                if (at == child || (Entity.isLocal(at) && !Entity.isLocal(child))) {
                    return;
                }
            }
            world.setParent(child, parent);
        }

        private void check() {
            transforms.beginPass();
            List<Long> living = ids.stream().filter(world::isAlive).toList();
            List<Matrix3x2f> expected = living.stream().map(this::plainly).toList();
            assertThat(living.stream().map(id -> transforms.toWorldInPass(id, new Matrix3x2f())))
                    .isEqualTo(expected);
            assertThat(living.stream().map(id -> transforms.toWorld(id, new Matrix3x2f())))
                    .isEqualTo(expected);
        }

        private Matrix3x2f plainly(long entity) {
            if (entity == Entity.NONE) {
                return new Matrix3x2f();
            }
            Matrix3x2f m = plainly(world.parent(entity));
            Transform own = world.find(entity, Transform.class);
            if (own == null) {
                return m;
            }
            float angle = own.rotation() + shift;
            float cos = (float) StrictMath.cos(angle);
            float sin = angle == 0 ? 0 : (float) StrictMath.sin(angle);
            float a = cos * own.scaleX();
            float b = sin * own.scaleX();
            float c = -sin * own.scaleY();
            float d = cos * own.scaleY();
            return new Matrix3x2f(
                    m.m00 * a + m.m10 * b,
                    m.m01 * a + m.m11 * b,
                    m.m00 * c + m.m10 * d,
                    m.m01 * c + m.m11 * d,
                    m.m00 * own.x() + m.m10 * own.y() + m.m20,
                    m.m01 * own.x() + m.m11 * own.y() + m.m21);
        }

        private long anyEntity() {
            for (int tries = 0; tries < 20; tries++) {
                long entity = ids.get(random.nextInt(ids.size()));
                if (world.isAlive(entity)) {
                    return entity;
                }
            }
            ids.add(world.spawn());
            return ids.get(ids.size() - 1);
        }

        private FloatField anyField() {
            return fields[random.nextInt(fields.length)];
        }

        private Transform anyTransform() {
            return new Transform(anyValue(), anyValue(), anyValue(), anyValue(), anyValue());
        }

        /** Often one of a few, so that a value may return to what a row or a node once held. */
        private float anyValue() {
            return switch (random.nextInt(16)) {
                case 0 -> -0f;
                case 1, 2, 3 -> 0;
                case 4 -> random.nextFloat(-7, 7);
                case 5, 6 -> random.nextFloat(-1, 1);
                default -> 1;
            };
        }
    }
}
