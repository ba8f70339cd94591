package dev.phalanx.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.rollback.Rollback;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Two peers whose input reaches the other late, as bytes. */
class NetworkTest {
    private static final int STEPS = 200;
    private static final int DELAY = 5;

    record Moves(StepInput one, StepInput two) {}

    private static final class Peer {
        final Arcade game;
        final Rollback<Moves> rollback;
        final Recording recording;
        final List<ByteBuffer> sent = new ArrayList<>();
        final boolean first;
        StepInput guess = StepInput.idle(Arcade.PLAYER);
        int received;
        int corrections;

        Peer(Bindings bindings, boolean first) {
            this.first = first;
            game = new Arcade(bindings, true);
            recording = game.input.record();
            rollback = Rollback.of(game.world, 32, (step, moves) -> {
                game.input.drive(game.one, moves.one());
                game.input.drive(game.two, moves.two());
            });
            rollback.drive(step -> step >= STEPS || step > received + 2 * DELAY ? null : next());
        }

        Moves next() {
            StepInput mine = game.input.sample(first ? game.one : game.two);
            ByteBuffer packet = ByteBuffer.allocate(mine.byteCount());
            mine.writeTo(packet);
            sent.add(packet.flip());
            return moves(mine, guess);
        }

        Moves moves(StepInput mine, StepInput theirs) {
            return first ? new Moves(mine, theirs) : new Moves(theirs, mine);
        }

        void receive(Peer other, int upTo) {
            for (; received < Math.min(upTo, sent.size()); received++) {
                StepInput theirs = StepInput.readFrom(
                        Arcade.PLAYER, other.sent.get(received).duplicate());
                Moves guessed = rollback.input(received);
                Moves real = moves(first ? guessed.one() : guessed.two(), theirs);
                corrections += real.equals(guessed) ? 0 : 1;
                rollback.correct(received, real);
                rollback.confirm(received);
                guess = theirs.withoutEdges();
            }
        }
    }

    @Test
    void correctedRemoteInputBringsBothPeersAndTheirRecordingsToTheSameChecksums() {
        Peer a = new Peer(Arcade.PLAYER, true);
        Peer b = new Peer(Arcade.LEFT_HANDED, false);
        a.rollback.selfCheck(true);
        Random random = new Random(4);
        while (a.received < STEPS || b.received < STEPS) {
            for (Peer peer : List.of(a, b)) {
                Peer other = peer == a ? b : a;
                peer.game.fidget(random);
                peer.game.world.update(random.nextFloat(0.04f));
                peer.receive(other, other.sent.size() == STEPS ? STEPS : other.sent.size() - DELAY);
            }
        }
        assertThat(List.of(a.corrections, b.corrections)).allMatch(count -> count > 20);
        assertThat(a.game.checksums).hasSize(STEPS).isEqualTo(b.game.checksums);

        for (Peer peer : List.of(a, b)) {
            Arcade watcher = new Arcade(Arcade.PLAYER, true);
            watcher.input.replay(peer.recording.stop());
            watcher.play(STEPS, 60, random, 1);
            assertThat(watcher.checksums).isEqualTo(a.game.checksums);
        }
    }

    @Test
    void eachLocalPressIsSampledOnceThroughStallsAndFramesOfAnyLength() {
        Peer peer = new Peer(Arcade.PLAYER, true);
        Random random = new Random(5);
        for (int frame = 0; frame < 100; frame++) {
            peer.game.input.feed().tap(Key.SPACE);
            peer.game.world.update(random.nextFloat(0.04f));
            peer.received = frame % 12 == 0 ? peer.sent.size() : peer.received;
        }
        peer.received = peer.sent.size();
        peer.game.world.update(0.05f);
        assertThat(peer.sent.stream()
                        .mapToInt(packet ->
                                StepInput.readFrom(Arcade.PLAYER, packet).presses("jump"))
                        .sum())
                .isEqualTo(100);
    }

    @Test
    void aReplayGivesRerunStepsTheirRecordedInputAgain() {
        Arcade live = new Arcade(Arcade.PLAYER, false);
        Recording recording = live.input.record();
        live.play(60, 100, new Random(6), 1);

        Arcade again = new Arcade(Arcade.PLAYER, false);
        again.input.replay(recording);
        Rollback.<Integer>of(again.world, 8, (step, value) -> {})
                .selfCheck(true)
                .drive(step -> 0);
        again.play(60, 60, new Random(7), 1);
        assertThat(again.checksums).isEqualTo(live.checksums);
    }
}
