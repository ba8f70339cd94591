package dev.phalanx.bench.report;

import java.util.List;
import java.util.stream.Collectors;

/** Where and how a report was measured. */
public record Setting(List<Jvm> jvms, String machine, String method) {
    public static Setting here(List<Jvm> jvms, String method) {
        return new Setting(
                jvms,
                System.getProperty("os.name") + " " + System.getProperty("os.arch") + ", "
                        + Runtime.getRuntime().availableProcessors() + " cores",
                method);
    }

    /** A copy that names the OpenGL renderer too. */
    public Setting withGl(String renderer) {
        return new Setting(jvms, machine + ", OpenGL on " + renderer, method);
    }

    String versions() {
        return jvms.stream().map(Jvm::version).collect(Collectors.joining(" and "));
    }

    @Override
    public String toString() {
        return versions() + "; " + machine + "; " + method;
    }
}
