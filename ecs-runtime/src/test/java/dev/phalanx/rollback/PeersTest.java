package dev.phalanx.rollback;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.rollback.Arena.Moves;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Two peers over a link that delays, reorders and loses, against a world that got the true inputs. */
class PeersTest {
    private static final int STEPS = 90;

    /** Each packet repeats all of its sender's moves, so a later one makes up for a lost one. */
    private record Packet(int due, int movesKnown) {}

    private static final class Peer {
        final Arena arena;
        final Rollback<Moves> rollback;
        final List<Packet> incoming = new ArrayList<>();
        final List<Long> checksums = new ArrayList<>();
        int replays;
        private final List<Moves> truth;
        private final boolean isLeft;
        private int known;

        Peer(List<Moves> truth, boolean isLeft, int window) {
            this.truth = truth;
            this.isLeft = isLeft;
            arena = new Arena(isLeft ? 1 : 3);
            rollback = Rollback.of(arena.world, window, arena::apply);
            rollback.drive(step -> step == STEPS || step - checksums.size() >= window ? null : predict((int) step));
            arena.world
                    .extensions()
                    .onPhaseStart(
                            Phase.FIXED, () -> replays += arena.world.time().isReplay() ? 1 : 0);
        }

        void receive(int frame) {
            incoming.stream()
                    .filter(packet -> packet.due() == frame)
                    .forEach(packet -> known = Math.max(known, packet.movesKnown()));
            for (int step = checksums.size(); step < rollback.nextStep(); step++) {
                rollback.correct(step, predict(step));
            }
            while (checksums.size() < Math.min(known, rollback.nextStep())) {
                rollback.confirm(checksums.size());
                checksums.add(rollback.checksum(checksums.size()));
            }
        }

        private Moves predict(int step) {
            Moves own = truth.get(step);
            Moves last = known == 0 ? new Moves(0, 0) : truth.get(Math.min(step, known - 1));
            return isLeft ? new Moves(own.left(), last.right()) : new Moves(last.left(), own.right());
        }
    }

    @Property(tries = 40, seed = "1")
    void bothEndWithTheTrueWorldAndHearEachTrueEventOnce(@ForAll long seed) {
        Random random = new Random(seed);
        List<Moves> truth = new ArrayList<>();
        List<Long> checksums = new ArrayList<>();
        Arena reference = new Arena(1);
        reference.world.extensions().onPhaseStart(Phase.FIXED, () -> reference.apply(0, truth.get(truth.size() - 1)));
        for (int step = 0; step < STEPS; step++) {
            truth.add(new Moves(random.nextInt(3), random.nextInt(3)));
            reference.world.step();
            checksums.add(reference.world.checksum());
        }
        reference.world.update(0);

        int window = 1 + random.nextInt(10);
        List<Peer> peers = List.of(new Peer(truth, true, window), new Peer(truth, false, window));
        for (int frame = 0; peers.stream().anyMatch(peer -> peer.checksums.size() < STEPS); frame++) {
            assertThat(frame).as("frames").isLessThan(100 * STEPS);
            for (int i = 0; i < 2; i++) {
                peers.get(i).receive(frame);
                peers.get(i).arena.world.update(random.nextFloat() / 25);
                if (random.nextInt(10) >= 3) {
                    peers.get(1 - i).incoming.add(new Packet(frame + 1 + random.nextInt(8), (int)
                            peers.get(i).rollback.nextStep()));
                }
            }
        }

        assertThat(reference.heard).isNotEmpty();
        assertThat(peers.get(0).replays + peers.get(1).replays).isPositive();
        for (Peer peer : peers) {
            assertThat(Snapshot.diff(reference.world.snapshot(), peer.arena.world.snapshot()))
                    .isEmpty();
            assertThat(peer.checksums).isEqualTo(checksums);
            assertThat(peer.arena.heard).isEqualTo(reference.heard);
            peer.arena.world.close();
        }
    }
}
