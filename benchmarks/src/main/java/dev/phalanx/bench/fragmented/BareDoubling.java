package dev.phalanx.bench.fragmented;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** An array for each kind. */
final class BareDoubling implements Doubling {
    private final Shape shape;
    private final float[][] tables;

    BareDoubling(Shape shape, int entities) {
        this.shape = shape;
        int[] sizes = new int[shape.kinds];
        IntStream.range(0, entities).forEach(number -> sizes[shape.kindOf(number, entities)]++);
        tables = Arrays.stream(sizes).mapToObj(float[]::new).toArray(float[][]::new);
        int number = 0;
        for (float[] table : tables) {
            for (int i = 0; i < table.length; i++) {
                table[i] = number++;
            }
        }
    }

    @Override
    public void pass() {
        for (float[] table : tables) {
            for (int i = 0; i < table.length; i++) {
                table[i] *= 2;
            }
        }
    }

    @Override
    public List<Held> held() {
        List<Held> held = new ArrayList<>();
        for (int kind = 0; kind < tables.length; kind++) {
            for (float value : tables[kind]) {
                held.add(Held.of(value, shape.lettersOf(kind, Letter.class).stream()));
            }
        }
        return held;
    }
}
