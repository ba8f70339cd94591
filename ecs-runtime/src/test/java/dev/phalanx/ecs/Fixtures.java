package dev.phalanx.ecs;

import java.util.stream.IntStream;

/** Components that many tests share. */
final class Fixtures {
    record Position(float x, float y) {}

    record Health(int points) {}

    record Label(String text) {}

    record Frozen() {}

    record Selected() {}

    private Fixtures() {}

    static long[] spawnHealths(World world, int count) {
        return IntStream.range(0, count)
                .mapToLong(i -> world.spawn(new Health(i)))
                .toArray();
    }
}
