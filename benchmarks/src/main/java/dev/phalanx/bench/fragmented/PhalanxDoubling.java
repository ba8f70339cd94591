package dev.phalanx.bench.fragmented;

import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.World;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A {@code forEach} with one field handle. */
final class PhalanxDoubling implements Doubling {
    record Data(float value) {}

    private final World world = PhalanxParts.warmedWorld();
    private final long[] ids;

    PhalanxDoubling(Shape shape, int entities) {
        ids = new long[entities];
        for (int number = 0; number < entities; number++) {
            Stream<Letter> letters = shape.lettersOf(shape.kindOf(number, entities), Letter.class).stream()
                    .map(Letter::create);
            ids[number] = world.spawn(
                    Stream.concat(Stream.of(new Data(number)), letters).toArray());
        }
        world.addSystem(Phase.FIXED, context -> {
            FloatField value = context.write(Data.class).floatField(Data::value);
            Query all = context.query(Aspect.all(Data.class));
            return delta -> all.forEach(row -> value.set(row, value.get(row) * 2));
        });
    }

    @Override
    public void pass() {
        world.step();
    }

    @Override
    public List<Held> held() {
        return Arrays.stream(ids)
                .mapToObj(id -> Held.of(
                        world.get(id, Data.class).value(),
                        world.componentTypes(id).stream().filter(Letter.class::isAssignableFrom)))
                .toList();
    }
}
