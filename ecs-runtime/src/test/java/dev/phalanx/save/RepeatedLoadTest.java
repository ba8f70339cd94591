package dev.phalanx.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.EntityId;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A format reads each file into the arrays of its last load, which must not show. */
class RepeatedLoadTest {
    record Part(float x, int count, boolean lit, @EntityId long elder) {}

    private static final SaveFormat FORMAT = Saves.format("part", Part.class);

    @Test
    void longerAndShorterFilesLoadAsSavedAndLeaveEarlierWorldsAlone() {
        List<World> saved = List.of(worldOf(900), worldOf(300), worldOf(900), worldOf(1200), worldOf(5), worldOf(400));
        List<byte[]> files =
                saved.stream().map(world -> Saves.bytes(FORMAT, world)).toList();

        List<World> loaded = new ArrayList<>();
        files.forEach(file -> loaded.add(Saves.loaded(FORMAT, file)));

        for (int i = 0; i < saved.size(); i++) {
            assertThat(loaded.get(i).checksum()).isEqualTo(saved.get(i).checksum());
            assertThat(Saves.bytes(FORMAT, loaded.get(i))).isEqualTo(files.get(i));
        }
    }

    private static World worldOf(int size) {
        World world = new World();
        long elder = world.spawn();
        for (int i = 0; i < size; i++) {
            elder = world.spawn(new Part(size + i, i - size, (size + i) % 7 == 0, elder));
        }
        return world;
    }
}
