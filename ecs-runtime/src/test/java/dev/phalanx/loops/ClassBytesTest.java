package dev.phalanx.loops;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.RowBody;
import dev.phalanx.testing.Javac;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A class file is used only if it is the code that runs. The loaded body adds 1, whatever its file says later. */
class ClassBytesTest extends LoopFixture {
    private static final String FILE = "game/Push.class";
    private static final String SOURCE = """
            package game;
            import dev.phalanx.ecs.*;
            public class Push {
                public static RowBody of(FloatField x) {
                    return row -> x.add(row, Strength.get());
                }
            }
            class Strength {
                static int get() { return %d; }
            }
            """;

    @TempDir
    private Path folder;

    private URLClassLoader loader;

    @AfterEach
    void closeLoader() throws IOException {
        loader.close();
    }

    private Path build(int strength, String... options) throws IOException {
        return Javac.compile(folder.resolve("v" + strength), Map.of("Push.java", SOURCE.formatted(strength)), options);
    }

    private RowBody load(Path classes) throws Exception {
        return load(new URLClassLoader(
                new URL[] {classes.toUri().toURL()}, getClass().getClassLoader()));
    }

    private RowBody load(URLClassLoader from) throws Exception {
        loader = from;
        Class.forName("game.Strength", true, loader);
        return (RowBody)
                loader.loadClass("game.Push").getMethod("of", FloatField.class).invoke(null, x);
    }

    private void assertRefused(RowBody body, String reason) {
        query.forEach(body);

        assertThat(values(x)).containsExactly(1f, 2f, 3f, 4f);
        assertThat(loops()).singleElement().asString().contains("not compiled", reason);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void classFilesForJava17AndForThisJvmAreCompiled(boolean newest) throws Exception {
        query.forEach(
                load(build(1, "--release", "" + (newest ? Runtime.version().feature() : 17))));

        assertThat(values(x)).containsExactly(1f, 2f, 3f, 4f);
        assertWhollyCompiled();
    }

    @Test
    void aClassThatWasBuiltAgainWhileTheGameRuns() throws Exception {
        Path classes = build(1);
        RowBody body = load(classes);
        Files.write(classes.resolve(FILE), Files.readAllBytes(classes.resolve(FILE)));

        assertRefused(body, "Push.class is newer than the JVM's start");
    }

    @Test
    void aHelperThatWasBuiltAgainStaysACall() throws Exception {
        Path classes = build(1);
        RowBody body = load(classes);
        Path helper = classes.resolve("game/Strength.class");
        Files.copy(build(2).resolve("game/Strength.class"), helper, StandardCopyOption.REPLACE_EXISTING);
        Files.setLastModifiedTime(helper, FileTime.from(Instant.now()));

        query.forEach(body);

        assertThat(values(x)).containsExactly(1f, 2f, 3f, 4f);
        assertCompiled();
    }

    @Test
    void aClassFileForALaterJava() throws Exception {
        Path classes = build(1);
        RowBody body = load(classes);
        byte[] bytes = Files.readAllBytes(classes.resolve(FILE));
        bytes[7] = (byte) (44 + Runtime.version().feature() + 1);
        Javac.backdate(Files.write(classes.resolve(FILE), bytes));

        assertRefused(body, "which is newer than this JVM");
    }

    @Test
    void aClassFileThatIsGone() throws Exception {
        Path classes = build(1);
        RowBody body = load(classes);
        Files.delete(classes.resolve(FILE));

        assertRefused(body, "the class file of game.Push cannot be found");
    }

    @Test
    void aClassFileThatIsDamaged() throws Exception {
        Path classes = build(1);
        RowBody body = load(classes);
        Javac.backdate(Files.write(classes.resolve(FILE), new byte[3]));

        assertRefused(body, "the class file of game.Push cannot be read");
    }

    @Test
    void aClassLoaderThatDefinesOtherBytesThanItShows() throws Exception {
        Path running = build(1);
        URL shown = build(2).toUri().toURL();
        RowBody body = load(new URLClassLoader(new URL[] {shown}, getClass().getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                try {
                    byte[] bytes = Files.readAllBytes(running.resolve(name.replace('.', '/') + ".class"));
                    return defineClass(name, bytes, 0, bytes.length);
                } catch (IOException e) {
                    throw new ClassNotFoundException(name, e);
                }
            }
        });

        assertRefused(body, "may have changed game.Push");
    }
}
