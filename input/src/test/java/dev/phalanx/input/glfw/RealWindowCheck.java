package dev.phalanx.input.glfw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import dev.phalanx.input.Bindings;
import dev.phalanx.input.Chord;
import dev.phalanx.input.Input;
import dev.phalanx.input.InputReceiver;
import dev.phalanx.input.Key;
import dev.phalanx.input.KeyTyped;
import dev.phalanx.input.MouseAxis;
import dev.phalanx.input.MouseButton;
import dev.phalanx.input.PointerTap;
import dev.phalanx.input.PointerUp;
import dev.phalanx.input.TextTyped;
import dev.phalanx.input.Wheel;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWKeyCallback;

/**
 * A real window, worked by xdotool. It moves the pointer and changes the keyboard's layout, so it needs an X server of
 * its own: its name keeps it out of {@code mvn verify}, and {@code .ci/window} runs it.
 */
class RealWindowCheck {
    private final World world = new World();
    private final Input input = Input.install(world);
    private final long hero = world.spawn(InputReceiver.of(Bindings.named("hero")
            .button("save", Chord.of(Key.CONTROL, Key.S))
            .button("squat", Key.S)
            .button("up", Key.W)
            .button("fire", MouseButton.LEFT)
            .axis("zoom", MouseAxis.WHEEL)
            .axis("turn", MouseAxis.X)));
    private final List<Object> events = new ArrayList<>();
    private final List<String> edges = new ArrayList<>();
    private final List<Integer> earlierKeys = new ArrayList<>();
    private float zoom;
    private float turn;
    private long window;
    private String id;
    private GlfwInput glfw;

    @BeforeEach
    void openWindow() throws Exception {
        GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
        assertThat(GLFW.glfwInit()).as("an X server is there").isTrue();
        GLFW.glfwWindowHint(GLFW.GLFW_CLIENT_API, GLFW.GLFW_NO_API);
        run("xdotool", "mousemove", "900", "900");
        window = GLFW.glfwCreateWindow(400, 300, "input check", 0, 0);
        GLFW.glfwSetWindowPos(window, 100, 50);
        id = run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^input check$");
        GLFW.glfwSetKeyCallback(window, (source, key, scancode, action, modifiers) -> earlierKeys.add(key));
        glfw = GlfwInput.attach(input, window);
        world.addSystem(Phase.UPDATE, context -> {
            Inbox<Object> inbox = context.inbox(Object.class);
            return delta -> {
                inbox.forEach(events::add);
                note();
            };
        });
        xdotool("windowfocus --sync " + id + " mousemove --window " + id + " 200 100");
        assertThat(turn).as("coming into the window is no motion").isZero();
        events.clear();
        earlierKeys.clear();
    }

    @AfterEach
    void closeWindow() {
        glfw.close();
        Objects.requireNonNull(GLFW.glfwSetKeyCallback(window, null)).free();
        GLFW.glfwTerminate();
    }

    @Test
    void keysAndChordsArriveAndTheEarlierCallbackStillRuns() throws Exception {
        xdotool("key s");
        xdotool("key ctrl+s");
        xdotool("key XF86AudioPlay");
        assertThat(edges).containsExactly("+squat", "-squat", "+save", "-save");
        assertThat(earlierKeys).contains(GLFW.GLFW_KEY_S, GLFW.GLFW_KEY_LEFT_CONTROL, GLFW.GLFW_KEY_UNKNOWN);
    }

    @Test
    void aHeldKeyRepeatsWithNoEdge() throws Exception {
        xdotool("keydown w");
        await(() -> events.contains(new KeyTyped(Key.W, true)));
        xdotool("keyup w");
        assertThat(edges).containsExactly("+up", "-up");
    }

    @Test
    void clicksAndTheWheelArriveWhereThePointerIs() throws Exception {
        xdotool("mousemove --window " + id + " 230 120 click 1 click 3 click 4 click 4 click 4 click 5");
        assertThat(edges).containsExactly("+fire", "-fire");
        assertThat(eventsOf(PointerTap.class))
                .extracting(PointerTap::button, PointerTap::windowX, PointerTap::windowY)
                .containsExactly(tuple(MouseButton.LEFT, 230f, 120f), tuple(MouseButton.RIGHT, 230f, 120f));
        assertThat(eventsOf(Wheel.class)).extracting(Wheel::notches).containsExactly(1f, 1f, 1f, -1f);
        assertThat(List.of(zoom, turn)).containsExactly(2f, 30f);
    }

    @Test
    void textArrivesByTheLayoutAndKeysByTheirPosition() throws Exception {
        xdotool("type Hi!");
        assertThat(glfw.label(Key.W)).isEqualTo("W");
        run("setxkbmap", "fr");
        try {
            // 25 and 11 are the X key codes of the positions W and 2.
            xdotool("key 25 key 11");
            assertThat(Stream.of(Key.values()).map(glfw::label)).allMatch(label -> !label.isBlank());
            assertThat(glfw.label(Key.W)).isEqualTo("Z");
        } finally {
            run("setxkbmap", "us");
        }
        assertThat(eventsOf(TextTyped.class)).extracting(TextTyped::text).containsExactly("H", "i", "!", "z", "é");
        assertThat(edges).containsExactly("+up", "-up");
    }

