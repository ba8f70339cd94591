package dev.phalanx.bench.common;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The same shuffled order for every contestant. */
public final class Shuffle {
    private Shuffle() {}

    /** Each number below {@code count}, once. */
    public static int[] indexes(int count) {
        List<Integer> indexes = IntStream.range(0, count).boxed().collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(indexes, new Random(count));
        return indexes.stream().mapToInt(Integer::intValue).toArray();
    }
}
