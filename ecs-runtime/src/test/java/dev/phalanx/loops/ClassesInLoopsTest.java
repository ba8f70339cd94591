package dev.phalanx.loops;

import static java.lang.invoke.MethodType.methodType;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.RowBody;
import dev.phalanx.ecs.World;
import dev.phalanx.testing.Javac;
import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodHandles;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The compiler neither initialises, keeps nor mistakes a game's classes. */
class ClassesInLoopsTest extends LoopFixture {
    private static final List<String> INITIALISED = new ArrayList<>();

    record Armour(int points) {
        static final Armour FULL = new Armour(INITIALISED.add("Armour") ? 100 : 0);
    }

    interface Rule {
        boolean NOTED = INITIALISED.add("Rule");

        float apply();

        default float twice() {
            return 2 * apply();
        }
    }

    @TempDir
    private Path folder;

    private URLClassLoader loaderOf(Path classes) throws Exception {
        return new URLClassLoader(
                new URL[] {classes.toUri().toURL()}, getClass().getClassLoader());
    }

    private void runBodyOf(Path classes) throws Exception {
        try (URLClassLoader loader = loaderOf(classes)) {
            query.forEach((RowBody) loader.loadClass("game.Game")
                    .getMethod("of", FloatField.class)
                    .invoke(null, x));
        }
    }

    private static String game(String body, String rest) {
        return "package game; import dev.phalanx.ecs.*; public class Game {"
                + " public static RowBody of(FloatField x) { return row -> " + body + "; } " + rest + " }";
    }

    @Test
    void aComponentThatNoEntityHasIsNotInitialised() {
        Mapper<Armour> armours = world.mapper(Armour.class);

        query.forEach(row -> {
            Armour armour = armours.find(row);
            x.set(row, armour == null ? -1 : armour.points() - Armour.FULL.points());
        });

        assertThat(INITIALISED).doesNotContain("Armour");
        assertThat(values(x)).containsOnly(-1f);
        assertWhollyCompiled();
    }

    @Test
    void theInterfaceOfALambdaThatIsNeverMadeIsNotInitialised() {
        query.forEach(row -> x.set(row, x.get(row) < 0 ? byRule(y.get(row)) : -1));

        assertThat(INITIALISED).doesNotContain("Rule");
        assertThat(values(x)).containsOnly(-1f);
        assertWhollyCompiled();
    }

    private static float byRule(float value) {
        Rule rule = () -> value;
        return rule.twice();
    }

    @Test
    @SuppressWarnings("unchecked")
    void aConsumerThatAFrameworkHasMadeRunsItsOwnMethod() throws Throwable {
        Consumer<Row> lookAlike = row -> x.set(row, -1);
        var lookup = MethodHandles.lookup();
        var made = (Consumer<Row>) LambdaMetafactory.metafactory(
                        lookup,
                        "accept",
                        methodType(Consumer.class, getClass()),
                        methodType(void.class, Object.class),
                        lookup.findVirtual(getClass(), "script", methodType(void.class, Row.class)),
                        methodType(void.class, Row.class))
                .getTarget()
                .invoke(this);

        query.forEach(lookAlike);
        query.forEach(made);

        assertThat(values(x)).containsOnly(9f);
        assertWhollyCompiled();
    }

    void script(Row row) {
        x.add(row, 10);
    }

    @Test
    void aSecondWorldNeedNotKnowTheComponentsOfTheFirst() {
        assertThat(countOthers(world, world.mapper(Shield.class))).isEqualTo(1);
        try (World second = newWorld()) {
            populate(second);

            assertThat(countOthers(second, second.mapper(String.class))).isEqualTo(1);
        }
        assertCompiled();
    }

    private static float countOthers(World in, Mapper<?> mapper) {
        FloatField count = in.mapper(Pos.class).floatField("x");
        in.query(Aspect.all(Pos.class)).forEach(row -> count.add(row, lacks(mapper, row) ? 1 : 0));
        return count.get(in.query(Aspect.all(Pos.class)).first());
    }

    /** The compiler follows it as far as the lookup, and then makes it a call. */
    private static boolean lacks(Mapper<?> mapper, Row row) {
        return !mapper.has(row) || MethodHandles.lookup() == null;
    }

    @Test
    void aPrivateEnumOfAnotherPackage() throws Exception {
        String moods = "package ai; public class Ai { private enum Mood { CALM, ANGRY }"
                + " public static int next(int mood) { return Mood.values()[(mood + 1) % 2].ordinal(); } }";

        runBodyOf(Javac.compile(
                folder, Map.of("Ai.java", moods, "Game.java", game("x.set(row, ai.Ai.next((int) x.get(row)))", ""))));

        assertThat(values(x)).containsExactly(1f, 0f, 1f, 0f);
        assertWhollyCompiled();
    }

    @Test
    void aClassThatNamesALibraryWhichIsNotShipped() throws Exception {
        Path classes = Javac.compile(
                folder,
                Map.of("Game.java", game("x.add(row, 1)", "static class Shop {} private void open(Shop s) {}")));
        Files.delete(classes.resolve("game/Game$Shop.class"));

        runBodyOf(classes);

        assertThat(values(x)).containsExactly(1f, 2f, 3f, 4f);
        assertThat(loops().get(0).reason()).endsWith("names a class that cannot be loaded");
    }

    @Test
    void aModThatALoopHasCalledCanBeUnloaded() throws Exception {
        WeakReference<ClassLoader> mod = playWithMod();
        for (int attempt = 0; attempt < 20 && mod.get() != null; attempt++) {
            System.gc();
        }

        assertThat(mod.get()).isNull();
        assertThat(values(x)).containsExactly(0f, 2f, 4f, 6f);
        assertWhollyCompiled();
    }

    private WeakReference<ClassLoader> playWithMod() throws Exception {
        String source = "public class Mod implements java.util.function.IntUnaryOperator {"
                + " public int applyAsInt(int value) { return 2 * value; } }";
        try (URLClassLoader loader = loaderOf(Javac.compile(folder, Map.of("Mod.java", source)))) {
            var rule =
                    (IntUnaryOperator) loader.loadClass("Mod").getConstructor().newInstance();
            query.forEach(row -> x.set(row, rule.applyAsInt((int) x.get(row))));
            return new WeakReference<>(loader);
        }
    }
}
