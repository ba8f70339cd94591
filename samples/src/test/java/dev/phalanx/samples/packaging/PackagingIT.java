package dev.phalanx.samples.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;
import java.io.File;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The jars as players get them: every way to start a game, and every way to get that wrong. */
class PackagingIT {
    private static final String MAIN = "dev.phalanx.samples.Samples";
    private static final String MAIN_MODULE = "phalanx.samples/" + MAIN;
    private static final String NATIVES = System.getProperty("phalanx.natives");
    private static final String MACHINE = System.getProperty("os.name") + " " + System.getProperty("os.arch");

    @TempDir
    Path folder;

    private Launch play(String sample, String... jvm) throws Exception {
        List<String> arguments = new ArrayList<>(List.of(jvm));
        arguments.addAll(List.of(sample, "--offscreen", "--demo", "--entities", "50", "--frames", "100"));
        return Launch.in(folder, arguments);
    }

    private byte[] pictureOf(String sample, String... jvm) throws Exception {
        Launch launch = play(sample, jvm);
        assertThat(launch.status()).as(launch.output()).isZero();
        assertThat(launch.ownLines()).first().asString().contains("100 frames offscreen");
        Path picture = folder.resolve(sample + ".png");
        byte[] bytes = Files.readAllBytes(picture);
        Files.delete(picture);
        return bytes;
    }

    private static void assertOneError(Launch launch, String... parts) {
        assertThat(launch.status()).as(launch.output()).isEqualTo(1);
        assertThat(launch.ownLines()).singleElement().asString().contains(parts);
    }

    @ParameterizedTest
    @ValueSource(strings = {"swarm", "survivors", "breakout", "village", "duel", "migration"})
    void aSampleDrawsTheSameFromTheModulePathAndFromOneJar(String sample) throws Exception {
        assertThat(pictureOf(sample, "-p", Launch.allJars(), "--add-modules", "ALL-MODULE-PATH", "-m", MAIN_MODULE))
                .isEqualTo(pictureOf(sample, "-jar", Launch.MERGED_JAR));
    }

    @Test
    void aSampleDrawsTheSameFromTheClassPath() throws Exception {
        assertThat(pictureOf("swarm", "-cp", Launch.allJars(), MAIN))
                .isEqualTo(pictureOf("swarm", "-jar", Launch.MERGED_JAR));
    }

    @ParameterizedTest
    @CsvSource({
        ".*natives.*, lwjgl",
        "lwjgl-stb.*natives.*, lwjgl-stb",
        "lwjgl-opengl.*natives.*, lwjgl-opengl",
    })
    void missingNativesGetOneErrorThatNamesTheMachineAndTheArtifact(String missing, String artifact) throws Exception {
        Launch launch = play("swarm", "-cp", Launch.path(name -> !name.matches(missing)), MAIN);

        assertOneError(launch, MACHINE, "org.lwjgl:" + artifact + ":", ":" + NATIVES + " on the class path");
    }

    @Test
    void nativesThatAreNoResolvedModuleGetOneErrorThatNamesTheFlag() throws Exception {
        String required = "dev.phalanx.audio,info.picocli";
        Launch launch = play("swarm", "-p", Launch.allJars(), "--add-modules", required, "-m", MAIN_MODULE);

        assertOneError(launch, MACHINE, NATIVES, "--add-modules ALL-MODULE-PATH");
    }

    @Test
    void anUnusableFolderForNativesIsPassedOver() throws Exception {
        Path file = Files.createFile(folder.resolve("file"));

        assertThat(pictureOf("swarm", "-Dorg.lwjgl.system.SharedLibraryExtractPath=" + file, "-jar", Launch.MERGED_JAR))
                .isNotEmpty();
    }

    @Test
    void withNoUsableFolderTheErrorNamesASettingThatHelps() throws Exception {
        Path file = Files.createFile(folder.resolve("file"));
        // LWJGL tries the temporary folder, then .lwjgl in the working one and at home.
        Files.createFile(folder.resolve(".lwjgl"));
        String temporary = "-Djava.io.tmpdir=" + file;
        String home = "-Duser.home=" + file;
        String setting = "-Dorg.lwjgl.system.SharedLibraryExtractPath=";

        assertOneError(play("swarm", temporary, home, "-jar", Launch.MERGED_JAR), MACHINE, setting);
        assertThat(pictureOf("swarm", temporary, home, setting + folder.resolve("natives"), "-jar", Launch.MERGED_JAR))
                .isNotEmpty();
    }

