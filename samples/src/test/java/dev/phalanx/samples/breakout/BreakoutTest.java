package dev.phalanx.samples.breakout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Phase;
import dev.phalanx.engine.Engine;
import dev.phalanx.input.InputFeed;
import dev.phalanx.input.InputSource;
import dev.phalanx.input.Key;
import dev.phalanx.input.MouseButton;
import dev.phalanx.input.PadAxis;
import dev.phalanx.input.PadButton;
import dev.phalanx.input.VirtualGamepad;
import dev.phalanx.input.VirtualGamepad.Role;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Bounds;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.samples.breakout.News.Caught;
import dev.phalanx.samples.breakout.News.Returned;
import dev.phalanx.samples.breakout.News.Smashed;
import dev.phalanx.scene.FuncBehaviour;
import dev.phalanx.scene.GameObject;
import dev.phalanx.scene.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.joml.Vector2f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BreakoutTest {
    private static final float FRAME = 1 / 60f;

    private final List<Object> heard = new ArrayList<>();
    private Engine engine;
    private Breakout game;
    private Scene scene;
    private InputFeed feed;

    @AfterEach
    void close() {
        engine.close();
    }

    private void open(int bricks, long seed) {
        engine = Engine.open(Breakout.settings()
                .resolution(0.5f)
                .offscreen(true)
                .world(world -> world.seed(seed))
                .build());
        game = new Breakout(engine, bricks);
        scene = engine.scene();
        feed = engine.input().feed();
        engine.frame(FRAME);
    }

    /** Leaves the title by the on-screen A, and waits for the ball. */
    private void start(int bricks, long seed) {
        open(bricks, seed);
        tap(Role.A);
        awaitBall();
    }

    private void awaitBall() {
        engine.frame(FRAME);
        scene.addGlobalBehaviour(new FuncBehaviour("listener")
                .doOnMessage(Smashed.class, (self, news) -> heard.add(news.payload()))
                .doOnMessage(Caught.class, (self, news) -> heard.add(news.payload()))
                .doOnMessage(Returned.class, (self, news) -> heard.add(news.payload())));
        play(1.2f);
    }

    private void play(float seconds) {
        for (int i = 0; i < seconds / FRAME; i++) {
            engine.world().update(FRAME);
        }
    }

    /** Draws only what a scene switch needs. */
    private void playUntil(BooleanSupplier done, float mostSeconds, float delta) {
        for (int i = 0; i < mostSeconds / delta && !done.getAsBoolean(); i++) {
            boolean choosing =
                    game.state() != Breakout.State.PLAYING && engine.input().held(Key.SPACE);
            engine.world().update(delta);
            if (choosing) {
                engine.frame(0);
            }
        }
        assertThat(done.getAsBoolean())
                .as("done in time, but is %s", game.status())
                .isTrue();
    }

    private void pointAt(float x, float y) {
        Vector2f at = engine.renderer().virtualToWindow(new Vector2f(x, y));
        feed.moveTo(at.x, at.y);
    }

    private void press(Role role) {
        pointAt(game.pad.button(role).centerX(), game.pad.button(role).centerY());
        feed.press(MouseButton.LEFT);
    }

    private void tap(Role role) {
        press(role);
        feed.release(MouseButton.LEFT);
        engine.world().update(FRAME);
    }

    private List<GameObject> texts(String text) {
        return scene.query(Aspect.all(BitmapText.class)).stream()
                .filter(object -> object.get(BitmapText.class).text().equals(text))
                .toList();
    }

    private void click(String button) {
        Bounds box = Objects.requireNonNull(
                engine.renderer().bounds(texts(button).get(0).id()));
        pointAt(box.minX() + 1, box.minY() + 1);
        feed.tap(MouseButton.LEFT);
        engine.frame(FRAME);
    }

    private List<GameObject> balls() {
        return scene.findAllByTag(Ball.TAG);
    }

    private List<GameObject> bricks() {
        return Wall.of(scene).standing();
    }

    private GameObject ball() {
        return balls().get(0);
    }

    private void throwBall(float x, float y) {
        ball().setPosition(x, y);
        ball().behaviour(Ball.class).fly(0);
    }

    private void catchCapsule(Power power) {
        power.drop(scene, new Vector2f(Paddle.of(scene).x(), 300));
        playUntil(() -> heard.contains(new Caught(power)), 1, FRAME);
    }

    /** Makes the lowest row's seventh brick of one kind and all others plain, and gives it. */
    private GameObject onlySpecialBrick(Brick kind) {
        bricks().forEach(brick -> brick.setAttribute(Brick.KIND, Brick.PLAIN));
        GameObject brick = bricks().get(78);
        brick.setAttribute(Brick.KIND, kind);
        return brick;
    }

    private void hit(GameObject brick) {
        heard.clear();
        throwBall(brick.position().x, brick.position().y + 14);
        playUntil(() -> !heard.isEmpty(), 0.1f, FRAME);
    }

    private void loseAllBalls() {
        press(Role.LEFT);
        play(1);
        feed.release(MouseButton.LEFT);
        for (int i = 0; i < 120 * 60 && !game.isOver(); i++) {
            tap(Role.A);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 15", "2, 60", "3, 240"})
    void theDemoWinsWithTheMouseAloneAndRestarts(long seed, int rate) {
        open(Wall.USUAL_BRICKS, seed);
        engine.world().addExclusiveSystem(Phase.INPUT, new Demo(engine, game));
        playUntil(() -> !balls().isEmpty() && ball().position().y < Ball.REST, 2, 1f / rate);
        playUntil(game::isOver, 60, 1f / rate);
        assertThat(game.status()).startsWith("won");
        assertThat(bricks()).isEmpty();
        assertThat(balls()).isEmpty();

        playUntil(() -> game.state() == Breakout.State.PLAYING, 5, 1f / rate);
        assertThat(bricks()).hasSize(Wall.USUAL_BRICKS);
    }

    @Test
    void threeMissesLoseAndARestartLeavesNothingBehind() {
        start(Wall.USUAL_BRICKS, 1);
        int entities = engine.world().size();
        int globals = scene.stage().behaviours().size();
        loseAllBalls();
        engine.frame(FRAME);
        assertThat(game.status()).startsWith("lost").endsWith("0 of 3 balls");
        assertThat(texts("GAME OVER")).hasSize(1);

        click("Play again");
        awaitBall();
        assertThat(game.status()).isEqualTo("playing with 0 points and 3 of 3 balls");
        assertThat(engine.world().size()).isEqualTo(entities);
        assertThat(scene.stage().behaviours()).hasSize(globals);
        assertThat(Paddle.of(scene).x()).isEqualTo(Court.MIDDLE);
    }

    @Test
    void theMousePausesResumesAndQuitsInAWindowOfAnyShape() {
        start(Wall.USUAL_BRICKS, 1);
        engine.resize(300, 400);
        engine.frame(FRAME);
        tap(Role.A);
        play(0.2f);
        tap(Role.B);
        Vector2f stopped = ball().position();
        play(1);
        assertThat(ball().position()).isEqualTo(stopped);

        tap(Role.A);
        play(0.1f);
        assertThat(ball().position().y).isLessThan(stopped.y);
        assertThat(texts("PAUSED")).isEmpty();

        tap(Role.B);
        engine.frame(FRAME);
        assertThat(engine.isCloseRequested()).isFalse();
        click("Quit");
        assertThat(engine.isCloseRequested()).isTrue();
    }

    @Test
    void keysAndAGamepadMoveThePaddleAsFarAsTheSidesAndServe() {
        start(Wall.USUAL_BRICKS, 1);
        feed.press(Key.LEFT);
        play(1);
        feed.release(Key.LEFT);
        assertThat(ball().position()).isEqualTo(new Vector2f(Court.LEFT + Paddle.WIDTH / 2, Ball.REST));

        InputSource gamepad = feed.plug();
        feed.axis(gamepad, PadAxis.LEFT_X, 1);
        play(1.5f);
        assertThat(ball().position()).isEqualTo(new Vector2f(Court.RIGHT - Paddle.WIDTH / 2, Ball.REST));
        feed.tap(gamepad, PadButton.A);
        play(0.2f);
        assertThat(ball().position().y).isLessThan(Ball.REST - 20);
    }

    @ParameterizedTest
    @CsvSource({"84, 1, 15", "84, 2, 3.4", "84, 3, 144", "3000, 4, 15"})
    void aBallIsNeverInABrickOrOutsideAndNeverFliesFlat(int count, long seed, float rate) {
        start(count, seed);
        engine.world().addExclusiveSystem(Phase.INPUT, new Demo(engine, game));
        List<Vector2f> seen = new ArrayList<>();
        engine.world().addExclusiveSystem(Phase.FIXED, delta -> balls().forEach(ball -> seen.add(check(ball))));
        playUntil(() -> seen.size() > 1000 || game.isOver(), 60, 1 / rate);
        assertThat(heard).filteredOn(Smashed.class::isInstance).hasSizeGreaterThan(3);
    }

    private Vector2f check(GameObject ball) {
        Vector2f at = ball.position();
        Vector2f velocity = ball.behaviour(Ball.class).velocity();
        assertThat(at.x).isBetween(Court.LEFT + Ball.RADIUS, Court.RIGHT - Ball.RADIUS);
        assertThat(at.y).isGreaterThanOrEqualTo(Court.TOP + Ball.RADIUS);
        assertThat(Math.abs(velocity.y)).isGreaterThanOrEqualTo(0.49f * velocity.length());
        assertThat(Math.abs(velocity.x)).isGreaterThanOrEqualTo(0.11f * velocity.length());
        assertThat(bricks().stream().filter(brick -> overlaps(brick, at))).isEmpty();
        return at;
    }

    private static boolean overlaps(GameObject brick, Vector2f ball) {
        Vector2f gap = brick.position().sub(ball).absolute();
        Sprite size = brick.get(Sprite.class);
        return gap.x < size.width() / 2 + Ball.RADIUS - 0.01f && gap.y < size.height() / 2 + Ball.RADIUS - 0.01f;
    }

    @Test
    void theLongestFrameCarriesABallThroughNeitherOneRowNorThePaddle() {
        start(12, 1);
        bricks().forEach(brick -> brick.setAttribute(Brick.KIND, Brick.PLAIN));
        throwBall(Court.MIDDLE - 46, 80);
        engine.world().update(0.3f);
        assertThat(bricks()).hasSize(11);
        assertThat(ball().position().y).isGreaterThan(80);

        playUntil(() -> heard.contains(new Returned()), 2, 0.3f);
        assertThat(ball().position().y).isLessThanOrEqualTo(Ball.REST);
    }

    @Test
    void armourTakesTwoHitsAndHitsInARowMultiplyTheScore() {
        start(Wall.USUAL_BRICKS, 1);
        GameObject armoured = onlySpecialBrick(Brick.ARMOURED);
        hit(armoured);
        assertThat(armoured.attribute(Brick.KIND)).isEqualTo(Brick.CRACKED);
        assertThat(game.status()).contains(" 0 points");

        hit(armoured);
        hit(bricks().get(75));
        assertThat(game.status()).contains(" 30 points");
        assertThat(texts("30")).hasSize(1);
        assertThat(texts("x3")).hasSize(1);
        play(0.7f);
        assertThat(armoured.isAlive()).isFalse();
    }

    @Test
    void aBombTakesItsNeighbours() {
        start(Wall.USUAL_BRICKS, 1);
        hit(onlySpecialBrick(Brick.BOMB));
        play(0.3f);
        assertThat(bricks()).hasSize(Wall.USUAL_BRICKS - 6);
    }

    @Test
    void aGiftDropsACapsuleThatThePaddleCanMiss() {
        start(Wall.USUAL_BRICKS, 1);
        hit(onlySpecialBrick(Brick.GIFT));
        GameObject capsule = scene.findAllByTag(Power.TAG).get(0);
        Ball.build(scene);
        feed.press(Key.LEFT);
        playUntil(() -> !capsule.isAlive(), 3, FRAME);
        assertThat(heard).noneMatch(Caught.class::isInstance);
    }

    @Test
    void capsulesWidenForAWhileAndSplit() {
        start(Wall.USUAL_BRICKS, 1);
        catchCapsule(Power.WIDE);
        play(Power.WIDE.seconds - 1);
        heard.clear();
        catchCapsule(Power.WIDE);
        play(Power.WIDE.seconds - 1);
        assertThat(2 * Paddle.of(scene).halfWidth()).isEqualTo(Paddle.WIDE);
        play(3);
        assertThat(2 * Paddle.of(scene).halfWidth()).isEqualTo(Paddle.WIDTH);

        catchCapsule(Power.SPLIT);
        assertThat(balls()).hasSize(3);
    }

    @Test
    void theTrailFollowsTheBallWithTheSameDotsAndFadesOut() {
        start(Wall.USUAL_BRICKS, 1);
        throwBall(Court.LEFT + 20, Ball.REST);
        play(0.4f);
        List<GameObject> dots = trail();
        assertThat(dots).hasSizeBetween(18, 21);

        play(0.35f);
        assertThat(trail()).containsExactlyInAnyOrderElementsOf(dots);
        GameObject newest = Collections.max(dots, Comparator.comparingDouble(BreakoutTest::scaleOf));
        assertThat(newest.position().distance(ball().position())).isLessThan(5);

        ball().destroy();
        play(0.35f);
        assertThat(dots).extracting(BreakoutTest::scaleOf).containsOnly(0f);
    }

    private List<GameObject> trail() {
        return scene.query(Aspect.all(Sprite.class)).stream()
                .filter(object -> object.get(Sprite.class).equals(Trail.COOL))
                .toList();
    }

    private static float scaleOf(GameObject object) {
        return object.transform().scaleX();
    }

    @Test
    void fireBurnsThroughTheWall() {
        start(Wall.USUAL_BRICKS, 1);
        GameObject armoured = onlySpecialBrick(Brick.ARMOURED);
        catchCapsule(Power.FIRE);
        hit(armoured);
        playUntil(() -> ball().position().y < Wall.TOP, 0.6f, FRAME);
        assertThat(bricks()).doesNotContain(armoured);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 13, 85, 20_000})
    void anyNumberOfBricksFitsTheCourt(int count) {
        start(count, 1);
        assertThat(bricks().stream().map(GameObject::worldPosition))
                .hasSize(count)
                .allMatch(at -> at.x > Court.LEFT && at.x < Court.RIGHT && at.y > Wall.TOP && at.y < 160);
    }

    @Test
    void noBricksAreAWinAtOnce() {
        start(0, 1);
        playUntil(game::isOver, 2, FRAME);
        assertThat(game.status()).isEqualTo("won with 3000 points and 3 of 3 balls");
    }

    @Test
    void theBallTheBricksAndTheHeldButtonAreDrawn() {
        start(Wall.USUAL_BRICKS, 1);
        GameObject gift = bricks().stream()
                .filter(brick -> brick.attribute(Brick.KIND) == Brick.GIFT)
                .findFirst()
                .orElseThrow();
        VirtualGamepad.Button left = game.pad.button(Role.LEFT);
        assertThat(pixel(ball().position().x, Ball.REST)).isEqualTo(Art.WHITE);
        assertThat(pixel(gift.position().x - 8, gift.position().y - 1)).isEqualTo(Art.GOLD);
        assertThat(pixel(left.x() + 6, left.centerY()) >>> 24).isLessThan(0x40);

        press(Role.LEFT);
        assertThat(pixel(left.x() + 6, left.centerY()) >>> 24).isGreaterThan(0xC0);
    }

    private int pixel(float x, float y) {
        engine.frame(FRAME);
        return engine.screenshot().rgba((int) (x / 2), (int) (y / 2));
    }
}
