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

    static final class Rumble {
        boolean audible;

        void start() {
            audible = true;
        }

        void stop() {
            audible = false;
        }
    }

    @Transient
    static final class RumbleLoops implements WorldListener {
        private final Map<Long, Rumble> playing = new HashMap<>();
        private final Follower follower;

        private RumbleLoops(World world) {
            follower = world.extensions().addFollower(this);
        }

        static RumbleLoops install(World world) {
            RumbleLoops loops = new RumbleLoops(world);
            world.setResource(loops);
            return loops;
        }

        void play(long entity, Rumble rumble) {
            if (follower.follow(entity) && playing.putIfAbsent(entity, rumble) == null) {
                rumble.start();
            }
        }

        @Override
        public void destroying(long entity) {
            Rumble rumble = playing.remove(entity);
            if (rumble != null) {
                rumble.stop();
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
    private final Rumble shake = new Rumble();

    @Test
    void aSoundStopsWithItsEntity() {
        RumbleLoops loops = RumbleLoops.install(world);
        loops.play(ship, shake);

        assertThat(shake.audible).isTrue();
        assertThat(world.resource(RumbleLoops.class)).isSameAs(loops);

        world.destroy(ship); // the shake stops

        assertThat(shake.audible).isFalse();
    }

    @Test
    void aClearStopsTheSounds() {
        RumbleLoops.install(world).play(ship, shake);

        world.clear();

        assertThat(shake.audible).isFalse();
    }

    @Test
    void aRestoreStopsOnlyTheSoundsOfTheEntitiesThatItTakesAway() {
        RumbleLoops loops = RumbleLoops.install(world);
        loops.play(ship, shake);
        Snapshot before = world.snapshot();
        Rumble whistle = new Rumble();
        loops.play(world.spawn(), whistle);

        world.restore(before);

        assertThat(shake.audible).isTrue();
        assertThat(whistle.audible).isFalse();
        assertThat(world.resource(RumbleLoops.class)).isSameAs(loops);
    }

    @Test
    void aLoadStopsTheSoundsSinceAnIdMayNowBeAnotherEntity() {
        RumbleLoops.install(world).play(ship, shake);
        SaveFormat format = SaveFormat.builder().build();
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        format.save(world, file);

        format.load(world, new ByteArrayInputStream(file.toByteArray()));

        assertThat(shake.audible).isFalse();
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
