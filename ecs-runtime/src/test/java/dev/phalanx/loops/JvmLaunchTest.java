package dev.phalanx.loops;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.testing.Javac;
import dev.phalanx.testing.OtherJvm;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Debuggers, agents and modules decide whether loops are compiled. The game prints a line for each of its passes. */
class JvmLaunchTest {
    private static final String GAME = """
            package game;
            import dev.phalanx.ecs.*;
            public class Game {
                public record Count(int value) {}
                public static void main(String[] arguments) throws Exception {
                    World world = World.builder().compileLoops(LoopCompilation.ALWAYS).build();
                    long entity = world.spawn(new Count(0));
                    pass(world, entity);
                    if (arguments.length > 0) {
                        Class.forName("tools.Attacher").getMethod("attach", String.class).invoke(null, arguments[0]);
                        pass(world, entity);
                    }
                }
                static void pass(World world, long entity) {
                    IntField value = world.mapper(Count.class).intField("value");
                    value.set(entity, 0);
                    game.logic.Rules.run(world.query(Aspect.all()), value);
                    System.out.println("> " + value.get(entity) + " " + world.schedule().loopsOutsideSystems().get(0));
                }
            }
            """;
    private static final String RULES = """
            package game.logic;
            import dev.phalanx.ecs.*;
            public class Rules {
                static RowBody body;
                public static void run(Query query, IntField value) {
                    body = body != null ? body : row -> value.add(row, step());
                    query.forEach(body);
                }
                private static int step() {
                    int letters = 0x214f4e45; // "!ONE", which the agent turns into "!TWO"
                    return (letters & 0xff) == 'E' ? 1 : 2;
                }
            }
            """;
    private static final Map<String, String> TOOLS =
            Map.of("Idle.java", """
            package tools;
            public class Idle {
                public static void premain(String argument, java.lang.instrument.Instrumentation unused) {}
            }
            """, "Rewriter.java", """
            package tools;
            import static java.nio.charset.StandardCharsets.ISO_8859_1;
            import java.lang.instrument.*;
            public class Rewriter implements ClassFileTransformer {
                public static void premain(String argument, Instrumentation jvm) {
                    jvm.addTransformer(new Rewriter(), true);
                }
                public static void agentmain(String argument, Instrumentation jvm) throws Exception {
                    premain(argument, jvm);
                    jvm.retransformClasses(Class.forName("game.logic.Rules"));
                }
                public byte[] transform(
                        ClassLoader loader, String name, Class<?> old, java.security.ProtectionDomain d, byte[] bytes) {
                    return "game/logic/Rules".equals(name)
                            ? new String(bytes, ISO_8859_1).replace("ONE", "TWO").getBytes(ISO_8859_1)
                            : null;
                }
            }
            """, "Attacher.java", """
            package tools;
            public class Attacher {
                public static void attach(String jar) throws Exception {
                    var jvm = com.sun.tools.attach.VirtualMachine.attach("" + ProcessHandle.current().pid());
                    jvm.loadAgent(jar);
                    jvm.detach();
                    Thread.sleep(500);
                }
            }
            """);

    @TempDir
    private static Path folder;

    private static Path game;
    private static Path tools;
    private static Path idleAgent;
    private static Path rewriter;

    @BeforeAll
    static void build() throws IOException {
        game = Javac.compile(folder.resolve("game"), Map.of("Game.java", GAME, "Rules.java", RULES));
        tools = Javac.compile(folder.resolve("tools"), TOOLS);
        idleAgent = agentJar("Idle");
        rewriter = agentJar("Rewriter");
    }

