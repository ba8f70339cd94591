package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.World;
import dev.phalanx.input.Bindings;
import dev.phalanx.input.Control;
import dev.phalanx.input.InputReceiver;
import dev.phalanx.input.InputSource;
import dev.phalanx.input.Key;
import dev.phalanx.input.MouseButton;
import dev.phalanx.input.PadAxis;
import dev.phalanx.input.PadButton;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Hidden;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.render.view.TextAlign;
import dev.phalanx.scene.Scene;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import dev.phalanx.widget.Root;
import dev.phalanx.widget.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ElementTest extends PixelTest {
    private static final Theme PLAIN = Theme.DEFAULT.withFace(BLUE).withAccent(RED);

    private final List<String> chosen = new ArrayList<>();

    @Test
    void aBarFillsFromTheLeftAndClamps() {
        Root<Element<?>> root = mount(Bar.of(0));
        float[] shares = {0.25f, -1, 7, Float.NaN};
        int[] lengths = {10, 0, 40, 0};
        for (int i = 0; i < shares.length; i++) {
            int end = 12 + lengths[i];
            root.setProps(Bar.of(shares[i]).withSize(40, 4).withTheme(PLAIN).at(32, 32));
            draw();
            assertPicture((x, y) -> !inBox(x, y, 12, 30, 51, 33) ? BLACK : x < end ? RED : BLUE);
        }
    }

    @Test
    void aLabelDrawsAsItsTextDoes() {
        long text = world.spawn(
                Transform.at(3, 5),
                new Anchor(0, 0),
                BitmapText.of("Hi\nthere").withColor(GREEN).withAlign(TextAlign.LEFT));
        Pixels expected = draw();
        world.destroy(text);
        mount(Box.column(Label.of("Hi\nthere").withColor(GREEN).withAlign(TextAlign.LEFT))
                .withPadding(2)
                .withSize(50, 0)
                .withAnchor(0, 0)
                .at(1, 3));
        assertPicture(expected::rgba);
    }

    @Test
    void aBoxHandsItsThemesTextColorToLabelsWithoutTheirOwn() {
        Root<Element<?>> root =
                mount(menu(Label.of("Hi").withColor(GREEN), Label.of("you").withColor(RED)));
        Pixels expected = draw();
        root.setProps(menu(Label.of("Hi"), Label.of("you").withColor(RED)).withTheme(PLAIN.withTextColor(GREEN)));
        assertPicture(expected::rgba);
        assertThat(IntStream.range(0, 64 * 64).map(i -> expected.rgba(i % 64, i / 64)))
                .contains(GREEN, RED);
    }

    @Test
    void randomBoxesMatchAPlainPainterUnderEveryOrderAndAHalfTurn() {
        Random random = new Random(7);
        for (SortOrder order : List.of(SortOrder.BOTTOM_RIGHT, SortOrder.TOP_LEFT)) {
            open(config -> config.sortOrder(order));
            long pivot = world.spawn();
            Root<Element<?>> root = mount(Box.row());
            world.setParent(root.entity(), pivot);
            for (int round = 0; round < 20; round++) {
                int[][] expected = new int[64][64];
                int padding = random.nextInt(4);
                int gap = random.nextInt(4);
                List<Element<?>> items = new ArrayList<>();
                int top = padding;
                int width = 0;
                List<int[]> stripes = new ArrayList<>();
                for (int i = random.nextInt(5); i >= 0; i--) {
                    int[] stripe = {top, 1 + random.nextInt(8), random.nextInt() | 0xFF};
                    int own = 1 + random.nextInt(50);
                    items.add(
                            random.nextBoolean()
                                    ? Bar.of(1).withColor(stripe[2]).withSize(own, stripe[1])
                                    : Box.row().withBackground(stripe[2]).withSize(own, stripe[1]));
                    stripes.add(stripe);
                    width = Math.max(width, own);
                    top += stripe[1] + gap;
                }
                fill(expected, 0, 0, width + 2 * padding, top - gap + padding, GREEN);
                for (int[] stripe : stripes) {
                    fill(expected, padding, stripe[0], width, stripe[1], stripe[2]);
                }
                boolean turned = random.nextBoolean();
                world.set(pivot, turned ? Transform.at(64, 64).withRotation((float) Math.PI) : Transform.IDENTITY);
                root.setProps(Box.column(items)
                        .withGap(gap)
                        .withPadding(padding)
                        .withBackground(GREEN)
                        .withAnchor(0, 0));
                draw();
                assertPicture((x, y) -> (turned ? expected[63 - y][63 - x] : expected[y][x]) | 0xFF);
            }
        }
    }

    @Test
    void inAnUnsortedLayerBoxesLookAsInASortedOneWhateverCameAndWent() {
        List<Pixels> sorted = randomMenus(SortOrder.BOTTOM_LEFT);
        List<Pixels> unsorted = randomMenus(SortOrder.UNSORTED);
        for (int round = 0; round < sorted.size(); round++) {
            int worst = 0;
            for (int i = 0; i < 4 * 64 * 64; i++) {
                int expected = sorted.get(round).rgba(i / 4 % 64, i / 256) >>> 8 * (i % 4) & 0xFF;
                int actual = unsorted.get(round).rgba(i / 4 % 64, i / 256) >>> 8 * (i % 4) & 0xFF;
                worst = Math.max(worst, Math.abs(expected - actual));
            }
            assertThat(worst).as("round %d; each blend rounds", round).isLessThanOrEqualTo(3);
        }
    }

    @Test
    void inAnUnsortedLayerALateBackgroundTakesNoClick() {
        open(config -> config.sortOrder(SortOrder.UNSORTED));
        mount(menu(button("a"))).setProps(menu(button("a")).withBackground(GREEN));
        draw();
        assertPixel(1, 1, RED);
        drag(1, 1, 1, 1);
        assertThat(chosen).containsExactly("a");
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "UNSORTED")
    void aDialogCoversTheMenuAtItsPositionUntilThatIsShownAgain(SortOrder order) {
        open(config -> config.sortOrder(order));
        Root<Element<?>> menu = mount(menu(Box.row(Box.row(button("old")))));
        Pixels alone = draw();
        for (int round = 0; round < 20; round++) {
            Root<Element<?>> dialog = mount(menu().withSize(64, 64).withBackground(GREEN));
            assertPicture((x, y) -> GREEN);
            drag(1, 1, 1, 1);
            if (round < 19) {
                dialog.unmount();
            }
        }
        assertThat(chosen).isEmpty();
        for (boolean active : new boolean[] {false, true}) {
            menu.setActive(active);
            draw();
        }
        assertPicture((x, y) -> alone.rgba(x, y) == BLACK ? GREEN : alone.rgba(x, y));
    }

    @Test
    void keysMoveTheFocusPastDisabledButtonsAndAround() {
        mount(menu(button("a"), button("b").withEnabled(false), button("c")));
        assertPixel(1, 1, RED);
        assertPixel(1, 41, BLUE);
        tap(Key.DOWN);
        assertPixel(1, 1, BLUE);
        assertPixel(1, 41, RED);
        tap(Key.ENTER, Key.RIGHT, Key.SPACE, Key.DOWN, Key.ENTER, Key.UP, Key.ENTER);
        assertThat(chosen).containsExactly("c", "c", "a", "c");
    }

    @Test
    void aGamepadWalksAGridWhileTheGameIsPaused() {
        InputSource pad = engine.input().feed().plug();
        world.time().setSpeed(0);
        mount(menu(Box.row(button("a"), button("b")), Box.row(button("c"), button("d"))));
        tap(PadButton.DPAD_RIGHT, PadButton.A);
        engine.input().feed().axis(pad, PadAxis.LEFT_Y, 1);
        draw();
        tap(PadButton.A, PadButton.DPAD_LEFT, PadButton.A);
        assertThat(chosen).containsExactly("b", "d", "c");
    }

    @Test
    void theNewestBoxTakesTheKeysUntilItGoesOrHides() {
        long hero = world.spawn(InputReceiver.of(Bindings.named("hero").button("jump", Key.SPACE)));
        mount(menu(button("hud")).pointerOnly());
        assertPixel(1, 1, BLUE);
        tap(Key.SPACE);
        assertThat(engine.input().justPressed(hero, "jump")).isTrue();
        mount(menu(button("old")));
        Root<Element<?>> dialog = mount(menu(button("new")));
        tap(Key.SPACE);
        assertThat(engine.input().justPressed(hero, "jump")).isFalse();
        world.set(dialog.entity(), new Hidden());
        draw();
        tap(Key.SPACE);
        world.remove(dialog.entity(), Hidden.class);
        draw();
        tap(Key.SPACE);
        dialog.unmount();
        draw();
        tap(Key.SPACE);
        assertThat(chosen).containsExactly("new", "old", "new", "old");
    }

    @Test
    void theFocusStaysOnAButtonWhenTheListShrinks() {
        Root<Element<?>> root = mount(menu(button("a"), button("b"), button("c")));
        tap(Key.UP);
        root.setProps(menu(button("a"), button("b")));
        draw();
        tap(Key.ENTER);
        root.setProps(menu(Label.of("none")));
        draw();
        tap(Key.ENTER);
        assertThat(chosen).containsExactly("b");
    }

    @Test
    void aClickCountsIfItEndsOnTheButtonThatItBeganOn() {
        world.spawn(Transform.at(32, 32), Camera.of(1));
        mount(menu(button("a"), button("b"), button("c").withEnabled(false)));
        drag(1, 21, 8, 27);
        assertPixel(1, 21, RED);
        drag(1, 21, 1, 1);
        drag(1, 41, 1, 41);
        drag(50, 50, 1, 1);
        assertThat(chosen).containsExactly("b");
        engine.input().feed().tap(MouseButton.RIGHT);
        engine.input().feed().press(MouseButton.LEFT);
        draw();
        assertPixel(1, 1, 0x9E0000FF);
        engine.input().feed().focus(false);
        draw();
        assertThat(chosen).containsExactly("b");
    }

    @Test
    void aPointerAtRestLeavesTheFocusAlone() {
        Root<Element<?>> title = mount(menu(button("play"), button("quit")));
        engine.input().feed().moveTo(1, 21);
        draw();
        tap(Key.ENTER);
        title.unmount();
        mount(menu(button("again"), button("leave")));
        draw();
        assertPixel(1, 1, RED);
        assertPixel(1, 21, BLUE);
        tap(Key.ENTER);
        assertThat(chosen).containsExactly("play", "again");
    }

    @Test
    void aMovingPointerTakesTheFocusBackFromTheKeys() {
        engine.input().feed().moveTo(50, 50);
        mount(menu(button("a"), button("b"), button("c").withEnabled(false)));
        for (int y : new int[] {21, 22, 41, 60}) {
            engine.input().feed().moveTo(1, y);
            draw();
            tap(Key.ENTER);
            if (y < 40) {
                tap(Key.UP);
            }
        }
        assertThat(chosen).containsExactly("b", "b", "a", "a");
    }

    @Test
    void anActionMayClearTheSceneAndMountAnotherMenu() {
        mount(menu(Button.of("go", () -> {
            engine.scene().clear();
            menu(button("next")).mount(engine.widgets());
        })));
        engine.input().feed().moveTo(1, 1);
        tap(MouseButton.LEFT);
        draw();
        assertThat(chosen).isEmpty();
        tap(Key.ENTER);
        assertThat(chosen).containsExactly("next");
    }

    @Test
    void misuseIsNamed() {
        assertThatThrownBy(() -> Box.row().withGap(-1)).hasMessageContaining("gap is -1");
        assertThatThrownBy(() -> Bar.of(1).withSize(Float.NaN, 1)).hasMessageContaining("width is NaN");
        assertThatThrownBy(() -> {
                    Box box = Box.row();
                    for (int i = 0; i < 64; i++) {
                        box = Box.row(box);
                    }
                })
                .hasMessageContaining("limit is 64");
        World bare = new World();
        Label.of("x").mount(Widgets.install(Scene.install(bare)));
        assertThatThrownBy(() -> bare.update(0.1f)).rootCause().hasMessageContaining("engine.widgets()");
    }

    private List<Pixels> randomMenus(SortOrder order) {
        open(config -> config.sortOrder(order).background(0x406080FF));
        Random random = new Random(5);
        Root<Element<?>> root = mount(Box.row());
        return IntStream.range(0, 30)
                .mapToObj(round -> {
                    root.setProps(randomBox(random, 2).withAnchor(0, 0).at(1, 2));
                    return draw();
                })
                .toList();
    }

    private Box randomBox(Random random, int depth) {
        List<Element<?>> items = new ArrayList<>();
        for (int i = random.nextInt(3); i >= 0; i--) {
            items.add(
                    switch (random.nextInt(depth > 0 ? 5 : 3)) {
                        case 0 -> Label.of("a");
                        case 1 ->
                            button("b")
                                    .withTheme(PLAIN.withFace(random.nextInt()).withPadding(1));
                        case 2 ->
                            Bar.of(0.5f).withSize(2 * random.nextInt(1, 6), 3).withColor(random.nextInt());
                        default -> randomBox(random, depth - 1);
                    });
        }
        return (random.nextBoolean() ? Box.row(items) : Box.column(items))
                .withGap(random.nextInt(3))
                .withPadding(random.nextInt(3))
                .withSize(random.nextInt(30), random.nextInt(30))
                .withBackground(random.nextInt(4) == 0 ? 0 : random.nextInt());
    }

    private static void fill(int[][] picture, int left, int top, int width, int height, int rgba) {
        for (int y = top; y < top + height; y++) {
            for (int x = left; x < left + width; x++) {
                picture[y][x] = rgba;
            }
        }
    }

    /** Its buttons are 16 high, and begin every 20. */
    private static Box menu(Element<?>... items) {
        return Box.column(items).withTheme(PLAIN).withAnchor(0, 0);
    }

    private Button button(String name) {
        return Button.of(name, () -> chosen.add(name));
    }

    private Root<Element<?>> mount(Element<?> element) {
        Root<Element<?>> root = element.mount(engine.widgets());
        draw();
        return root;
    }

    private void tap(Control... controls) {
        for (Control control : controls) {
            engine.input().feed().tap(control);
            draw();
        }
    }

    private void drag(float fromX, float fromY, float toX, float toY) {
        engine.input().feed().moveTo(fromX, fromY);
        engine.input().feed().press(MouseButton.LEFT);
        engine.input().feed().moveTo(toX, toY);
        engine.input().feed().release(MouseButton.LEFT);
        draw();
    }
}
