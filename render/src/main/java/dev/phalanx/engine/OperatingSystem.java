package dev.phalanx.engine;

/** The families of systems that the engine treats differently. */
enum OperatingSystem {
    WINDOWS,
    MACOS,
    /** Linux and the BSDs. */
    UNIX;

    static OperatingSystem current() {
        String name = System.getProperty("os.name", "");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : UNIX;
    }
}
