package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Fixtures.Health;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class CopierTest {
    interface Shape {}

    record Path(int[] points) implements Shape {}

    record Route(String name, Path path) {}

    record Outline(Shape shape) {}

    record Wind(Vector2f direction) {}

    record Orders(ArrayDeque<String> waiting) {}

    private boolean failing;

    private final World world = World.builder()
            .copier(int[].class, points -> {
                if (failing) {
                    throw new ArithmeticException("copier");
                }
                return points.clone();
            })
            .copier(StringBuilder.class, StringBuilder::new)
            .build();

    @Test
    void componentsAndFieldsAreCopiedBothWays() {
        long entity = world.spawn(
                new Path(new int[] {1}),
                new Route("a", new Path(new int[] {2})),
                new Outline(new Path(new int[] {3})),
                new int[] {4});
        world.set(entity, Shape.class, new Path(new int[] {5}));
        long hollow = world.spawn(new Path(null));
        Snapshot snapshot = world.snapshot();

        for (int round = 0; round < 2; round++) {
            arraysOf(entity).forEach(points -> points[0] = 0);
            world.restore(snapshot);
            assertThat(arraysOf(entity)).map(points -> points[0]).containsExactly(1, 2, 3, 4, 5);
        }
        assertThat(world.get(hollow, Path.class).points()).isNull();
    }

    private List<int[]> arraysOf(long entity) {
        return List.of(
                world.get(entity, Path.class).points(),
                world.get(entity, Route.class).path().points(),
                ((Path) world.get(entity, Outline.class).shape()).points(),
                world.get(entity, int[].class),
                ((Path) world.get(entity, Shape.class)).points());
    }

    @Test
    void aRecordsOwnCopierServesWhereItIsSpreadOverColumns() {
        World deep = World.builder()
                .copier(Path.class, path -> new Path(path.points().clone()))
                .build();
        long entity = deep.spawn(new Path(new int[] {1}), new Route("a", new Path(new int[] {2})));
        Snapshot snapshot = deep.snapshot();

        for (int round = 0; round < 2; round++) {
            deep.get(entity, Path.class).points()[0] = 0;
            deep.get(entity, Route.class).path().points()[0] = 0;
            deep.restore(snapshot);
            assertThat(deep.get(entity, Path.class).points()).containsExactly(1);
            assertThat(deep.get(entity, Route.class).path().points()).containsExactly(2);
        }
    }

    @Test
    void resourcesAndUnreadEventsAreCopiedAndSoAreTheirVectors() {
        List<String> read = new ArrayList<>();
        world.addSystem(Phase.FIXED, context -> {
            Inbox<Path> paths = context.inbox(Path.class);
            Inbox<StringBuilder> texts = context.inbox(StringBuilder.class);
            return delta -> {
                paths.forEach(path -> read.add("path " + path.points()[0]++));
                texts.forEach(text -> read.add(text.append('!').toString()));
            };
        });
        world.send(new Path(new int[] {1}));
        world.send(new StringBuilder("hey"));
        world.setResource(new Route("a", new Path(new int[] {2})));
        world.setResource(new Wind(new Vector2f(3, 0)));
        Snapshot snapshot = world.snapshot();

        for (int round = 0; round < 3; round++) {
            read.clear();
            world.step();
            assertThat(read).containsExactly("path 1", "hey!");
            assertThat(world.resource(Route.class).path().points()[0]++).isEqualTo(2);
            assertThat(world.resource(Wind.class).direction().x++).isEqualTo(3);
            world.restore(snapshot);
        }
    }

    @Test
    void aHookedObjectNeedsACopierUnlessItIsLocal() {
        world.onRemove(Shape.class, (entity, shape) -> {});
        world.set(world.spawnLocal(), Shape.class, new Shape() {});
        Snapshot snapshot = world.snapshot();
        world.set(world.spawn(), Shape.class, new Shape() {});

        assertThatIllegalStateException()
                .isThrownBy(() -> world.snapshot(snapshot))
                .withMessageContaining("copier(Shape.class");
        world.restore(snapshot);
        assertThat(world.size()).isEqualTo(1);
    }

    @Test
    void hooksFreeThePresentObjectAndGetAFreshCopy() {
        List<String> calls = new ArrayList<>();
        long entity = world.spawn(new StringBuilder("body"));
        world.onAdd(StringBuilder.class, (owner, body) -> calls.add("add " + body));
        world.onRemove(
                StringBuilder.class,
                (owner, body) -> calls.add(body.append(" freed").toString()));
        Snapshot snapshot = world.snapshot();
        world.get(entity, StringBuilder.class).append(" moved");

        world.restore(snapshot);
        world.restore(snapshot);

        assertThat(calls).containsExactly("body moved freed", "add body", "body freed", "add body");
    }

    @Test
    void aCopierThatThrowsLeavesTheWorldAsItWas() {
        List<Runnable> holders =
                List.of(() -> world.spawn(new Path(new int[] {1})), () -> world.setResource(new Path(new int[] {1})));
        for (Runnable holder : holders) {
            failing = false;
            world.clear();
            holder.run();
            Snapshot snapshot = world.snapshot();
            world.spawn(new Health(1));
            world.step();
            Watch watch = world.watch(Aspect.all());
            watch.clear();
            long present = world.checksum();
            failing = true;

            assertThatThrownBy(() -> world.restore(snapshot)).hasMessage("copier");
            assertThatThrownBy(world::snapshot).hasMessage("copier");

            assertThat(world.checksum()).isEqualTo(present);
            assertThat(watch.removed().isEmpty()).isTrue();
            failing = false;
            world.restore(snapshot);
            assertThat(world.checksum()).isEqualTo(snapshot.checksum());
        }
    }

    @Test
    @SuppressWarnings("unchecked")
    void aCopyThatDoesNotFitIsRefused() {
        World wrong = World.builder()
                .copier(Collection.class, ArrayList::new)
                .copier(int[].class, points -> null)
                .build();
        wrong.spawn(new Orders(new ArrayDeque<>()));
        String misfit = "Orders.waiting: its copier gave a java.util.ArrayList where a ArrayDeque";
        assertThatIllegalStateException().isThrownBy(wrong::snapshot).withMessageContaining(misfit);

        wrong.clear();
        wrong.setResource(new Orders(new ArrayDeque<>()));
        assertThatIllegalStateException().isThrownBy(wrong::snapshot).withMessageContaining(misfit);

        wrong.spawn(new Path(new int[0]));
        assertThatIllegalStateException()
                .isThrownBy(wrong::snapshot)
                .withMessageContaining("the copier of int[] gave null");
    }
}
