package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.phalanx.ecs.Follower;
import dev.phalanx.ecs.Registration;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.Transient;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.WorldListener;
import dev.phalanx.save.SaveFormat;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The examples of {@code docs/extensions.md}. */
class ExtensionsExamplesTest {

    record Volume(float level) {}

    record Alarm() {}

    static final class Sound {
        boolean audible;

        void start() {
            audible = true;
        }

        void stop() {
            audible = false;
        }
    }

    @Transient
    static final class SoundLoops implements WorldListener {
        private final Map<Long, Sound> playing = new HashMap<>();
        private final Follower follower;

        private SoundLoops(World world) {
            follower = world.extensions().addFollower(this);
        }

        static SoundLoops install(World world) {
            SoundLoops loops = new SoundLoops(world);
            world.setResource(loops);
            return loops;
        }

        void play(long entity, Sound sound) {
            if (follower.follow(entity) && playing.putIfAbsent(entity, sound) == null) {
                sound.start();
            }
        }

        @Override
        public void destroying(long entity) {
            Sound sound = playing.remove(entity);
            if (sound != null) {
                sound.stop();
            }
        }

        @Override
        public void restored() {
            for (long entity : List.copyOf(playing.keySet())) {
                if (!follower.follows(entity)) {
                    destroying(entity);
                }
            }
        }

        @Override
        public void loaded() {
            restored();
        }
    }

    private final World world = new World();
    private final long ship = world.spawn();
    private final Sound hum = new Sound();

    @Test
    void aSoundStopsWithItsEntity() {
        SoundLoops loops = SoundLoops.install(world);
        loops.play(ship, hum);

        assertThat(hum.audible).isTrue();
        assertThat(world.resource(SoundLoops.class)).isSameAs(loops);

        world.destroy(ship); // the hum stops

        assertThat(hum.audible).isFalse();
    }

    @Test
    void aClearStopsTheSounds() {
        SoundLoops.install(world).play(ship, hum);

        world.clear();

        assertThat(hum.audible).isFalse();
    }

    @Test
    void aRestoreStopsOnlyTheSoundsOfTheEntitiesThatItTakesAway() {
        SoundLoops loops = SoundLoops.install(world);
        loops.play(ship, hum);
        Snapshot before = world.snapshot();
        Sound whistle = new Sound();
        loops.play(world.spawn(), whistle);

        world.restore(before);

        assertThat(hum.audible).isTrue();
        assertThat(whistle.audible).isFalse();
        assertThat(world.resource(SoundLoops.class)).isSameAs(loops);
    }

    @Test
    void aLoadStopsTheSoundsSinceAnIdMayNowBeAnotherEntity() {
        SoundLoops.install(world).play(ship, hum);
        SaveFormat format = SaveFormat.builder().build();
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        format.save(world, file);

        format.load(world, new ByteArrayInputStream(file.toByteArray()));

        assertThat(hum.audible).isFalse();
    }

    @Test
    void aListenerIsNotifiedAboutEveryEntity() {
        Map<Long, String> scripts = new HashMap<>(Map.of(ship, "fly"));
        world.extensions().addListener(new WorldListener() {
            @Override
            public void destroying(long entity) {
                scripts.remove(entity);
            }
        });

        world.destroy(ship);
        assertThat(scripts).isEmpty();
    }

    @Test
    void pins() {
        long mixer = world.spawn(new Volume(0.8f));
        world.extensions().pin(mixer);
        world.clear(); // the mixer is still there

        assertThat(world.isAlive(mixer)).isTrue();
        assertThat(world.isAlive(ship)).isFalse();
        assertThatIllegalStateException().isThrownBy(() -> world.destroy(mixer));
    }

    @Test
    void taps() {
        List<Object> log = new ArrayList<>();
        Registration logging = world.extensions().events().tap(log::add);
        world.send(new Alarm());
        logging.close();

        world.send(new Alarm());
        assertThat(log).containsExactly(new Alarm());
    }
}
