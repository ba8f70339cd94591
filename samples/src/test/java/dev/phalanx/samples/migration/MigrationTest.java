package dev.phalanx.samples.migration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.artemis.Component;
import com.artemis.utils.IntBag;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.engine.Engine;
import dev.phalanx.input.InputFeed;
import dev.phalanx.input.InputSource;
import dev.phalanx.input.Key;
import dev.phalanx.input.PadAxis;
import dev.phalanx.input.PadButton;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.samples.migration.moved.Movement.Velocity;
import dev.phalanx.samples.migration.old.Components.Bullet;
import dev.phalanx.samples.migration.old.Components.Dust;
import dev.phalanx.samples.migration.old.Components.Position;
import dev.phalanx.samples.migration.old.Components.Rock;
import dev.phalanx.samples.migration.old.Components.Ship;
import dev.phalanx.samples.migration.old.Session;
import dev.phalanx.samples.migration.old.Session.State;
import dev.phalanx.spatial.Transform;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MigrationTest {
    private static final int DUST = 20;

    private final Engine engine = Engine.open(Migration.settings()
            .resolution(1)
            .offscreen(true)
            .world(world -> world.seed(1))
            .build());
    private final Migration game = new Migration(engine, DUST);
    private final Session session = game.session;
    private final InputFeed feed = engine.input().feed();
    private float frame = 1 / 60f;

    @AfterEach
    void close() {
        engine.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {15, 60, 240})
    void theDemoWinsAndStartsAgain(int framesASecond) {
        frame = 1f / framesASecond;
        Demo.play(engine, game);
        playUntil(1.2f, () -> session.state == State.PLAYING);
        playUntil(70, game::isOver);
        play(2);

        assertThat(game.status()).startsWith("won with");
        assertThat(session.score).as("nine large rocks and all their pieces").isEqualTo(9 * (20 + 2 * 50 + 4 * 100));
        assertThat(texts()).contains("ALL CLEAR", "4680 points in " + (int) session.seconds + " seconds");
        playUntil(3, () -> session.state == State.PLAYING);
    }

    @Test
    void theDemoPlaysWhenEveryGamepadSlotIsTaken() {
        assertThat(Stream.generate(feed::plug).takeWhile(Objects::nonNull)).isNotEmpty();
        Demo.play(engine, game);
        playUntil(10, () -> session.score > 0);
    }

    @Test
    void aRecklessPilotLosesAndARestartLeavesNothingBehind() {
        start();
        int entities = engine.world().size();
        feed.press(Key.UP);
        for (int turns = 0; turns < 200 && !game.isOver(); turns++) {
            feed.press(Key.LEFT);
            play(0.1f);
            feed.release(Key.LEFT);
            play(1);
        }
        feed.release(Key.UP);
        assertThat(game.status()).startsWith("lost in wave 1");
        assertThat(texts()).contains("WRECKED");
        assertThat(all(Ship.class).size()).isZero();

        start();

        assertThat(game.status()).isEqualTo("in wave 1 with 0 points");
        assertThat(session.ships).isEqualTo(3);
        assertThat(session.seconds).isLessThan(0.2f);
        assertThat(all(Rock.class).size()).isEqualTo(2);
        assertThat(all(Dust.class).size()).isEqualTo(DUST);
        assertThat(engine.world().query(Aspect.all(Velocity.class)).count()).isEqualTo(DUST + 3);
        assertThat(engine.world().size()).isEqualTo(entities);
    }

    @Test
    void theKeyboardFliesTheShip() {
        start();
        assertThat(all(Bullet.class).size()).isZero();
        feed.press(Key.RIGHT);
        play(1 / 3f);
        feed.release(Key.RIGHT);
        feed.press(Key.UP);
        feed.press(Key.SPACE);
        play(0.5f);

        assertThat(ship().rotation()).isCloseTo(1.5f - (float) Math.PI / 2, within(0.01f));
        assertThat(ship().x()).isBetween(340f, 360f);
        assertThat(all(Bullet.class).size()).isEqualTo(3);
    }

    @Test
    void aGamepadStartsAndFliesToo() {
        InputSource pad = feed.plug();
        play(0.1f);
        feed.tap(pad, PadButton.A);
        play(0.1f);
        feed.axis(pad, PadAxis.LEFT_X, -1);
        play(1 / 3f);
        feed.axis(pad, PadAxis.LEFT_X, 0);
        feed.axis(pad, PadAxis.RIGHT_TRIGGER, 1);
        feed.tap(pad, PadButton.A);
        play(0.5f);

        assertThat(ship().x()).isBetween(280f, 300f);
        assertThat(all(Bullet.class).size()).isOne();
    }

    @Test
    void escapeQuitsAsTheTitleSays() {
        play(0.1f);
        assertThat(texts()).anyMatch(text -> text.contains("Escape or the Back button: quit"));
        assertThat(engine.isCloseRequested()).isFalse();
        feed.tap(Key.ESCAPE);
        play(0.1f);

        assertThat(engine.isCloseRequested()).isTrue();
    }

    @Test
    void theShipIsDrawnWhereArtemisHasIt() {
        int cockpit = 0x48D8F0FF;
        start();
        engine.frame(frame);
        assertThat(engine.screenshot().rgba(320, 180)).isEqualTo(cockpit);

        // The moved system's last write crosses first, or it would count as later than this edit.
        game.bridge.update(0);
        game.artemis.getMapper(Position.class).get(all(Ship.class).get(0)).set(150, 60, 0);
        play(0.1f);
        engine.frame(frame);

        assertThat(engine.screenshot().rgba(150, 60)).isEqualTo(cockpit);
        assertThat(engine.screenshot().rgba(320, 180)).isNotEqualTo(cockpit);
    }

    private void start() {
        play(0.1f);
        feed.tap(Key.ENTER);
        play(0.1f);
        assertThat(texts()).contains("SCORE 0", "WAVE 1/3").doesNotContain("Quit");
    }

    private void play(float seconds) {
        for (int left = Math.round(seconds / frame); left > 0; left--) {
            engine.world().update(frame);
        }
    }

    private void playUntil(float seconds, BooleanSupplier done) {
        for (int left = Math.round(seconds / frame); left > 0 && !done.getAsBoolean(); left--) {
            engine.world().update(frame);
        }
        assertThat(done.getAsBoolean()).as(game.status()).isTrue();
    }

    private Transform ship() {
        return engine.world().get(game.bridge.entityOf(all(Ship.class).get(0)), Transform.class);
    }

    private IntBag all(Class<? extends Component> type) {
        return game.artemis
                .getAspectSubscriptionManager()
                .get(com.artemis.Aspect.all(List.of(type)))
                .getEntities();
    }

    private List<String> texts() {
        return Arrays.stream(engine.world().query(Aspect.all(BitmapText.class)).toArray())
                .mapToObj(entity -> engine.world().get(entity, BitmapText.class).text())
                .toList();
    }
}
