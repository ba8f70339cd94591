package dev.phalanx.bench.report;

/** Where and how a report was measured. */
public record Setting(String java, String machine, String method) {
    public static Setting here(String method) {
        return new Setting(
                System.getProperty("java.vm.name") + " " + System.getProperty("java.version"),
                System.getProperty("os.name") + " " + System.getProperty("os.arch") + ", "
                        + Runtime.getRuntime().availableProcessors() + " cores",
                method);
    }

    /** A copy that names the OpenGL renderer too. */
    public Setting withGl(String renderer) {
        return new Setting(java, machine + ", OpenGL on " + renderer, method);
    }

    @Override
    public String toString() {
        return java + "; " + machine + "; " + method;
    }
}
