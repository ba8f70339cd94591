package dev.phalanx.bench.parallel;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;

/** One array, half for each of two threads: what the machine gains from its second core. */
final class BareInverting implements Inverting {
    private static final int CELLS = 16;

    private final int size;
    private final float[] cells;

    BareInverting(List<Matrix4f> first, List<Matrix4f> second) {
        List<Matrix4f> all = Stream.concat(first.stream(), second.stream()).toList();
        size = all.size();
        cells = new float[size * CELLS];
        for (int i = 0; i < size; i++) {
            all.get(i).get(cells, i * CELLS);
        }
    }

    @Override
    public void pass() {
        IntStream.range(0, THREADS).parallel().forEach(part -> {
            Matrix4f matrix = new Matrix4f();
            for (int i = part * size / THREADS; i < (part + 1) * size / THREADS; i++) {
                Matrices.invertOften(matrix.set(cells, i * CELLS)).get(cells, i * CELLS);
            }
        });
    }

    @Override
    public List<Matrix4f> matrices() {
        return IntStream.range(0, size)
                .mapToObj(i -> new Matrix4f().set(cells, i * CELLS))
                .toList();
    }
}
