package dev.phalanx.samples.survivors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.input.InputSource;
import dev.phalanx.input.Key;
import dev.phalanx.input.PadAxis;
import dev.phalanx.input.PadButton;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.samples.survivors.Night.Stage;
import dev.phalanx.samples.survivors.Parts.Enemy;
import dev.phalanx.samples.survivors.Parts.Flare;
import dev.phalanx.samples.survivors.Parts.Hero;
import dev.phalanx.spatial.Transform;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SurvivorsTest {
    @TempDir
    Path folder;

    @Test
    void theDemoHoldsOutAgainstTwentyThousandAndStartsAgain() {
        try (Session session = new Session(20_000, folder)) {
            session.game.playDemo();
            boolean rewound = false;
            for (int frame = 0; frame < 70 * 15 && !session.game.isOver(); frame++) {
                long before = session.step();
                session.world.update(1 / 15f);
                rewound |= session.step() < before;
                assertThat(session.count(Enemy.class)).isEqualTo(20_000);
            }
            assertThat(session.game.status()).startsWith("won after 50 seconds");
            assertThat(session.text()).contains("You saw the sun rise.");
            assertThat(session.night().level()).isGreaterThan(4);
            assertThat(rewound).isTrue();

            session.frames(5 * 60);
            assertThat(session.game.status()).matches("fighting after [01] .*");
            assertThat(folder).isEmptyDirectory();
        }
    }

    @Test
    void theDemoGoesOnWhenAPlayersGamepadIsUnplugged() {
        try (Session session = new Session(400, folder)) {
            InputSource players = session.feed.plug();
            session.game.playDemo();
            session.frames(2 * 60);
            session.feed.unplug(players);
            Transform before = session.place();
            session.frames(2 * 60);
            assertThat(session.game.status()).startsWith("fighting after 3 seconds");
            assertThat(session.place()).isNotEqualTo(before);
        }
    }

    @Test
    void aPlayerWhoKeepsTappingTheFlareDoesNotSkipTheEnd() {
        try (Session session = new Session(0, folder).start()) {
            session.idleUntil(() -> session.night().isOver());
            for (int i = 0; i < 8; i++) {
                session.tap(Key.SPACE);
                session.frames(40);
            }
            assertThat(session.text()).contains("You saw the sun rise.");

            session.frames(30);
            session.tap(Key.SPACE);
            assertThat(session.game.status()).startsWith("fighting after 0 seconds");
        }
    }

    @Test
    void standingStillLosesAndARestartLeavesNothingBehind() {
        try (Session session = new Session(3000, folder)) {
            long atDusk = session.world.checksum();
            session.start().frames(10);
            int entities = session.world.size();
            session.idleUntil(session.game::isOver);
            assertThat(session.game.status()).startsWith("lost");
            assertThat(session.text()).contains("OVERRUN");

            session.feed.tap(Key.ENTER);
            session.frames(1);
            assertThat(session.world.checksum()).isEqualTo(atDusk);
            session.frames(12);
            assertThat(session.world.size()).isEqualTo(entities);
            session.hold(Key.R, 30);
            assertThat(session.step()).as("the lost night cannot be rewound to").isLessThan(4);
        }
    }

    @Test
    void withNoEnemiesDawnStillComes() {
        try (Session session = new Session(0, folder).start()) {
            session.idleUntil(session.game::isOver);
            assertThat(session.game.status()).isEqualTo("won after 50 seconds, at level 1 with 0 slain and 100 health");
            session.tap(Key.DOWN, Key.ENTER);
            assertThat(session.engine.isCloseRequested()).isTrue();
        }
    }

    @Test
    void theTitleAndThePauseHoldTimeStill() {
        try (Session session = new Session(100, folder)) {
            session.tap(Key.ESCAPE, Key.R, Key.W);
            assertThat(session.text()).contains("SURVIVORS", "against 100 enemies", "rewind R pad X");
            assertThat(session.step()).isZero();

            session.start().tap(Key.ESCAPE);
            long paused = session.world.checksum();
            session.hold(Key.R, 20);
            assertThat(session.text()).contains("PAUSED");
            assertThat(session.world.checksum()).isEqualTo(paused);
            session.tap(Key.ESCAPE);
            assertThat(session.world.checksum()).isNotEqualTo(paused);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {15, 60, 240})
    void theHeroWalksAsFarAtAnyFrameRateAndTheCameraTrailsSmoothly(int rate) {
        try (Session session = new Session(0, folder).start()) {
            long camera = session.world.query(Aspect.all(Camera.class)).first();
            session.feed.press(Key.D);
            for (int frame = 0; frame < rate; frame++) {
                session.world.update(1f / rate);
            }
            assertThat(session.place().x()).isCloseTo(56, within(1f));
            assertThat(session.world.get(camera, Transform.class).x()).isBetween(40f, 50f);

            session.engine.frame(1f / rate);
            for (int frame = 0; frame < 4; frame++) {
                float before = session.engine.renderer().drawnTransform(camera).x();
                session.engine.frame(1f / rate);
                assertThat(session.engine.renderer().drawnTransform(camera).x() - before)
                        .isCloseTo(56f / rate, within(3f / rate));
            }
        }
    }

    @Test
    void aGamepadStartsWalksFlaresAndPauses() {
        try (Session session = new Session(0, folder)) {
            session.feed.plug();
            session.tap(PadButton.A);
            assertThat(session.count(Flare.class)).isZero();
            session.feed.axis(PadAxis.LEFT_X, -1);
            session.feed.axis(PadAxis.LEFT_Y, -1);
            session.frames(60);
            assertThat(session.place().x())
                    .isCloseTo(-39.6f, within(1f))
                    .isEqualTo(session.place().y());

            session.tap(PadButton.A, PadButton.A);
            assertThat(session.count(Flare.class))
                    .as("the second press is too early")
                    .isEqualTo(1);
            session.tap(PadButton.START);
            assertThat(session.text()).contains("PAUSED");
        }
    }

    @Test
    void gemsOpenTheUpgradeMenuWhichIgnoresAPressMeantForTheFight() {
        try (Session session = new Session(200, folder).start()) {
            session.idleUntil(() -> session.night().stage() == Stage.CHOICE);
            List<Upgrade> offer = session.night().offer();
            Hero hero = session.world.get(session.hero(), Hero.class);
            session.tap(Key.SPACE);
            session.frames(30);
            assertThat(offer).hasSize(3).doesNotHaveDuplicates();
            assertThat(session.text()).contains("LEVEL 2", "2 " + offer.get(1).title, "SLAIN " + hero.kills());
            assertThat(session.world.get(session.hero(), Hero.class)).isEqualTo(hero);

            // The key that leads through the menu stays down, and then moves the hero.
            session.feed.press(Key.DOWN);
            session.frames(2);
            session.tap(Key.ENTER);
            session.frames(10);
            assertThat(session.night().taken()).containsExactly(offer.get(1));
            assertThat(session.text()).contains("LV 2").doesNotContain("LEVEL 2");
            assertThat(session.place().y()).isPositive();
        }
    }

    @Test
    void eachDeathThrowsLocalSparksButARestoreThrowsNone() {
        try (Session session = new Session(2000, folder).start()) {
            session.idleUntil(() -> session.count(Effects.Spark.class) > 0);
            long[] sparks = session.world.query(Aspect.all(Effects.Spark.class)).toArray();
            assertThat(Arrays.stream(sparks))
                    .hasSize(2 * session.world.get(session.hero(), Hero.class).kills())
                    .allMatch(Entity::isLocal);
            session.frames(120);
            assertThat(Arrays.stream(sparks)).noneMatch(session.world::isAlive);

            session.hold(Key.R, 30);
            assertThat(session.count(Effects.Spark.class)).isZero();
        }
    }

    @Test
    void theHordeIsAnimatedAndDrawnInOneCallAndFadesInARewind() {
        try (Session session = new Session(2000, folder).start()) {
            session.frames(40);
            assertThat(Arrays.stream(
                                    session.world.query(Aspect.all(Enemy.class)).toArray())
                            .map(enemy -> session.world.get(enemy, Sprite.class).frame())
                            .distinct())
                    .containsExactlyInAnyOrder(0L, 1L);

            Pixels picture = session.picture();
            assertThat(session.engine.renderer().stats().drawCalls()).isEqualTo(1);
            assertThat(picture.rgba(60, 13)).as("the life bar").isEqualTo(0xF0485CFF);
            assertThat(picture.rgba(318, 177)).as("the hero's hat").isIn(0xFFE070FF, 0x4C8CFFFF);
            assertThat(countOf(picture, 0x7048A0FF)).as("bats").isGreaterThan(2000);

            session.feed.press(Key.R);
            assertThat(countOf(session.picture(), 0x7048A0FF)).isZero();
            assertThat(session.text()).contains("REWIND");
            session.feed.release(Key.R);
            assertThat(countOf(session.picture(), 0x7048A0FF)).isGreaterThan(2000);
        }
    }

    @Test
    void aSteadyFrameOfPlayMakesNextToNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (Session session = new Session(5000, folder).start()) {
            session.frames(7 * 60);
            long[] bytes = new long[240];
            for (int i = 0; i < bytes.length; i++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                session.frames(1);
                bytes[i] = threads.getCurrentThreadAllocatedBytes() - before;
            }
            Arrays.sort(bytes);
            assertThat(session.game.status()).startsWith("fighting after 11 seconds");
            assertThat(bytes[bytes.length / 2]).isLessThan(1024);
            // A snapshot of this horde that did not reuse an old one's memory would take nearly a megabyte.
            assertThat(bytes[bytes.length - 4]).isLessThan(100_000);
        }
    }

    private static int countOf(Pixels picture, int color) {
        int count = 0;
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                count += picture.rgba(x, y) == color ? 1 : 0;
            }
        }
        return count;
    }
}