    @Test
    void losingTheFocusReleasesOnceAndCancelsTheClick() throws Exception {
        xdotool("keydown w mousedown 1");
        long other = GLFW.glfwCreateWindow(50, 50, "other", 0, 0);
        GLFW.glfwFocusWindow(other);
        await(() -> edges.size() == 4);
        run("xdotool", "keyup", "w", "mouseup", "1");
        xdotool("windowfocus --sync " + id);
        assertThat(edges).containsExactlyInAnyOrder("+up", "+fire", "-up", "-fire");
        assertThat(eventsOf(PointerUp.class)).extracting(PointerUp::cancelled).containsExactly(true);
        assertThat(eventsOf(PointerTap.class)).isEmpty();
    }

    @Test
    void aLockedCursorMovesWithoutBoundsAndSwitchingIsNoMotion() throws Exception {
        xdotool("mousemove --window " + id + " 20 20");
        turn = 0;
        for (CursorMode mode : List.of(CursorMode.HIDDEN, CursorMode.LOCKED)) {
            glfw.setCursorMode(mode);
            settle();
        }
        assertThat(GLFW.glfwGetInputMode(window, GLFW.GLFW_CURSOR)).isEqualTo(GLFW.GLFW_CURSOR_DISABLED);
        assertThat(turn).isZero();
        for (int i = 0; i < 5; i++) {
            xdotool("mousemove_relative 100 0");
        }
        assertThat(turn).isEqualTo(500);
        glfw.setCursorMode(CursorMode.NORMAL);
        settle();
        settle();
        assertThat(List.of(turn, input.pointer().windowX())).containsExactly(500f, 20f);
    }

    @Test
    void closingReleasesAllAndGivesTheCallbackBackAndOtherThreadsAreRefused() throws Exception {
        xdotool("keydown w");
        assertThatThrownBy(CompletableFuture.runAsync(glfw::poll)::join).hasMessageContaining("GLFW is for the thread");
        glfw.close();
        run("xdotool", "keyup", "w", "key", "s");
        for (int i = 0; i < 1000 && !earlierKeys.contains(GLFW.GLFW_KEY_S); i++) {
            GLFW.glfwWaitEventsTimeout(0.01);
        }
        world.update(0);
        assertThat(earlierKeys).contains(GLFW.GLFW_KEY_S);
        assertThat(edges).containsExactly("+up", "-up");
        assertThatThrownBy(glfw::poll).hasMessageContaining("closed");
    }

    @Test
    void closingLeavesALaterCallbackInPlaceAndTheChainBehindItWhole() throws Exception {
        List<Integer> laterKeys = new ArrayList<>();
        GLFWKeyCallback ours = Objects.requireNonNull(GLFW.glfwSetKeyCallback(window, null));
        GLFW.glfwSetKeyCallback(window, (source, key, scancode, action, modifiers) -> {
            laterKeys.add(key);
            ours.invoke(source, key, scancode, action, modifiers);
        });
        glfw.close();
        run("xdotool", "key", "s");
        for (int i = 0; i < 1000 && !earlierKeys.contains(GLFW.GLFW_KEY_S); i++) {
            GLFW.glfwWaitEventsTimeout(0.01);
        }
        world.update(0);
        assertThat(List.of(laterKeys, earlierKeys)).allMatch(keys -> keys.contains(GLFW.GLFW_KEY_S));
        assertThat(edges).isEmpty();
    }

    private void note() {
        for (String action : List.of("save", "squat", "up", "fire")) {
            if (input.justPressed(hero, action)) {
                edges.add("+" + action);
            }
            if (input.justReleased(hero, action)) {
                edges.add("-" + action);
            }
        }
        zoom += input.axis(hero, "zoom");
        turn += input.axis(hero, "turn");
    }

    private <T> List<T> eventsOf(Class<T> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    private void xdotool(String commands) throws Exception {
        run(("xdotool " + commands).split(" "));
        settle();
    }

    /** The server keeps events in order, so once a click of a spare button has arrived, all before it have. */
    private void settle() throws Exception {
        glfw.poll();
        events.removeIf(event -> event instanceof PointerUp up && up.button() == MouseButton.FORWARD);
        run("xdotool", "click", "9");
        await(() -> eventsOf(PointerUp.class).stream().anyMatch(up -> up.button() == MouseButton.FORWARD));
        events.removeIf(event -> (event instanceof PointerUp up && up.button() == MouseButton.FORWARD)
                || (event instanceof PointerTap tap && tap.button() == MouseButton.FORWARD));
    }

    private void await(BooleanSupplier arrived) throws InterruptedException {
        for (int frame = 0; frame < 4000 && !arrived.getAsBoolean(); frame++) {
            glfw.poll();
            world.update(0);
            Thread.sleep(5);
        }
        assertThat(arrived.getAsBoolean())
                .as("it has arrived, after %s", events)
                .isTrue();
    }

    private static String run(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        if (!process.waitFor(30, TimeUnit.SECONDS)) {
            process.destroy();
        }
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        assertThat(process.waitFor()).as("%s: %s", List.of(command), output).isZero();
        return output;
    }
}
