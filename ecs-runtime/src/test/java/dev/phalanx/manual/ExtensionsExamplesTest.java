package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.World;
import dev.phalanx.ecs.WorldListener;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The examples of {@code docs/extensions.md}. */
class ExtensionsExamplesTest {

    @Test
    void listeners() {
        World world = new World();
        long door = world.spawn();
        Map<Long, String> scripts = new HashMap<>(Map.of(door, "open"));
        world.extensions().addListener(new WorldListener() {
            @Override
            public void destroying(long entity) {
                scripts.remove(entity);
            }
        });

        world.destroy(door);
        assertThat(scripts).isEmpty();
    }
}
