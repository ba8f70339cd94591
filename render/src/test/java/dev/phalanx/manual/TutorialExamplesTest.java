package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.input.InputFeed;
import dev.phalanx.input.InputReceiver;
import dev.phalanx.input.InputSource;
import dev.phalanx.input.Key;
import dev.phalanx.input.PadAxis;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Shape;
import dev.phalanx.scene.GameObject;
import dev.phalanx.spatial.Transform;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles the program of each step of docs/tutorial.md from the page, and checks what the step promises. With {@code
 * -Dphalanx.pictures=true} it writes the page's picture too.
 */
class TutorialExamplesTest {
    private static final float FRAME = 1 / 60f;
    private static final int FIREFLY = 0xE8FF70FF;

    @TempDir
    Path folder;

    private final List<AutoCloseable> opened = new ArrayList<>();
    private Engine engine;
    private World world;
    private InputFeed feed;

    @AfterEach
    void close() throws Exception {
        for (AutoCloseable thing : opened) {
            thing.close();
        }
    }

    private Class<?> compile(int step, String name) throws IOException, ClassNotFoundException {
        URLClassLoader loader = new TutorialProject(step).compileIn(folder);
        opened.add(loader);
        return loader.loadClass(name);
    }

    /** Does what {@code main} does, but offscreen and for one frame. */
    private void start(int step) throws IOException, ReflectiveOperationException {
        Class<?> game = compile(step, "game.Fireflies");
        EngineConfig.Builder settings =
                (EngineConfig.Builder) method(game, "settings").invoke(null);
        engine = Engine.open(settings.offscreen(true).build());
        opened.add(0, engine);
        world = engine.world();
        feed = engine.input().feed();
        Constructor<?> constructor = game.getDeclaredConstructor(Engine.class);
        constructor.setAccessible(true);
        method(game, "start").invoke(constructor.newInstance(engine));
        engine.frame(0);
    }

    private static Method method(Class<?> type, String name) throws NoSuchMethodException {
        Method method = type.getDeclaredMethod(name);
        method.setAccessible(true);
        return method;
    }

    private void play(int frames) {
        for (int i = 0; i < frames; i++) {
            world.update(FRAME);
        }
    }

    private int pixel(float x, float y) {
        engine.frame(0);
        return engine.screenshot().rgba((int) x, (int) y);
    }

    private Vector2f net() {
        return engine.scene()
                .query(Aspect.all(InputReceiver.class, Shape.class))
                .get(0)
                .position();
    }

    private List<GameObject> all(String tag) {
        return engine.scene().findAllByTag(tag);
    }

    private Stream<String> texts() {
        return engine.scene().query(Aspect.all(BitmapText.class)).stream()
                .map(text -> text.get(BitmapText.class).text());
    }

    @Test
    void thePageHasNoCodeAfterItsEightSteps() throws IOException {
        List<String> sections = TutorialProject.sections();
        assertThat(sections).hasSize(10);
        assertThat(sections.get(9)).doesNotContain("```");
        assertThat(new TutorialProject(8).game().stream().filter(line -> !line.isBlank()))
                .hasSizeLessThan(120);
    }

    @Test
    void step1ShowsARing() throws Exception {
        start(1);
        assertThat(pixel(320 + 23, 260)).isEqualTo(0x80D0FFFF);
        assertThat(pixel(10, 10)).isEqualTo(0x0E1830FF);
    }

    @Test
    void step2MovesItAsFarAsTheEdge() throws Exception {
        start(2);
        feed.press(Key.RIGHT);
        play(30);
        assertThat(net().x).isCloseTo(440, within(0.01f));
        play(90);
        assertThat(net()).isEqualTo(new Vector2f(640, 260));
    }

    @Test
    void step3HasAFireflyThatBounces() throws Exception {
        start(3);
        play(60);
        assertThat(pixel(150, 130)).isEqualTo(FIREFLY);
        play(12 * 60);
        assertThat(pixel(531, 230)).isEqualTo(FIREFLY);
    }

