package dev.phalanx.render.asset;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.render.asset.internal.file.AssetFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The largest bad files are refused for what is wrong with them, in a JVM that has 192 MB of heap. */
class SmallHeapTest {
    @Test
    void eachGivesItsOwnCause(@TempDir Path folder) throws IOException, InterruptedException {
        Fixtures.writeTo(folder);
        byte[] png = Files.readAllBytes(folder.resolve("page.png"));
        Fixtures.write(folder.resolve("0"), new byte[AssetFiles.MAX_FILE_BYTES]);
        Fixtures.write(
                folder.resolve("1"),
                Arrays.copyOf(
                        ByteBuffer.wrap(png).putInt(16, 8192).putInt(20, 8192).array(), 99));
        Fixtures.write(folder.resolve("2"), "{\"frames\": [" + "{\"a\":{}},".repeat(1_500_000));
        Fixtures.write(
                folder.resolve("3"),
                "info "
                        + IntStream.range(0, 1_500_000)
                                .mapToObj(i -> "k" + i + "=1 ")
                                .collect(Collectors.joining()));
        Fixtures.write(folder.resolve("4"), "page.png\n" + "r\nbounds:0,0,1,1\n".repeat(900_000));
        Path log = folder.resolve("log");

        Process jvm = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx192m",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        SmallHeapTest.class.getName(),
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .redirectOutput(log.toFile())
                .start();

        assertThat(jvm.waitFor()).isZero();
        List<String> causes = List.of("16 MiB", "cut short", "past a limit", "256 keys", "32768 frames");
        assertThat(Files.readAllLines(log))
                .zipSatisfy(causes, (line, cause) -> assertThat(line).contains(cause));
    }

    public static void main(String[] arguments) {
        try (Assets assets = new Assets(Path.of(arguments[0]))) {
            assets.onError(error -> System.out.println(error.getMessage()));
            IntStream.range(0, 5).forEach(file -> assets.await(Integer.toString(file)));
        }
    }
}
