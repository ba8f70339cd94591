package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Fixtures.Health;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Types that are transient or outside checksums. */
class LeftOutTypesTest {
    @Transient
    record Glow(int level) {}

    @OutsideChecksum
    record Zoom(int level) {}

    @Transient
    interface Cosmetic {}

    record Tint(int level) implements Cosmetic {}

    record ForeignTransient(int level) {}

    record ForeignOutside(int level) {}

    @Transient
    static final class Texture {}

    @Transient
    record Hovered() {}

    @OutsideChecksum
    record Picked() {}

    record Unit(int points, Glow glow, Zoom zoom, ForeignOutside foreign, Texture texture) {}

    record Box(Object value) {}

    static Stream<Object> leftOut() {
        return Stream.of(
                new Glow(1),
                new Zoom(1),
                new Tint(1),
                new ForeignTransient(1),
                new ForeignOutside(1),
                new Texture(),
                new Hovered(),
                new Picked());
    }

    @ParameterizedTest
    @MethodSource("leftOut")
    void itCountsNowhereButIsRestored(Object value) {
        Snapshot plain = snapshotOf(world -> world.spawn(new Health(1), new Box(null)));
        World world = newWorld();
        long entity = world.spawn(new Health(1), new Box(value), value);
        world.set(entity, Object.class, value);
        world.setResource(value);
        world.setResource(Object.class, value);
        Snapshot snapshot = world.snapshot();

        assertThat(world.checksum()).isEqualTo(snapshot.checksum()).isEqualTo(plain.checksum());
        world.set(entity, new Health(2));
        assertThat(Snapshot.diff(plain, world.snapshot()))
                .map(Difference::field)
                .containsExactly("Health.points");
        world.clear();
        world.restore(snapshot);
        assertThat(world.get(entity, value.getClass())).isEqualTo(value);
    }

    @Test
    void aFieldOfSuchATypeIsLeftOutAndItsNeighboursCount() {
        Snapshot first = snapshotOfUnits(1, 1);

        assertThat(snapshotOfUnits(1, 2).checksum()).isEqualTo(first.checksum());
        assertThat(Snapshot.diff(first, snapshotOfUnits(2, 2)))
                .map(Difference::field)
                .containsExactly("Box.value", "Unit.points", "resource Unit.points");
    }

    @Test
    void onlyATransientTypeIsLeftOutOfSaves() {
        World world = newWorld();
        world.spawn(leftOut().toArray());

        assertThat(world.extensions().data().export().tables().get(0).components())
                .<Class<?>>map(columns -> columns.type())
                .containsExactlyInAnyOrder(Zoom.class, ForeignOutside.class);
    }

    private static Snapshot snapshotOfUnits(int points, int level) {
        Unit unit = new Unit(points, new Glow(level), new Zoom(level), new ForeignOutside(level), new Texture());
        return snapshotOf(world -> {
            world.spawn(unit, new Box(List.of(unit)));
            world.setResource(unit);
        });
    }

    private static Snapshot snapshotOf(Consumer<World> setUp) {
        World world = newWorld();
        setUp.accept(world);
        return world.snapshot();
    }

    private static World newWorld() {
        return World.builder()
                .transientType(ForeignTransient.class)
                .outsideChecksum(ForeignOutside.class)
                .build();
    }
}
