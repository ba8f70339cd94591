package dev.phalanx.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.LoopCompilation;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.List;
import org.joml.Matrix3x2f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A loop that asks for every entity is answered from a pass. No write in the middle of it may go unseen. */
class WorldTransformsInLoopsTest {
    private static final int CHILDREN = 120;
    private static final int STEPS = 4;

    record Root() {}

    enum Write {
        BETWEEN_LOOPS,
        HANDLE_BY_ROW,
        HANDLE_BY_ID,
        RECORD_BY_ROW,
        RECORD_BY_ID,
        INNER_LOOP,
        INNER_PARALLEL_LOOP,
        OUTER_LOOP,
        OUTER_CHUNK
    }

    @ParameterizedTest
    @EnumSource
    void aWriteIsSeenAtOnce(Write write) {
        for (LoopCompilation compilation : List.of(LoopCompilation.NEVER, LoopCompilation.ALWAYS)) {
            for (boolean takesWorld : new boolean[] {false, true}) {
                run(write, World.builder().compileLoops(compilation).threads(takesWorld ? 1 : 2), takesWorld);
            }
        }
    }

    private static void run(Write write, World.Builder settings, boolean takesWorld) {
        try (World world = settings.build()) {
            long root = world.spawn(Transform.IDENTITY, new Root());
            for (int i = 0; i < CHILDREN; i++) {
                world.setParent(world.spawn(Transform.at(i, 0)), root);
            }
            int[] counts = new int[2];
            world.addSystem(Phase.FIXED, context -> {
                if (takesWorld) {
                    context.world();
                }
                return new Mover(context, write, root, counts);
            });
            for (int step = 0; step < STEPS; step++) {
                world.step();
            }

            assertThat(counts[0]).as("right reads").isGreaterThanOrEqualTo(STEPS * CHILDREN);
            assertThat(counts[1]).as("stale reads").isZero();
        }
    }

    private static final class Mover implements EntitySystem {
        private final Write write;
        private final long root;
        private final int[] counts;
        private final WorldTransforms transforms;
        private final Mapper<Transform> records;
        private final FloatField x;
        private final Query roots;
        private final Query children;
        private final Matrix3x2f matrix = new Matrix3x2f();

        Mover(SystemContext context, Write write, long root, int[] counts) {
            this.write = write;
            this.root = root;
            this.counts = counts;
            transforms = new WorldTransforms(context);
            records = context.write(Transform.class);
            x = records.floatField(Transform::x);
            roots = context.query(Aspect.all(Transform.class, Root.class));
            children = context.query(Aspect.all(Transform.class).exclude(Root.class));
        }

        @Override
        public void update(float delta) {
            switch (write) {
                case BETWEEN_LOOPS -> {
                    children.forEach(row -> check(row));
                    x.add(root, 1);
                    children.forEach(row -> check(row));
                    roots.forEach(row -> x.add(row, 1));
                }
                case HANDLE_BY_ROW ->
                    children.forEach(row -> {
                        if (checkIsLate(row)) {
                            x.add(row, 1);
                        }
                        check(row);
                    });
                case HANDLE_BY_ID ->
                    children.forEach(row -> {
                        if (checkIsLate(row)) {
                            x.add(root, 1);
                        }
                    });
                case RECORD_BY_ROW ->
                    children.forEach(row -> {
                        if (checkIsLate(row)) {
                            records.set(row, records.get(row).movedBy(1, 0));
                        }
                        check(row);
                    });
                case RECORD_BY_ID ->
                    children.forEach(row -> {
                        if (checkIsLate(row)) {
                            records.set(root, records.get(root).movedBy(1, 0));
                        }
                    });
                case INNER_LOOP ->
                    children.forEach(row -> {
                        if (checkIsLate(row)) {
                            roots.forEach(inner -> x.add(inner, 1));
                        }
                    });
                case INNER_PARALLEL_LOOP ->
                    children.forEach(row -> {
                        if (checkIsLate(row)) {
                            roots.forEachParallel(inner -> x.add(inner, 1));
                        }
                    });
                case OUTER_LOOP ->
                    roots.forEach(outer -> {
                        children.forEach(row -> check(row));
                        x.add(outer, 1);
                        children.forEach(row -> check(row));
                    });
                case OUTER_CHUNK ->
                    roots.forEachChunk(chunk -> {
                        float[] column = x.write(chunk);
                        children.forEach(row -> {
                            check(row);
                            column[chunk.from()]++;
                        });
                    });
            }
        }

        /** Late in the loop there has been a pass. */
        private boolean checkIsLate(Row row) {
            check(row);
            return x.get(row) > CHILDREN / 2f;
        }

        private void check(Row row) {
            counts[transforms.toWorld(row.entity(), matrix).m20 == x.get(root) + x.get(row) ? 0 : 1]++;
        }
    }
}
