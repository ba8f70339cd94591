package dev.phalanx.samples.duel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.input.InputFeed;
import dev.phalanx.input.InputSource;
import dev.phalanx.input.Key;
import dev.phalanx.input.PadAxis;
import dev.phalanx.input.PadButton;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.samples.duel.Arena.Hull;
import dev.phalanx.samples.duel.Arena.Shield;
import dev.phalanx.samples.duel.Arena.Shot;
import dev.phalanx.samples.duel.net.SimulatedLink.Quality;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class DuelTest {
    private final Engine engine = Engine.open(Duel.settings()
            .resolution(1)
            .offscreen(true)
            .world(builder -> builder.seed(1))
            .build());
    private final Duel duel = new Duel(engine, new Quality(0.12f, 0.03f, 0.1f), 40);
    private final World world = engine.world();
    private final InputFeed feed = engine.input().feed();

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void theDemoWinsShowsEqualChecksumsAndStartsAgain() {
        duel.playDemo();
        play(1);
        assertThat(duel.isFighting()).isTrue();
        playToTheEnd();

        Side.Verdict verdict = Objects.requireNonNull(duel.match().sides.get(0).verdict());
        String checksum = HexFormat.of().toHexDigits(verdict.checksum());
        assertThat(duel.match().sides.get(1).verdict()).isEqualTo(verdict);
        assertThat(duel.match().sides).allMatch(side -> side.peer.rollbacks() > 20);
        assertThat(duel.status()).startsWith("CYAN WINS");
        assertThat(texts()).contains("CYAN WINS", "Cyan's world   " + checksum, "Amber's world  " + checksum);
        play(4.5f);
        assertThat(duel.isFighting()).isTrue();
    }

    @Test
    void whoDoesNothingLosesAndARematchLeavesNothingBehind() {
        choose(0);
        Match first = duel.match();
        long start = first.sides.get(0).peer.checksum(-1);
        playToTheEnd();
        assertThat(duel.status()).startsWith("AMBER WINS");
        assertThat(arena(0).get(0, Hull.class).health()).isZero();

        choose(0);
        assertThat(duel.status()).isEqualTo("fighting, 5 to 5");
        assertThat(duel.match().sides.get(0).peer.checksum(-1)).isEqualTo(start);
        assertThat(duel.match().link.sent()).isLessThan(20);
        assertThat(first.sides.get(0).arena.world.size()).isZero();
        assertThat(texts()).contains("0 rollbacks").doesNotContain("WINS", "Rematch");
    }

    @Test
    void twoPlayOnOneKeyboardAndEachSeesTheOtherLate() {
        choose(1);
        feed.press(Key.W);
        feed.press(Key.DOWN);
        play(0.1f);
        float middle = Arena.HEIGHT / 2f;
        assertThat(arena(0).get(0, Body.class).y()).isLessThan(middle);
        assertThat(arena(1).get(1, Body.class).y()).isGreaterThan(middle);
        assertThat(List.of(
                        arena(1).get(0, Body.class).y(),
                        arena(0).get(1, Body.class).y()))
                .containsOnly(middle);

        play(0.7f);
        assertThat(arena(1).get(0, Body.class)).isEqualTo(arena(0).get(0, Body.class));
        feed.tap(Key.K);
        feed.tap(Key.G);
        assertAmberFiredAndCyanParried();
    }

    @Test
    void twoPlayOnTwoPads() {
        InputSource first = Objects.requireNonNull(feed.plug());
        InputSource second = Objects.requireNonNull(feed.plug());
        play(0.1f);
        feed.tap(first, PadButton.DPAD_DOWN);
        play(0.1f);
        feed.tap(first, PadButton.A);
        play(0.1f);
        feed.axis(second, PadAxis.LEFT_Y, -1);
        play(0.8f);
        assertThat(arena(0).get(0, Body.class).y()).isEqualTo(Arena.HEIGHT / 2f);
        assertThat(arena(0).get(1, Body.class).y()).isLessThan(60);
        feed.tap(second, PadButton.A);
        feed.tap(first, PadButton.B);
        assertAmberFiredAndCyanParried();
    }

    @Test
    void shotsThatKillBothInOneStepAreADraw() {
        choose(1);
        for (int side = 0; side < 2; side++) {
            Arena arena = arena(side);
            atStep(arena, 30, () -> {
                for (int ship = 0; ship < 2; ship++) {
                    arena.world.set(arena.ship(ship), new Hull(1, 0));
                    arena.world.spawn(arena.get(ship, Body.class), new Shot(1 - ship, 9));
                }
            });
        }
        playToTheEnd();
        assertThat(duel.status()).startsWith("DRAW");
    }

    @Test
    void aCheatInOneWorldEndsTheMatchWithNoWinner() {
        choose(1);
        Arena cheat = arena(0);
        atStep(cheat, 30, () -> cheat.world.set(cheat.ship(0), new Hull(99, 0)));
        playToTheEnd();
        assertThat(texts()).contains("DESYNC");
    }

    @Test
    void escapeLeadsToTheTitleAndFromThereOut() {
        choose(0);
        feed.tap(Key.ESCAPE);
        play(0.1f);
        assertThat(texts()).contains("DUEL", "Two players");
        assertThat(engine.isCloseRequested()).isFalse();
        feed.tap(Key.ESCAPE);
        play(0.1f);
        assertThat(engine.isCloseRequested()).isTrue();
    }

    @Test
    void eachHalfOfThePictureShowsItsOwnWorld() {
        choose(1);
        Arena right = arena(1);
        atStep(right, 20, () -> right.world.set(right.ship(0), new Hull(4, 0)));
        play(0.4f);
        engine.frame(0);
        Pixels picture = engine.screenshot();
        // The last of Cyan's five bars, and the nose of Amber's ship.
        assertThat(picture.rgba(10 + 58, 32)).isEqualTo(Art.colorOf(0));
        assertThat(picture.rgba(326 + 58, 32)).isEqualTo(Art.LINE);
        assertThat(picture.rgba(10 + 274 - 6, 24 + 108)).isEqualTo(Art.colorOf(1));
        assertThat(engine.renderer().stats().drawCalls()).isEqualTo(1);
    }

    @Test
    void aLinkOutOfRangeIsRefused() {
        for (String option : List.of("--delay=-1", "--delay=1001", "--jitter=-1", "--jitter=1001", "--loss=91")) {
            StringWriter errors = new StringWriter();
            int code = new CommandLine(new DuelCommand())
                    .setErr(new PrintWriter(errors))
                    .execute(option);
            assertThat(code).isEqualTo(2);
            assertThat(errors.toString()).startsWith(option.replace("=", " is ") + ", but must be from 0 to ");
        }
    }

    private void assertAmberFiredAndCyanParried() {
        play(0.25f);
        for (Arena arena : List.of(arena(0), arena(1))) {
            assertThat(Arrays.stream(arena.world.query(Aspect.all(Shot.class)).toArray())
                            .mapToObj(shot -> arena.world.get(shot, Shot.class).side()))
                    .containsExactly(1);
            assertThat(arena.get(0, Shield.class).isUp()).isTrue();
            assertThat(arena.get(1, Shield.class).recharge()).isZero();
        }
    }

    private static void atStep(Arena arena, int step, Runnable edit) {
        arena.world.addSystem(Phase.FIXED, context -> {
            World own = context.world();
            return delta -> {
                if (own.time().stepCount() == step) {
                    edit.run();
                }
            };
        });
    }

    private void choose(int button) {
        play(0.1f);
        for (int i = 0; i < button; i++) {
            feed.tap(Key.DOWN);
            play(0.1f);
        }
        feed.tap(Key.ENTER);
        play(0.1f);
        assertThat(duel.isFighting()).isTrue();
    }

    private void play(float seconds) {
        for (int i = Math.round(60 * seconds); i > 0; i--) {
            world.update(1 / 60f);
        }
    }

    private void playToTheEnd() {
        for (int i = 0; i < 15 * 70 && !duel.isOver(); i++) {
            world.update(1 / 15f);
        }
        assertThat(duel.isOver()).as(duel.status()).isTrue();
        world.update(0);
    }

    private Arena arena(int side) {
        return duel.match().sides.get(side).arena;
    }

    private String texts() {
        return Arrays.stream(world.query(Aspect.all(BitmapText.class)).toArray())
                .mapToObj(entity -> world.get(entity, BitmapText.class).text())
                .collect(Collectors.joining("\n"));
    }
}
