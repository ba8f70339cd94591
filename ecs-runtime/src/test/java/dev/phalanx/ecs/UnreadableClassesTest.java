package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

/** Some packagers keep no class files to read, so each component type cannot get its own copy of the mapper. */
class UnreadableClassesTest {
    public static final class Game implements Supplier<String> {
        record Gold(int coins) {}

        record Place(Vector2f at, String room) {}

        @Override
        public String get() {
            try (World world = new World()) {
                long hero = world.spawn(new Gold(1), new Place(new Vector2f(2, 3), "hall"));
                world.mapper(Gold.class).set(hero, new Gold(7));
                Place place = world.mapper(Place.class).get(hero);
                return world.get(hero, Gold.class).coins() + " " + place.at().y + " " + place.room();
            }
        }
    }

    @Test
    void theGameWorksAndIsWarnedOnce() throws Exception {
        URL[] path = Stream.of(Game.class, World.class, Vector2f.class, LongArrayList.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        List<String> warnings = new ArrayList<>();
        Logger log = Logger.getLogger("dev.phalanx.ecs");
        log.setFilter(record -> !warnings.add(record.getMessage()));

        try (var loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader()) {
            @Override
            public InputStream getResourceAsStream(String name) {
                return null;
            }
        }) {
            var game = (Supplier<?>)
                    loader.loadClass(Game.class.getName()).getConstructor().newInstance();

            assertThat(game.get()).isEqualTo("7 3.0 hall");
        } finally {
            log.setFilter(null);
        }
        assertThat(warnings).singleElement().asString().contains("mappers will be slower", "class file");
    }
}
