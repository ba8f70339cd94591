package dev.phalanx.samples.duel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.input.StepInput;
import dev.phalanx.samples.duel.Arena.Ended;
import dev.phalanx.samples.duel.Arena.Hull;
import dev.phalanx.samples.duel.Arena.Mote;
import dev.phalanx.samples.duel.Arena.Shield;
import dev.phalanx.samples.duel.Arena.Shot;
import dev.phalanx.samples.duel.net.Link;
import dev.phalanx.samples.duel.net.Peer;
import dev.phalanx.samples.duel.net.SimulatedLink;
import dev.phalanx.samples.duel.net.SimulatedLink.Quality;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NetcodeTest {
    private static final float STEP = 1 / 60f;
    private static final int MOTES = 12;
    private static final Quality USUAL = new Quality(0.12f, 0.03f, 0.1f);

    /** A bot at a peer, which logs what it played and the checksum of every step that became final. */
    private static final class Player {
        final Arena arena = new Arena(MOTES);
        final List<StepInput> played = new ArrayList<>();
        final List<Long> checksums = new ArrayList<>();
        final Peer peer;

        Player(int side, Link link, long seed) {
            Bot bot = new Bot(seed + side, 0.2f);
            peer = new Peer(arena.world, arena.input, arena.ship(side), arena.ship(1 - side), link, () -> {
                played.add(bot.decide(arena, side));
                return played.get(played.size() - 1);
            });
        }

        void update(float delta) {
            arena.world.update(delta);
            while (checksums.size() <= peer.confirmedStep()) {
                checksums.add(peer.checksum(checksums.size()));
            }
            assertThat(played.size() - checksums.size()).isBetween(0, Peer.WINDOW);
        }
    }

    @Test
    void overAnyLinkBothPeersHaveTheChecksumsOfOneWorldWithNoLink() {
        for (int seed = 0; seed < 30; seed++) {
            Random random = new Random(31L * seed);
            Quality quality = new Quality(
                    random.nextInt(4) * random.nextFloat() * 0.2f,
                    random.nextInt(3) * random.nextFloat() * 0.2f,
                    random.nextInt(4) * 0.3f);
            SimulatedLink link = new SimulatedLink(quality, seed);
            List<Player> players = List.of(new Player(0, link.end(0), seed), new Player(1, link.end(1), seed));
            int lateStart = random.nextInt(60);
            for (int frame = 0; frame < 20_000 && players.stream().anyMatch(p -> p.peer.agreedStep() < 300); frame++) {
                link.advance(STEP);
                // The two machines' clocks agree on nothing.
                players.get(0).update(random.nextFloat() * 2 * STEP);
                players.get(1).update(frame < lateStart ? 0 : random.nextInt(20) == 0 ? 8 * STEP : 0.7f * STEP);
            }
            assertSameAsWithNoLink(players, 300, "seed " + seed + ", " + quality);
        }
    }

    @Test
    void repeatedCutAndImpossiblePacketsDoNoHarm() {
        SimulatedLink link = new SimulatedLink(USUAL, 1);
        Link end = link.end(0);
        Random random = new Random(1);
        List<byte[]> sent = new ArrayList<>();
        Link noisy = new Link() {
            @Override
            public void send(byte[] packet) {
                sent.add(packet);
                end.send(packet);
                end.send(sent.get(random.nextInt(sent.size())));
                end.send(Arrays.copyOf(packet, random.nextInt(packet.length)));
                // The step that is acknowledged, that of the checksum or that of the first input lies far ahead.
                int field = new int[] {0, 8, 24}[random.nextInt(3)];
                end.send(ByteBuffer.wrap(packet.clone())
                        .putLong(field, 1_000_000)
                        .array());
            }

            @Override
            public byte[] receive() {
                return end.receive();
            }
        };
        List<Player> players = List.of(new Player(0, noisy, 1), new Player(1, link.end(1), 1));
        play(link, players, 400);
        assertSameAsWithNoLink(players, 300, "noise");
    }

    @Test
    void guessesAreRolledBackAndAPlantedDesyncIsNoticedByBoth() {
        for (int seed = 0; seed < 8; seed++) {
            SimulatedLink link =
                    new SimulatedLink(new Quality(0.05f + 0.02f * seed, 0.05f, 0.05f + 0.05f * seed), seed);
            List<Player> players = List.of(new Player(0, link.end(0), seed), new Player(1, link.end(1), seed));
            long planted = 200 + seed;
            Arena faulty = players.get(seed % 2).arena;
            long victim = faulty.world.query(Aspect.all(Mote.class)).first();
            faulty.world.addExclusiveSystem(Phase.FIXED, delta -> {
                if (faulty.world.time().stepCount() == planted) {
                    Mote mote = faulty.world.get(victim, Mote.class);
                    faulty.world.set(victim, new Mote(mote.x(), mote.y(), Math.nextUp(mote.homeX()), mote.homeY()));
                }
            });

            play(link, players, 200);
            assertThat(link.lost()).isPositive();
            for (Player player : players) {
                assertThat(player.peer.rollbacks()).as("seed %d", seed).isGreaterThan(5);
                assertThat(player.peer.replayedSteps()).isGreaterThan(2 * player.peer.rollbacks());
                assertThat(player.peer.isDesynced()).isFalse();
            }
            play(link, players, 80);
            for (Player player : players) {
                assertThat(player.peer.isDesynced()).as("seed %d", seed).isTrue();
                assertThat(player.peer.agreedStep()).isBetween(planted - Peer.WINDOW, planted - 1);
            }
        }
    }

    @Test
    void aPeerThatHearsNothingWaitsAtTheEndOfItsWindowAndThenGoesOn() {
        SimulatedLink link = new SimulatedLink(USUAL, 1);
        List<Player> players = List.of(new Player(0, link.end(0), 1), new Player(1, link.end(1), 1));
        play(link, players.subList(0, 1), 100);
        Peer lonely = players.get(0).peer;
        assertThat(lonely.isWaiting()).isTrue();
        assertThat(players.get(0).arena.world.time().stepCount()).isEqualTo(Peer.WINDOW);
        assertThatThrownBy(() -> lonely.checksum(5)).hasMessageContaining("no checksum of step 5");

        play(link, players, 200);
        assertSameAsWithNoLink(players, 150, "after the wait");
    }

    @Test
    void aTapWhileThePeerWaitsCountsOnceItGoesOn() {
        SimulatedLink link = new SimulatedLink(new Quality(1, 0, 0), 1);
        int[] frame = {0};
        Pilot tapper = (arena, side) -> frame[0] == 30 ? parry() : StepInput.idle(Controls.ALONE);
        try (Match match = new Match(link, tapper, Pilot.IDLE, 0)) {
            for (; frame[0] < 65; frame[0]++) {
                match.update(STEP);
                if (frame[0] == 30) {
                    assertThat(match.sides.get(0).peer.isWaiting()).isTrue();
                }
            }
            assertThat(match.sides.get(0).arena.get(0, Shield.class).isUp()).isTrue();
        }
    }

    @Test
    void aWinThatWasOnlyGuessedDoesNotCount() {
        for (boolean parries : new boolean[] {true, false}) {
            Pilot amber = (arena, side) ->
                    parries && arena.world.time().stepCount() == 1 ? parry() : StepInput.idle(Controls.ALONE);
            try (Match match = new Match(new SimulatedLink(new Quality(0.25f, 0, 0), 1), Pilot.IDLE, amber, 0)) {
                for (Side side : match.sides) {
                    // A last, deadly shot is about to hit. Edits before the first step are safe from rollbacks.
                    Body target = side.arena.get(1, Body.class);
                    side.arena.world.set(side.arena.ship(1), new Hull(1, 0));
                    side.arena.world.spawn(new Body(target.x() - 30, target.y(), 175, 0), new Shot(0, 100));
                }
                Side cyan = match.sides.get(0);
                List<Ended> guessed = new ArrayList<>();
                cyan.arena.world.addSystem(Phase.UPDATE, context -> {
                    Inbox<Ended> ends = context.inbox(Ended.class);
                    return delta -> ends.forEach(guessed::add);
                });

                IntStream.range(0, 12).forEach(frame -> match.update(STEP));
                assertThat(guessed).extracting(Ended::winner).containsExactly(0);
                assertThat(cyan.verdict()).isNull();

                IntStream.range(0, 50).forEach(frame -> match.update(STEP));
                assertThat(cyan.arena.get(1, Hull.class).health()).isEqualTo(parries ? 1 : 0);
                assertThat(cyan.verdict() == null).isEqualTo(parries);
                assertThat(match.isDecided()).isEqualTo(!parries);
            }
        }
    }

    @Test
    void theLinkDelaysReordersAndLosesAsItIsTold() {
        SimulatedLink link = new SimulatedLink(new Quality(0.1f, 0.05f, 0.25f), 1);
        for (int i = 0; i < 1000; i++) {
            link.end(0).send(ByteBuffer.allocate(4).putInt(i).array());
        }
        link.advance(0.099f);
        assertThat(link.end(1).receive()).isNull();
        link.advance(0.052f);
        List<Integer> arrived = new ArrayList<>();
        for (byte[] bytes = link.end(1).receive();
                bytes != null;
                bytes = link.end(1).receive()) {
            arrived.add(ByteBuffer.wrap(bytes).getInt());
        }
        assertThat(link.lost()).isBetween(200L, 300L).isEqualTo(1000L - arrived.size());
        assertThat(arrived)
                .doesNotHaveDuplicates()
                .isNotEqualTo(arrived.stream().sorted().toList());
        assertThat(link.end(0).receive()).isNull();
    }

    private static StepInput parry() {
        return StepInput.builder(Controls.ALONE).tap("parry").build();
    }

    private static void play(SimulatedLink link, List<Player> players, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            link.advance(STEP);
            players.forEach(player -> player.update(STEP));
        }
    }

    private static void assertSameAsWithNoLink(List<Player> players, int steps, String what) {
        for (Player player : players) {
            assertThat(player.peer.isDesynced()).as(what).isFalse();
            assertThat(player.peer.agreedStep()).as(what).isGreaterThanOrEqualTo(steps);
        }
        List<Long> expected = new ArrayList<>();
        try (Arena alone = new Arena(MOTES)) {
            for (int step = 0; step < steps; step++) {
                alone.input.drive(alone.ship(0), players.get(0).played.get(step));
                alone.input.drive(alone.ship(1), players.get(1).played.get(step));
                alone.world.step();
                expected.add(alone.world.checksum());
            }
        }
        for (Player player : players) {
            assertThat(player.checksums.subList(0, steps)).as(what).isEqualTo(expected);
        }
    }
}
