package dev.phalanx.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.phalanx.ecs.World;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BindingsFileTest extends Rig {
    private static final String CLEAN = """
            doors.interact = key.f, key.control + key.e
            hero.move = keys(i, k, j, l), pad.left_stick * 0.5
            """;

    private final long door = world.spawn(InputReceiver.of(DOORS));

    @TempDir
    Path folder;

    @Test
    void aFileWithABomCrlfAndOtherCaseLoads() throws IOException {
        assertThat(load("\uFEFF# mine\r\n\r\nDOORS.Interact =  Key.F\r\n")).isEmpty();
        assertThat(List.of(opens(Key.F), opens(Key.E))).containsExactly(true, false);
    }

    @Test
    void aBadLineIsNamedWithItsFileAndCauseAndNothingIsApplied() throws IOException {
        input.rebind(HERO, "jump", Key.J);
        assertThatThrownBy(() -> load("doors.interact = key.f\r\n\r\nhero.jump = key.ff\r\n"))
                .isInstanceOf(BindingsException.class)
                .hasMessage(file() + ", line 3: there is no control \"key.ff\"");
        assertThat(List.of(opens(Key.E), opens(Key.F))).containsExactly(true, false);
        assertThat(input.bindings(HERO, "jump")).containsExactly(Key.J);
    }

    @Test
    void howeverAPlayerSavesItItLoadsLikeTheCleanOne() throws IOException {
        String marked = "\uFEFF" + CLEAN.replace("\n", "\r\n");
        for (byte[] bytes : List.of(
                utf8(CLEAN),
                utf8(marked),
                marked.getBytes(StandardCharsets.UTF_16LE),
                marked.getBytes(StandardCharsets.UTF_16BE),
                ("# größer\n" + CLEAN).getBytes(StandardCharsets.ISO_8859_1),
                utf8(CLEAN.replace("\n", "\r")),
                utf8(CLEAN.strip()),
                utf8(CLEAN.toUpperCase(Locale.ROOT)),
                utf8(CLEAN.replace(" ", "")),
                utf8(CLEAN.replace(" ", " \t\u00A0")),
                utf8(CLEAN.replace("\n", ", # a = b\n\n  # c\n   ")),
                utf8(CLEAN.replace("keys(i, k", "keys( key.i, key.k")))) {
            input.reset(DOORS);
            input.reset(HERO);
            assertThat(input.loadBindings(Files.write(file(), bytes), DOORS, HERO))
                    .isEmpty();
            assertThat(input.bindings(DOORS, "interact")).containsExactly(Key.F, Chord.of(Key.CONTROL, Key.E));
            assertThat(input.bindings(HERO, "move"))
                    .containsExactly(Stick.keys(Key.I, Key.K, Key.J, Key.L), PadStick.LEFT.scale(0.5f));
        }
    }

    @Test
    void theLetterIDoesNotDependOnTheLocale() throws IOException {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertThat(load("DOORS.INTERACT = KEY.I")).isEmpty();
        } finally {
            Locale.setDefault(before);
        }
        assertThat(opens(Key.I)).isTrue();
    }

    @Test
    void aNameBeyondAsciiMayBeInCapitalsOrHaveItsAccentsApart() throws IOException {
        Bindings set = Bindings.named("held").button("größe");
        for (String name : List.of("GRÖSSE", "gro\u0308ße")) {
            assertThat(input.loadBindings(Files.writeString(file(), "held." + name + " = key.g"), set))
                    .isEmpty();
            assertThat(input.bindings(set, "größe")).containsExactly(Key.G);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            doors.interact: key.f              | is not of the form set.action = bindings
            = key.f                            | is not of the form
            doors.interact = f                 | a name begins with key., mouse. or pad.
            doors.interact = key.f key.g       | there is no control "key.fkey.g"
            doors.interact = key.f +           | a control's name is missing
            doors.interact = key.f + key.f     | cannot have key.f twice
            doors.interact = key.f + mouse.x   | "mouse.x" is no key or button
            doors.interact = key.f + key.g * 2 | cannot have a scale
            hero.turn = mouse.x * 1,5          | there is no control "5"
            hero.turn = mouse.x * 0,5          | with a point as in 0.5
            hero.turn = mouse.x * 1e30         | must be from -1000000 to 1000000
            hero.turn = pad.left_stick         | hero.turn is an axis, so it cannot be bound to pad.left_stick
            hero.move = keys(a, d)             | hero.move is a vector
            hero.move = keys(w, s, a)          | must be keys(minus, plus) or keys(up, down, left, right)
            hero.move = keys(w, s, a, d        | must end at its closing bracket
            """)
    void eachKindOfBadLineHasItsCause(String line, String cause) {
        BindingsException error =
                catchThrowableOfType(BindingsException.class, () -> load("\n" + line + "\n\n" + line));
        assertThat(error.problems()).extracting(BindingsException.Problem::line).containsExactly(2, 4);
        assertThat(error.problems())
                .allSatisfy(problem -> assertThat(problem.cause()).contains(cause));
    }

    @Test
    void anEmptyValueUnbindsAndAnActionWithNoLineIsReset() throws IOException {
        input.rebind(HERO, "jump", Key.J);
        load("doors.interact =\nhero.gas = key.7");
        assertThat(opens(Key.E)).isFalse();
        assertThat(input.bindings(HERO, "jump")).contains(Key.SPACE);
        assertThat(input.bindings(HERO, "gas")).containsExactly(Key.DIGIT_7);
    }

    @Test
    void aMissingFileIsNoErrorAndChangesNothing() {
        input.rebind(DOORS, "interact", Key.F);
        assertThat(input.loadBindings(folder.resolve("no/such.txt"), DOORS)).isEmpty();
        assertThat(opens(Key.F)).isTrue();
    }

    @Test
    void anUnknownActionIsAWarningAndSurvivesASave() throws IOException {
        assertThat(load("doors.interact = key.g\nMod.fly = stick.9 # later\ndoors.interact = key.f"))
                .containsExactly(
                        file() + ", line 2: there is no action \"mod.fly\"",
                        file() + ", line 3: doors.interact is also on line 1, which does not count");
        input.saveBindings(file());
        assertThat(Files.readAllLines(file()))
                .containsExactly(
                        "# Phalanx bindings, format 1",
                        "# doors.interact = key.g",
                        "Mod.fly = stick.9 # later",
                        "doors.interact = key.f");

        load("");
        input.saveBindings(file());
        assertThat(file()).as("the player has taken it out").hasContent("# Phalanx bindings, format 1");
    }

    @Test
    void whatIsNoBindingsFileOfThisFormatIsRefused() throws IOException {
        assertThatThrownBy(() -> load("# Phalanx bindings, format 2\n" + CLEAN))
                .hasMessageContaining("line 1: format 2 is newer");
        assertThatThrownBy(() -> load("#".repeat((1 << 20) + 1))).hasMessageContaining("limit of 1 MiB");
        Files.write(file(), CLEAN.getBytes(StandardCharsets.UTF_16LE));
        assertThatThrownBy(() -> input.loadBindings(file(), DOORS)).hasMessageContaining("it is no text in UTF-8");
        assertThatThrownBy(() -> input.loadBindings(folder, DOORS))
                .isInstanceOf(BindingsException.class)
                .hasMessageContaining(folder.toString());
        assertThat(opens(Key.E)).isTrue();
    }

    @Test
    void savingReplacesTheFileWholeAndLeavesNothingElse() throws IOException {
        Files.writeString(file(), CLEAN);
        try (InputStream reader = Files.newInputStream(file())) {
            input.saveBindings(file());
            assertThat(reader).as("the old file was not written into").hasContent(CLEAN);
        }
        assertThat(file()).hasContent("# Phalanx bindings, format 1\n" + CLEAN.replaceAll("(?m)^", "# "));
        assertThatThrownBy(() -> input.saveBindings(folder)).hasMessageContaining("it is a folder");
        assertThatThrownBy(() -> input.saveBindings(folder.resolve("no/such.txt")))
                .hasMessageContaining("there is no such folder");
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files).containsExactly(file());
        }
    }

    @Test
    void aSaveKeepsThePlayersCommentsOrderAndSpelling() throws IOException {
        load("# mine\r\nHERO.Turn=mouse.x*.5 # slow\r\n\r\nhero.jump = key.j # thumb\r\nhero.gas = key.7 # toe\r\n");
        input.rebind(HERO, "jump", Key.K);
        input.reset(HERO, "gas");
        input.rebind(DOORS, "interact", Key.G);
        input.saveBindings(file());
        input.rebind(DOORS, "interact", Key.F);
        input.saveBindings(file());
        assertThat(Files.readString(file()).split("\r\n"))
                .containsExactly(
                        "# Phalanx bindings, format 1",
                        "# mine",
                        "HERO.Turn=mouse.x*.5 # slow",
                        "",
                        "hero.jump = key.k # thumb",
                        "# toe",
                        "doors.interact = key.f");
    }

    @Test
    void aSaveAfterARefusedLoadLosesNoLineAndLoads() throws IOException {
        assertThatThrownBy(() -> load("hero.gas = key.7\nhero.jump = key.ff\noops"))
                .isInstanceOf(BindingsException.class);
        input.rebind(HERO, "jump", Key.J);
        input.saveBindings(file());
        assertThat(Files.readAllLines(file()))
                .endsWith("# hero.gas = key.7", "# hero.jump = key.ff", "# oops", "hero.jump = key.j");
        assertThat(input.loadBindings(file(), HERO)).isEmpty();
    }

    @Test
    void aSaveThatFailsKeepsTheOldFile() throws IOException {
        input.rebind(HERO, "jump", Key.J);
        for (byte[] old : List.of(CLEAN.getBytes(StandardCharsets.UTF_16LE), utf8("#".repeat((1 << 20) - 1)))) {
            Files.write(file(), old);
            assertThatThrownBy(() -> input.saveBindings(file())).hasMessageStartingWith("cannot write the bindings");
            assertThat(Files.readAllBytes(file())).isEqualTo(old);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSaveKeepsLinksAndPermissionsAndClearsWhatAKilledOneLeft() throws IOException {
        Path real = folder.resolve("real.txt");
        Files.createSymbolicLink(file(), real.getFileName());
        input.saveBindings(file());
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
        Files.createFile(folder.resolve(".phalanx-" + Integer.MAX_VALUE + "-1.tmp"));
        long living = ProcessHandle.current().parent().orElseThrow().pid();
        Path inUse = Files.createFile(folder.resolve(".phalanx-" + living + "-2.tmp"));
        input.rebind(HERO, "jump", Key.J);
        input.saveBindings(file());

        assertThat(file()).isSymbolicLink();
        assertThat(real).content().contains("hero.jump = key.j");
        assertThat(Files.getPosixFilePermissions(real)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files).containsExactlyInAnyOrder(file(), real, inUse);
        }
        Path circle = Files.createSymbolicLink(folder.resolve("circle"), Path.of("circle"));
        assertThatThrownBy(() -> input.saveBindings(circle)).hasMessageContaining("go round in a circle");
    }

    @Test
    void anOddNameIsTextOrIsRefused() {
        for (String name : List.of("a, b + c * 2", "keys(", "../$1\\", " \"%s\" ", "\u0338x\u2260", "ΟΣ", "\uFEFFİ")) {
            Bindings set = Bindings.named(name).button(name);
            input.rebind(set, name, Key.F);
            input.saveBindings(file());
            Input other = Input.install(new World());
            other.loadBindings(file(), set);
            assertThat(other.bindings(set, name)).as(name).containsExactly(Key.F);
        }
        for (String name : List.of("a = b", "#a", "a\nb", "a\u2028b", "\uD800", " ")) {
            assertThatThrownBy(() -> Bindings.named(name)).hasMessageContaining("cannot name");
            assertThatThrownBy(() -> DOORS.button(name)).hasMessageContaining("cannot name");
        }
    }

    @Test
    void everyControlComesBackFromAFile() {
        Bindings set = Bindings.named("größe 1").button("Pick up");
        for (Binding[] bindings : Stream.of(
                        Key.values(),
                        MouseButton.values(),
                        MouseAxis.values(),
                        PadButton.values(),
                        PadAxis.values(),
                        PadStick.values())
                .toList()) {
            for (int from = 0; from < bindings.length; from += 64) {
                Binding[] some = Arrays.copyOfRange(bindings, from, Math.min(bindings.length, from + 64));
                input.rebind(set, "Pick up", some);
                input.saveBindings(file());
                input.reset(set);
                assertThat(input.loadBindings(file(), set)).isEmpty();
                assertThat(input.bindings(set, "Pick up")).containsExactly(some);
            }
        }
    }

    /** A change here is a change of players' files. */
    @Test
    void aFileOfFormat1StillLoads() throws IOException {
        Map<String, List<Binding>> expected = Map.of(
                "jump", List.of(Key.DIGIT_1, Chord.of(Key.CONTROL, MouseButton.BACK), PadAxis.LEFT_Y.scale(-1)),
                "turn", List.of(Axis.keys(Key.KP_4, PadButton.DPAD_RIGHT), MouseAxis.X.scale(0.25f)),
                "zoom", List.of(),
                "move", List.of(Stick.keys(Key.I, Key.K, Key.J, Key.L).scale(2), PadStick.RIGHT));
        expected.forEach((action, bindings) -> input.rebind(HERO, action, bindings.toArray(Binding[]::new)));
        input.saveBindings(file());
        Fixtures.offer(file(), "bindings-1.txt");
        assertThat(file()).hasSameBinaryContentAs(Fixtures.path("bindings-1.txt"));

        Input other = Input.install(new World());
        assertThat(other.loadBindings(Fixtures.path("bindings-1.txt"), HERO)).isEmpty();
        expected.forEach(
                (action, bindings) -> assertThat(other.bindings(HERO, action)).isEqualTo(bindings));
    }

    @Test
    void aMangledFileEitherLoadsAndSavesAgainOrChangesNothing() throws IOException {
        byte[] clean = (Files.readString(Fixtures.path("bindings-1.txt")) + CLEAN).getBytes(StandardCharsets.UTF_8);
        Random random = new Random(6);
        int loaded = 0;
        for (int round = 0; round < 2000; round++) {
            Files.write(file(), Fixtures.mangle(clean, random, "=,+*()#. \r\n-e09\u00FF"));
            List<List<Binding>> before = present(input);
            try {
                input.loadBindings(file(), DOORS, HERO);
                tick();
            } catch (BindingsException refused) {
                assertThat(refused).hasMessageContaining(file().toString());
                assertThat(present(input)).isEqualTo(before);
                continue;
            }
            if (loaded++ % 20 == 0) {
                Input other = Input.install(new World());
                input.saveBindings(file());
                other.loadBindings(file(), DOORS, HERO);
                assertThat(present(other)).isEqualTo(present(input));
            }
        }
        assertThat(loaded).isBetween(100, 1900);
    }

    private static List<List<Binding>> present(Input input) {
        return Stream.of(DOORS, HERO)
                .flatMap(set -> set.actions().stream().map(action -> input.bindings(set, action)))
                .toList();
    }

    private boolean opens(Key key) {
        play(() -> feed.tap(key));
        return input.justPressed(door, "interact");
    }

    private Path file() {
        return folder.resolve("keys.txt");
    }

    private List<String> load(String text) throws IOException {
        return input.loadBindings(Files.write(file(), utf8(text)), DOORS, HERO);
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