    @Test
    void step4FillsTheNight() throws Exception {
        start(4);
        play(20 * 60);
        assertThat(world.query(Aspect.all(Shape.class)).count()).isEqualTo(66);
        assertThat(all("wasp")).hasSize(5);
        assertThat(all("firefly").stream().map(GameObject::position))
                .hasSize(60)
                .doesNotHaveDuplicates()
                .allMatch(at -> at.x > -2 && at.x < 642 && at.y > -2 && at.y < 362);
    }

    @Test
    void step5CatchesWhatIsInTheNet() throws Exception {
        start(5);
        List<GameObject> fireflies = all("firefly");
        fireflies.get(0).setPosition(320 + 20, 260);
        fireflies.get(1).setPosition(320 + 28, 260);
        play(1);
        assertThat(all("firefly")).hasSize(59).doesNotContain(fireflies.get(0));
    }

    @Test
    void step6Counts() throws Exception {
        start(6);
        assertThat(texts()).containsExactly("Fireflies left: 60");
        all("firefly").get(0).setPosition(net());
        play(1);
        assertThat(texts()).containsExactly("Fireflies left: 59");
    }

    @Test
    void step6sCountStaysInPlaceWhenACameraMoves() throws Exception {
        start(6);
        List<Integer> before = whitePixels();
        assertThat(before).hasSizeGreaterThan(200).allMatch(at -> at / 640 < 32);

        long camera = world.spawn(Transform.at(320, 180), Camera.of(1));
        world.set(camera, Transform.at(420, 260));
        assertThat(pixel(220 + 23, 180)).as("the net's ring").isEqualTo(0x80D0FFFF);
        assertThat(whitePixels()).isEqualTo(before);
    }

    /** Only the HUD is white. A pixel is given as its index, row by row. */
    private List<Integer> whitePixels() {
        engine.frame(0);
        Pixels picture = engine.screenshot();
        return IntStream.range(0, 640 * 360)
                .filter(at -> picture.rgba(at % 640, at / 640) == 0xFFFFFFFF)
                .boxed()
                .toList();
    }

    @Test
    void step7IsLostByStandingStillAndStartsAnew() throws Exception {
        start(7);
        int entities = world.size();
        play(120 * 60);
        assertThat(texts()).containsOnlyOnce("Stung!");

        feed.tap(Key.ENTER);
        engine.frame(FRAME);
        engine.frame(FRAME);
        assertThat(texts()).containsExactly("Fireflies left: 60");
        assertThat(world.size()).isEqualTo(entities);
        assertThat(world.time().speed()).isOne();
    }

    @Test
    void step7IsWonAmongTheWasps() throws Exception {
        start(7);
        InputSource pad = feed.plug();
        for (int frame = 0; frame < 120 * 60 && world.time().speed() > 0; frame++) {
            Vector2f way = wayOfACarefulPlayer();
            feed.axis(pad, PadAxis.LEFT_X, way.x);
            feed.axis(pad, PadAxis.LEFT_Y, way.y);
            play(1);
            if (frame == 120 && Boolean.getBoolean("phalanx.pictures")) {
                engine.frame(0);
                engine.screenshot().savePng(Path.of("..", "docs", "tutorial.png"));
            }
        }
        assertThat(texts()).contains("You caught them all!", "Fireflies left: 0");

        feed.tap(Key.DOWN);
        feed.tap(Key.ENTER);
        engine.frame(FRAME);
        assertThat(engine.isCloseRequested()).isTrue();
    }

    private Vector2f wayOfACarefulPlayer() {
        Vector2f wasp = towardsNearest("wasp");
        return wasp.length() < 50
                ? wasp.normalize(-1)
                : towardsNearest("firefly").normalize();
    }

    private Vector2f towardsNearest(String tag) {
        Vector2f net = net();
        return all(tag).stream()
                .map(insect -> insect.position().sub(net))
                .min(Comparator.comparingDouble(Vector2f::length))
                .orElseThrow();
    }

    @Test
    void step8Passes() throws Exception {
        Class<?> test = compile(8, "game.FirefliesTest");
        Constructor<?> constructor = test.getDeclaredConstructor();
        constructor.setAccessible(true);
        // The reader's test has the assertions.
        method(test, "catchingAllWinsAndEnterStartsAgain").invoke(constructor.newInstance());
    }
}
