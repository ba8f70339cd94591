package dev.phalanx.render.support;

import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.Version;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.Platform;
import org.lwjgl.util.freetype.FreeType;
import org.lwjgl.util.harfbuzz.HarfBuzz;

/** Explains why a native library of LWJGL did not load. LWJGL says "failed to locate", whatever the cause. */
public final class Natives {
    /** The files in LWJGL's jars of natives. Group 1 is the part, or absent for the core. */
    private static final Pattern BUNDLED_FILE =
            Pattern.compile("\\b(?:lib)?(?:lwjgl|(?:lwjgl_)?(glfw|opengl|stb))\\.(?:so|dll|dylib)\\b");

    private Natives() {}

    /** Loads the core and stb now, and not in the middle of a game, at its first picture or screenshot. */
    public static void loadStb() {
        STBImage.nstbi_failure_reason();
    }

    /** Loads FreeType and HarfBuzz, which only TrueType fonts need. Gives null, or what is missing. */
    public static @Nullable String loadFontLibraries() {
        // Lambdas, so that nothing is linked before its failure can be caught.
        String lacking = Stream.of(
                        load("freetype", () -> FreeType.FT_Error_String(0)),
                        load("harfbuzz", () -> HarfBuzz.hb_version_string()))
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" "));
        return lacking.isEmpty() ? null : lacking;
    }

    /** Gives what went wrong and what to change, or null if the failure is about none of LWJGL's own libraries. */
    public static @Nullable String explain(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            Matcher file = BUNDLED_FILE.matcher(String.valueOf(cause.getMessage()));
            if (cause instanceof LinkageError && file.find()) {
                return cannotLoad(file.group(), file.group(1));
            }
        }
        return null;
    }

    /** The same for a failure of the first call of a part. */
    public static String explain(String part, String library, LinkageError failure) {
        if (failure.getCause() instanceof ClassNotFoundException) {
            return "It needs org.lwjgl:lwjgl-" + part + ":" + version() + ", and the natives of that.";
        }
        return Objects.requireNonNullElseGet(explain(failure), () -> cannotLoad(System.mapLibraryName(library), part));
    }

    /** The operating system and the architecture. */
    public static String machine() {
        return System.getProperty("os.name") + " " + System.getProperty("os.arch");
    }

    private static String advice(String file, @Nullable String part) {
        String os = Platform.get().getName().toLowerCase(Locale.ROOT);
        String arch = Platform.getArchitecture().name().toLowerCase(Locale.ROOT);
        String resource = os + "/" + arch + "/org/lwjgl/" + (part == null ? "" : part + "/") + file;
        if (Platform.class.getClassLoader().getResource(resource) != null) {
            return "Its jar is there, but it could not be unpacked and run. Name a folder that allows both with"
                    + " -Dorg.lwjgl.system.SharedLibraryExtractPath=FOLDER; -Dorg.lwjgl.util.DebugLoader=true shows"
                    + " each try.";
        }

        String classifier = "natives-" + os + (arch.equals("x64") ? "" : "-" + arch);
        String artifact = "org.lwjgl:lwjgl" + (part == null ? "" : "-" + part) + ":" + version() + ":" + classifier;
        return "It needs " + artifact
                + (Platform.class.getModule().isNamed()
                        ? " on the module path, and --add-modules ALL-MODULE-PATH."
                        : " on the class path.")
                + " Phalanx uses the natives of lwjgl, lwjgl-glfw, lwjgl-opengl and lwjgl-stb, and for TrueType fonts"
                + " those of lwjgl-freetype and lwjgl-harfbuzz.";
    }

    /** Without its own natives LWJGL may find the system's library, which then lacks a function. */
    private static @Nullable String load(String part, Runnable firstCall) {
        try {
            firstCall.run();
            return null;
        } catch (LinkageError e) {
            return explain(part, part, e);
        }
    }

    private static String cannotLoad(String file, @Nullable String part) {
        return "LWJGL cannot load " + file + " on " + machine() + ". " + advice(file, part);
    }

    private static String version() {
        return Version.VERSION_MAJOR + "." + Version.VERSION_MINOR + "." + Version.VERSION_REVISION;
    }
}
