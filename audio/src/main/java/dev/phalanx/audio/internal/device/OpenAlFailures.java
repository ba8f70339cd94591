package dev.phalanx.audio.internal.device;

import java.util.Locale;
import org.lwjgl.Version;
import org.lwjgl.system.Platform;

/** Explains why OpenAL could not be used. LWJGL says "failed to locate", whatever the cause. */
public final class OpenAlFailures {
    private OpenAlFailures() {}

    public static String explain(Throwable failure) {
        String os = Platform.get().getName().toLowerCase(Locale.ROOT);
        String arch = Platform.getArchitecture().name().toLowerCase(Locale.ROOT);
        String library = Platform.get() == Platform.WINDOWS ? "OpenAL.dll" : System.mapLibraryName("openal");
        String machine = System.getProperty("os.name") + " " + System.getProperty("os.arch");
        if (Platform.class.getClassLoader().getResource(os + "/" + arch + "/org/lwjgl/openal/" + library) != null) {
            return "OpenAL has failed on " + machine + " with " + failure;
        }
        String version = Version.VERSION_MAJOR + "." + Version.VERSION_MINOR + "." + Version.VERSION_REVISION;
        return "LWJGL cannot load " + library + " on " + machine + ". It needs org.lwjgl:lwjgl-openal:" + version
                + ":natives-" + os + (arch.equals("x64") ? "" : "-" + arch)
                + (Platform.class.getModule().isNamed()
                        ? " on the module path, and --add-modules ALL-MODULE-PATH"
                        : " on the class path");
    }
}
