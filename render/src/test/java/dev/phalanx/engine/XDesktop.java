package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.lwjgl.glfw.GLFWNativeX11;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;

/** Sees and works the X display from outside the engine, as a player's other programs do. */
final class XDesktop {
    private static final int MOST_POLLS = 3000;

    private XDesktop() {}

    /** The cursor that the X server shows, with its pixels as premultiplied {@code 0xAARRGGBB}. */
    record Cursor(int width, int height, int hotX, int hotY, List<Integer> pixels) {}

    /** Runs a command whose words are parted by spaces, and gives what it printed. */
    static String run(String words) {
        return runWith("", words);
    }

    static String runWith(String input, String words) {
        try {
            Process process = new ProcessBuilder(words.split(" "))
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            try (OutputStream in = process.getOutputStream()) {
                in.write(input.getBytes(StandardCharsets.UTF_8));
            }
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(process.onExit().join().exitValue()).as(words).isZero();
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static long idOf(Engine engine) {
        return GLFWNativeX11.glfwGetX11Window(engine.renderer().context().window());
    }

    /** The desktop answers in its own time. The limit only keeps a failure from hanging. */
    static void await(BooleanSupplier done) throws InterruptedException {
        boolean reached = done.getAsBoolean();
        for (int poll = 0; poll < MOST_POLLS && !reached; poll++) {
            Thread.sleep(10);
            reached = done.getAsBoolean();
        }
        assertThat(reached).isTrue();
    }

    static void runUntil(Engine engine, BooleanSupplier done) throws InterruptedException {
        await(() -> {
            engine.frame(1 / 60f);
            return done.getAsBoolean();
        });
    }

    /** No tool prints the cursor, so this reads an {@code XFixesCursorImage} of a 64-bit machine. */
    static Cursor cursor() {
        SharedLibrary fixes = APIUtil.apiCreateLibrary("libXfixes.so.3");
        long image = JNI.invokePP(GLFWNativeX11.glfwGetX11Display(), fixes.getFunctionAddress("XFixesGetCursorImage"));
        int width = MemoryUtil.memGetShort(image + 4);
        int height = MemoryUtil.memGetShort(image + 6);
        long pixels = MemoryUtil.memGetAddress(image + 24);
        return new Cursor(
                width,
                height,
                MemoryUtil.memGetShort(image + 8),
                MemoryUtil.memGetShort(image + 10),
                IntStream.range(0, width * height)
                        .mapToObj(i -> (int) MemoryUtil.memGetLong(pixels + 8L * i))
                        .toList());
    }
}
