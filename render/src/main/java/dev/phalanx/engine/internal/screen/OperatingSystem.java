package dev.phalanx.engine.internal.screen;

/** The families of systems that the engine treats differently. */
public enum OperatingSystem {
    WINDOWS,
    MACOS,
    /** Linux and the BSDs. */
    UNIX;

    static OperatingSystem current() {
        String name = System.getProperty("os.name", "");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : UNIX;
    }
}
