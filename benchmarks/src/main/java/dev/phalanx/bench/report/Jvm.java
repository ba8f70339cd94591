package dev.phalanx.bench.report;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.openjdk.jmh.util.Utils;

/**
 * A JVM that the contestants run on.
 *
 * @param name the heading of its columns, such as {@code JDK 17}
 * @param version its maker's name for it, and its whole version
 */
public record Jvm(String executable, String name, String version) {
    /**
     * The JVMs that are installed in the folders, each with a name of its own; the current one for no folder.
     *
     * @throws IllegalArgumentException if a folder holds no JVM that can run the benchmarks
     */
    public static List<Jvm> in(List<Path> homes) {
        if (homes.isEmpty()) {
            return List.of(of(Utils.getCurrentJvm(), System::getProperty));
        }
        List<Jvm> jvms = new ArrayList<>();
        for (Path home : homes) {
            Jvm jvm = in(home);
            boolean taken = jvms.stream().map(Jvm::name).anyMatch(jvm.name::equals);
            jvms.add(taken ? new Jvm(jvm.executable, jvm.name + " #" + (jvms.size() + 1), jvm.version) : jvm);
        }
        return jvms;
    }

    private static Jvm in(Path home) {
        Path launcher = Path.of("bin", Utils.isWindows() ? "java.exe" : "java");
        String executable = home.resolve(launcher).toAbsolutePath().toString();
        if (!Files.isExecutable(Path.of(executable))) {
            throw new IllegalArgumentException(home + " is not the folder of a JDK, as it has no " + launcher);
        }
        String settings = String.join("\n", Utils.runWith(executable, "-XshowSettings:properties", "-version"));
        return of(executable, key -> {
            Matcher value = Pattern.compile(Pattern.quote(key) + " = (.+)").matcher(settings);
            if (!value.find()) {
                throw new IllegalArgumentException(executable + " does not start, or does not tell its " + key);
            }
            return value.group(1);
        });
    }

    private static Jvm of(String executable, UnaryOperator<String> property) {
        String version = property.apply("java.version");
        return new Jvm(
                executable, "JDK " + version.replaceFirst("\\D.*", ""), property.apply("java.vm.name") + " " + version);
    }
}