    private static Path agentJar(String name) throws IOException {
        Path jar = folder.resolve(name + ".jar");
        Path manifest = Files.writeString(
                folder.resolve(name + ".txt"),
                "Premain-Class: tools.%1$s\nAgent-Class: tools.%1$s\nCan-Retransform-Classes: true\n".formatted(name));
        String[] arguments = {"cfm", jar.toString(), manifest.toString(), "-C", tools.toString(), "."};
        assertThat(ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, arguments))
                .isZero();
        return jar;
    }

    private static List<String> passes(Object... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(OtherJvm.java()));
        Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
        List<String> output = OtherJvm.run(command, folder);
        assertThat(output).anyMatch(line -> line.startsWith("> "));
        return output.stream().filter(line -> line.startsWith("> ")).toList();
    }

    private static String classPath() {
        return String.join(File.pathSeparator, game.toString(), tools.toString(), OtherJvm.classPath());
    }

    private static String passWith(String option) throws Exception {
        return passes(option, "-cp", classPath(), "game.Game").get(0);
    }

    private static String passAsModule(String name, String opens) throws Exception {
        String libraries = Arrays.stream(OtherJvm.classPath().split(File.pathSeparator))
                .filter(entry -> entry.matches(".*[/\\\\](classes|(asm|fastutil|joml|jspecify)[^/\\\\]*\\.jar)"))
                .collect(Collectors.joining(File.pathSeparator));
        String descriptor = "module game { requires dev.phalanx.ecs; " + opens + " }";
        Path classes = Javac.compile(
                folder.resolve(name),
                Map.of("Game.java", GAME, "Rules.java", RULES, "module-info.java", descriptor),
                "-p",
                libraries);
        return passes("-p", classes + File.pathSeparator + libraries, "-m", "game/game.Game")
                .get(0);
    }

    @Test
    void aDebugger() throws Exception {
        assertThat(passWith("-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,address=localhost:0"))
                .startsWith("> 1 ")
                .contains("not compiled (a debugger is attached");
    }

    @Test
    void anAgentThatChangesCode() throws Exception {
        assertThat(passWith("-javaagent:" + rewriter))
                .startsWith("> 2 ")
                .contains("not compiled", "Rewriter.jar may have changed the code");
    }

    @Test
    void theIdleAgentOfAnIdesRunButton() throws Exception {
        assertThat(passWith("-javaagent:" + idleAgent + "=1:bin"))
                .startsWith("> 1 ")
                .endsWith(": compiled");
    }

    @Test
    void anAgentThatIsAttachedLaterStopsCompiledLoops() throws Exception {
        for (String option : List.of("-Dno.agent", "-javaagent:" + idleAgent)) {
            List<String> passes =
                    passes(option, "-Djdk.attach.allowAttachSelf", "-cp", classPath(), "game.Game", rewriter);

            assertThat(passes.get(0)).startsWith("> 1 ").endsWith(": compiled");
            assertThat(passes.get(1))
                    .as(option)
                    .startsWith("> 2 ")
                    .contains("not compiled (an agent has been attached");
        }
    }

    @Test
    void aJvmThatCannotTellItsOptions() throws Exception {
        assertThat(passWith("--limit-modules=java.base"))
                .startsWith("> 1 ")
                .contains("not compiled (without the module java.management");
    }

    @Test
    void aModuleThatOpensItsPackages() throws Exception {
        assertThat(passAsModule("open", "opens game to dev.phalanx.ecs; opens game.logic to dev.phalanx.ecs;"))
                .startsWith("> 1 ")
                .endsWith(": compiled");
    }

    @Test
    void aModuleThatKeepsTheBodysPackageClosed() throws Exception {
        assertThat(passAsModule("closed", "opens game to dev.phalanx.ecs;"))
                .startsWith("> 1 ")
                .contains("not compiled", "opens game.logic to dev.phalanx.ecs");
    }

    @Test
    void aProgramThatIsRunFromItsSource() throws Exception {
        Path source = Files.writeString(
                Files.createDirectories(folder.resolve("script/game")).resolve("Game.java"),
                GAME.replace("game.logic.", "") + RULES.substring(RULES.indexOf("class Rules")));

        assertThat(passes("-cp", OtherJvm.classPath(), source).get(0))
                .startsWith("> 1 ")
                .endsWith(": compiled");
    }
}