    @Test
    void picturesWithoutAnEngineNameMissingNativesToo() throws Exception {
        Pixels.paint(1, 1, (x, y) -> 0).savePng(folder.resolve("dot.png"));
        assertThat(load("dot.png", ".*natives.*")).contains("dot.png", MACHINE, NATIVES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lwjgl-freetype", "lwjgl-harfbuzz"})
    void aTrueTypeFontNamesTheArtifactThatItLacks(String artifact) throws Exception {
        Files.write(folder.resolve("empty.ttf"), fontWithOneBlankGlyph());

        assertThat(load("empty.ttf", artifact + ".*natives.*"))
                .contains("empty.ttf", "org.lwjgl:" + artifact + ":", NATIVES);
        assertThat(load("empty.ttf", artifact + ".*")).contains("empty.ttf", "It needs org.lwjgl:" + artifact + ":");
    }

    @Test
    void textInOtherFontsNeedsNeitherFreeTypeNorHarfBuzz() throws Exception {
        String path = Launch.path(name -> !name.matches("lwjgl-(freetype|harfbuzz).*"));

        assertThat(pictureOf("breakout", "-cp", path, MAIN))
                .isEqualTo(pictureOf("breakout", "-jar", Launch.MERGED_JAR));
    }

    /** Only macOS knows which thread is the first, so that check comes after the natives have loaded. */
    @Test
    void macOsWithoutItsNativesIsToldWhichToAdd() throws Exception {
        Launch launch = Launch.in(
                folder,
                List.of("-Dos.name=Mac OS X", "-cp", Launch.path(name -> !name.contains("natives")), MAIN, "swarm"));

        assertOneError(launch, "Mac OS X", "org.lwjgl:lwjgl:", "natives-macos");
    }

    @Test
    void theLibraryRunsWithoutTheDesktopModule() throws Exception {
        Stream<String> required = ModuleFinder.of(Launch.JARS.toArray(Path[]::new)).findAll().stream()
                .map(ModuleReference::descriptor)
                .filter(module -> !module.name().equals("info.picocli"))
                .flatMap(module -> module.requires().stream())
                // LWJGL calls jdk.unsupported optional on JDK 25, and still uses it there.
                .filter(need -> need.name().equals("jdk.unsupported")
                        || !need.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
                .map(ModuleDescriptor.Requires::name)
                .filter(name -> name.startsWith("java.") || name.startsWith("jdk."));
        Set<String> needed = Set.of("java.base", "java.xml", "jdk.unsupported");
        assertThat(required).hasSameElementsAs(needed);

        // The samples also measure their own garbage.
        String modules = String.join(",", needed) + ",jdk.management";
        assertThat(pictureOf("migration", "--limit-modules", modules, "-jar", Launch.MERGED_JAR))
                .isNotEmpty();
    }

    @Test
    void theJarListsItsSamples() throws Exception {
        Launch launch = Launch.in(folder, List.of("-jar", Launch.MERGED_JAR, "--list"));

        assertThat(launch.status()).isZero();
        assertThat(launch.ownLines()).containsExactly("swarm", "survivors", "breakout", "village", "duel", "migration");
    }

    /** The error of loading a file with no engine, and without some jars. */
    private String load(String file, String missingJars) throws Exception {
        Path tests = Path.of(FileLoader.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        String path = tests + File.pathSeparator + Launch.path(name -> !name.matches(missingJars));
        List<String> lines = Launch.in(folder, List.of("-cp", path, FileLoader.class.getName(), file))
                .ownLines();
        assertThat(lines).hasSize(2).containsOnly(lines.get(0));
        return lines.get(0);
    }

    /** Just enough to get past the checks that come before any native call. All tables share their bytes. */
    private static byte[] fontWithOneBlankGlyph() {
        List<String> tables = List.of("CFF ", "cmap", "head", "hhea", "hmtx", "maxp");
        ByteBuffer font = ByteBuffer.allocate(256)
                .putInt(0x10000)
                .putShort((short) tables.size())
                .put(new byte[6]);
        tables.forEach(name -> font.put(name.getBytes(StandardCharsets.US_ASCII))
                .putInt(0)
                .putInt(128)
                .putInt(64));
        // The numbers of glyphs, of units to the em and of metrics.
        return font.putShort(128 + 4, (short) 1)
                .putShort(128 + 18, (short) 16)
                .putShort(128 + 34, (short) 1)
                .array();
    }

    /** Loads a file twice, since a class that has failed fails differently the second time, and prints the errors. */
    static final class FileLoader {
        public static void main(String[] args) {
            for (int attempt = 0; attempt < 2; attempt++) {
                try {
                    new Assets(Path.of("")).load(args[0]);
                } catch (AssetException e) {
                    System.out.println(e.getMessage());
                }
            }
        }
    }
}
