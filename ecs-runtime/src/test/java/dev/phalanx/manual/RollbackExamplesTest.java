package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Codec;
import dev.phalanx.ecs.Difference;
import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.World;
import dev.phalanx.rollback.DesyncException;
import dev.phalanx.rollback.Rollback;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** The examples of {@code docs/rollback.md}. */
class RollbackExamplesTest {
    record Health(int points) {}

    record Moves(boolean fire) {}

    record Shot() {}

    record Speaker(List<Shot> played) {
        void play(Shot shot) {
            played.add(shot);
        }
    }

    record Peer(Map<Long, Long> checksums) {
        void send(long step, long checksum) {
            checksums.put(step, checksum);
        }
    }

    @Test
    void snapshots() {
        World world = new World();
        Snapshot before = world.snapshot();
        world.step();
        world.restore(before); // any number of times
        world.snapshot(before); // fills it again, in the same memory

        assertThat(before.stepCount()).isZero();
    }

    @Test
    void codecsAndDiffs() {
        World world = World.builder()
                .codec(UUID.class, Codec.of(String.class, UUID::toString, UUID::fromString))
                .build();
        long ship = world.spawn(new Health(10), new UUID(1, 2));
        Snapshot before = world.snapshot();
        world.set(ship, new Health(7));
        world.set(ship, new UUID(1, 2));

        List<String> log = new ArrayList<>();
        for (Difference difference : Snapshot.diff(before, world.snapshot())) {
            log.add(difference.toString()); // Health.points of entity 4294967296 (slot 0, generation 1): 10 against 7
        }
        assertThat(log).containsExactly("Health.points of entity 4294967296 (slot 0, generation 1): 10 against 7");
    }

    @Test
    void rollback() {
        World world = new World();
        Speaker speaker = new Speaker(new ArrayList<>());
        Peer peer = new Peer(new HashMap<>());
        world.addSystem(Phase.FIXED, context -> {
            context.world();
            return delta -> {
                if (world.resource(Moves.class).fire()) {
                    world.send(new Shot());
                }
            };
        });
        world.addSystem(Phase.UPDATE, context -> {
            Inbox<Shot> shots = context.confirmedInbox(Shot.class);
            return delta -> shots.forEach(speaker::play);
        });

        Rollback<Moves> rollback = Rollback.of(world, 8, (step, moves) -> world.setResource(moves));
        rollback.drive(step -> step > rollback.confirmedStep() + 8 ? null : predict(step));

        world.update(0.25f);
        assertThat(rollback.nextStep()).isEqualTo(8);
        long step = 0;
        Moves moves = new Moves(true);

        // When the true input of a step that has run arrives, in order:
        rollback.correct(step, moves);
        rollback.confirm(step);
        peer.send(step, rollback.checksum(step));

        world.update(0.25f);
        assertThat(rollback.nextStep()).isEqualTo(9);
        assertThat(speaker.played()).hasSize(1);
        assertThat(peer.checksums()).containsOnlyKeys(0L);

        rollback.selfCheck(true);
        world.extensions().onPhaseStart(Phase.FIXED, () -> world.setResource(new Health((int) System.nanoTime())));
        assertThatThrownBy(() -> rollback.advance(moves))
                .isInstanceOf(DesyncException.class)
                .hasMessageContaining("Health.points");
    }

    private static Moves predict(long step) {
        return new Moves(step == 7);
    }
}
