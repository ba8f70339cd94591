package dev.phalanx.bench.edit;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A bit that the id indexes, with no check that the entity lives. */
final class BareToggle implements Editing {
    private final int[] ids;
    private final long[] words;

    BareToggle(int entities) {
        ids = IntStream.range(0, entities).toArray();
        words = new long[(entities + 63) / 64];
    }

    @Override
    public void edit() {
        for (int id : ids) {
            words[id >>> 6] |= 1L << id;
        }
    }

    @Override
    public void undo() {
        for (int id : ids) {
            words[id >>> 6] &= ~(1L << id);
        }
    }

    @Override
    public List<Held> held() {
        return Arrays.stream(ids)
                .mapToObj(id -> new Held(id, null, null, (words[id >>> 6] & (1L << id)) != 0))
                .toList();
    }

    @Override
    public int queried() {
        return Arrays.stream(words).mapToInt(Long::bitCount).sum();
    }
}
