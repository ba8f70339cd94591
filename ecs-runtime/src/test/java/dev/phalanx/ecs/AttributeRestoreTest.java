package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Snapshots skip the attributes while none has changed, and a restore keeps the entries that it can. */
class AttributeRestoreTest {
    private static final int SNAPSHOTS = 3;

    private final World world = new World();
    private final EntityAttributes attributes = world.extensions().attributes();
    private final long[] entities = LongStream.generate(world::spawn).limit(4).toArray();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachRestoreGivesTheKeysValuesAndOrderOfItsSnapshot(boolean mutable) {
        Random random = new Random(3);
        List<Snapshot> snapshots = new ArrayList<>();
        List<String> pictures = new ArrayList<>();
        for (int i = 0; i < SNAPSHOTS; i++) {
            snapshots.add(world.snapshot());
            pictures.add(picture());
        }
        for (int turn = 0; turn < 3000; turn++) {
            int which = random.nextInt(SNAPSHOTS);
            if (random.nextInt(3) == 0) {
                edit(random, mutable);
            } else if (random.nextInt(3) > 0) {
                world.snapshot(snapshots.get(which));
                pictures.set(which, picture());
            } else {
                world.restore(snapshots.get(which));
                assertThat(picture()).as("turn %d", turn).isEqualTo(pictures.get(which));
            }
        }
    }

    private void edit(Random random, boolean mutable) {
        long entity = entities[random.nextInt(entities.length)];
        String key = List.of("a", "b", "c").get(random.nextInt(3));
        if (!world.isAlive(entity)) {
            return;
        }
        if (random.nextInt(300) == 0) {
            world.destroy(entity);
        } else if (random.nextInt(3) == 0) {
            attributes.remove(entity, key);
        } else if (attributes.find(entity, key) instanceof List<?> list) {
            list.add(null);
        } else {
            attributes.set(entity, key, mutable && random.nextInt(6) == 0 ? new ArrayList<>() : random.nextInt(9));
        }
    }

    private String picture() {
        return LongStream.of(entities).mapToObj(attributes::all).toList().toString();
    }
}
