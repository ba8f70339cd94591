package dev.phalanx.samples.survivors;

import dev.phalanx.engine.Engine;
import dev.phalanx.input.Binding;
import dev.phalanx.input.Bindings;
import dev.phalanx.input.BindingsException;
import dev.phalanx.input.Input;
import dev.phalanx.input.Key;
import dev.phalanx.input.PadAxis;
import dev.phalanx.input.PadButton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The player's actions, and the changing of their bindings, which are kept in a file. */
final class Controls {
    /** Each direction is an action of its own, so that it can be rebound with one press. */
    static final Bindings ACTIONS = Bindings.named("survivors")
            .axis("up", Key.W, Key.UP, PadAxis.LEFT_Y.scale(-1), PadButton.DPAD_UP)
            .axis("down", Key.S, Key.DOWN, PadAxis.LEFT_Y, PadButton.DPAD_DOWN)
            .axis("left", Key.A, Key.LEFT, PadAxis.LEFT_X.scale(-1), PadButton.DPAD_LEFT)
            .axis("right", Key.D, Key.RIGHT, PadAxis.LEFT_X, PadButton.DPAD_RIGHT)
            .button("flare", Key.SPACE, PadButton.A)
            .button("rewind", Key.R, PadButton.X)
            .button("save", Key.F5, PadButton.LEFT_BUMPER)
            .button("load", Key.F9, PadButton.RIGHT_BUMPER)
            .button("pause", Key.ESCAPE, PadButton.START)
            .button("first", Key.DIGIT_1)
            .button("second", Key.DIGIT_2)
            .button("third", Key.DIGIT_3);

    static final List<String> REBINDABLE = List.of("up", "down", "left", "right", "flare", "rewind", "save", "load");
    static final List<String> CHOICES = List.of("first", "second", "third");

    private static final Map<Binding, String> STICK_NAMES = Map.of(
            PadAxis.LEFT_Y.scale(-1),
            "stick up",
            PadAxis.LEFT_Y,
            "stick down",
            PadAxis.LEFT_X.scale(-1),
            "stick left",
            PadAxis.LEFT_X,
            "stick right");

    private final Engine engine;
    private final Input input;
    private final Path file;
    private final Consumer<String> tell;
    private @Nullable String awaited;

    Controls(Engine engine, Path folder, Consumer<String> tell) {
        this.engine = engine;
        this.tell = tell;
        input = engine.input();
        file = folder.resolve("bindings.ini");
    }

    void load() {
        try {
            input.loadBindings(file, ACTIONS).stream().findFirst().ifPresent(tell);
        } catch (BindingsException e) {
            tell.accept("Using the usual controls: "
                    + String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
        }
    }

    /** The action that the next press will be bound to. */
    @Nullable
    String awaited() {
        return awaited;
    }

    void listenFor(String action) {
        awaited = action;
        input.listen(pressed -> {
            awaited = null;
            rebind(action, pressed);
        });
    }

    void reset() {
        input.reset(ACTIONS);
        save();
    }

    /** The name of the action's first binding on the gamepad, or else on the keyboard and mouse. */
    String nameOf(String action, boolean onPad) {
        return input.bindings(ACTIONS, action).stream()
                .filter(binding -> isOnPad(binding) == onPad)
                .map(this::nameOf)
                .findFirst()
                .orElse("none");
    }

    private String nameOf(Binding binding) {
        if (binding instanceof Key key) {
            return engine.label(key);
        }

        String name = binding.text().replace("pad.", "").replaceAll("[._]", " ");
        return name.length() == 1 ? name.toUpperCase(Locale.ROOT) : STICK_NAMES.getOrDefault(binding, name);
    }

    /** A key replaces the action's keys and leaves its gamepad bindings, and the other way round. */
    private void rebind(String action, Binding pressed) {
        List<String> rivals = input.conflicts(ACTIONS, action, pressed);
        if (rivals.isEmpty()) {
            Stream<Binding> kept =
                    input.bindings(ACTIONS, action).stream().filter(old -> isOnPad(old) != isOnPad(pressed));
            input.rebind(
                    ACTIONS, action, Stream.concat(Stream.of(pressed), kept).toArray(Binding[]::new));
            save();
        } else if (CHOICES.contains(rivals.get(0))) {
            tell.accept(nameOf(pressed) + " is in use for choosing an upgrade");
        } else if (!rivals.contains("pause")) {
            tell.accept(nameOf(pressed) + " is in use for \"" + rivals.get(0) + "\"");
        }
    }

    private void save() {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            input.saveBindings(file);
        } catch (IOException | BindingsException e) {
            tell.accept("The controls could not be kept: " + e.getMessage());
        }
    }

    private static boolean isOnPad(Binding binding) {
        return binding.text().startsWith("pad.");
    }
}
