package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.World;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.RendererConfig;
import dev.phalanx.render.asset.Fixtures;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.CustomView;
import dev.phalanx.render.view.FilterEffect;
import dev.phalanx.render.view.Mesh;
import dev.phalanx.render.view.Shader;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.Sprite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

class LeakTest extends PixelTest {
    private static final String PLAIN = "void main() { fragColor = image(vUV); }";

    /** Closing an engine's context would hide what its renderer left behind, so these share one. */
    @Test
    void closedRenderersLeaveNoGlObject(@TempDir Path folder) {
        paintImages(folder);
        draw();
        List<Long> before = liveObjects();
        for (int i = 0; i < 5; i++) {
            World own = new World();
            try (Renderer renderer = Renderer.create(
                    own,
                    RendererConfig.builder()
                            .size(64, 64)
                            .antialias(true)
                            .assetRoot(folder)
                            .build())) {
                useEverything(own, renderer);
                renderer.render(64, 64);
                renderer.reloadShaders();
                renderer.render(32, 32);
                assertThat(liveObjects()).isNotEqualTo(before);
            }
        }
        assertThat(liveObjects()).isEqualTo(before);
        assertThat(GL33C.glGetError()).isZero();
    }

    /** It needs a JVM of its own, whose heap is all resident and whose LWJGL counts each allocation. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aHundredEnginesLeaveNoNativeMemory(@TempDir Path folder) throws IOException, InterruptedException {
        paintImages(folder);
        List<Long> growth = growthOf("engines", folder);
        assertThat(growth.get(0)).as("bytes allocated through LWJGL").isZero();
        assertThat(growth.get(1)).as("threads").isLessThan(5);
        assertThat(growth.get(2))
                .as("resident KiB; one context takes over 2,000")
                .isLessThan(100 * 200);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aThousandScenesLeaveNoGlObjectOrNativeMemory(@TempDir Path folder) throws IOException, InterruptedException {
        paintImages(folder);
        List<Long> growth = growthOf("scenes", folder);
        assertThat(growth.get(0)).as("bytes allocated through LWJGL").isZero();
        assertThat(growth.get(1)).as("threads").isLessThan(5);
        assertThat(growth.get(2))
                .as("resident KiB; one scene's pictures take over 64")
                .isLessThan(1000 * 16);
        assertThat(growth.subList(3, growth.size()))
                .as("pages, then GL objects by kind")
                .hasSize(8)
                .containsOnly(0L);
    }

    private static List<Long> growthOf(String job, Path folder) throws IOException, InterruptedException {
        Path log = folder.resolve("log");
        ProcessBuilder command = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xms48m",
                        "-Xmx48m",
                        "-XX:+AlwaysPreTouch",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-Dorg.lwjgl.util.DebugAllocator=true",
                        "-Dorg.lwjgl.util.DebugAllocator.fast=true",
                        "-cp",
                        System.getProperty("java.class.path"),
                        LeakTest.class.getName(),
                        folder.toString(),
                        job)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        // Otherwise glibc keeps freed blocks, and more of them as it goes.
        command.environment().put("MALLOC_MMAP_THRESHOLD_", "65536");
        command.environment().put("MALLOC_ARENA_MAX", "1");
        assertThat(command.start().waitFor()).as(Files.readString(log)).isZero();

        return Files.readAllLines(folder.resolve("growth")).stream()
                .map(Long::valueOf)
                .toList();
    }

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        long[] before;
        long[] after;
        if (arguments[1].equals("engines")) {
            before = openAndClose(5, folder);
            after = openAndClose(100, folder);
        } else {
            try (Engine opened = open(folder)) {
                before = loadAndUnload(20, opened);
                after = loadAndUnload(1000, opened);
            }
        }
        Files.write(
                folder.resolve("growth"),
                IntStream.range(0, after.length)
                        .mapToObj(i -> Long.toString(after[i] - before[i]))
                        .toList());
    }

    private static long[] openAndClose(int engines, Path folder) throws IOException {
        for (int i = 0; i < engines; i++) {
            try (Engine opened = open(folder)) {
                useEverything(opened.world(), opened.renderer());
                opened.frame(0);
                opened.screenshot();
            }
        }
        return usage();
    }

    private static long[] loadAndUnload(int scenes, Engine opened) throws IOException {
        ScenePlan full = ScenePlan.of("full", scene -> {
                    World target = scene.world();
                    target.spawn(
                            Sprite.of("large.png").withSize(4, 4),
                            BitmapText.of("AB").withFont("boxes.ttf"));
                    target.spawn(Sprite.of("wide.png").withSize(4, 4), Shape.circle(4));
                    target.spawn(Sprite.of("hash.json"), Mesh.of("small.png", Shader.ofSource(PLAIN)));
                })
                .withFiles("large.png", "boxes.ttf");
        for (int i = 0; i < scenes; i++) {
            opened.switchScene(full).await();
            opened.frame(0);
            assertThat(opened.assets().files()).hasSize(5).allMatch(opened.assets()::isLoaded);
            assertThat(opened.renderer().stats().views()).isEqualTo(6);
            opened.switchScene(ScenePlan.of("empty", scene -> {}));
            opened.frame(0);
            assertThat(opened.assets().files()).isEmpty();
        }
        assertThat(GL33C.glGetError()).isZero();
        return Stream.of(
                        LongStream.of(usage()),
                        LongStream.of(opened.renderer().stats().pages()),
                        liveObjects().stream().mapToLong(Long::longValue))
                .flatMapToLong(part -> part)
                .toArray();
    }

    private static Engine open(Path folder) {
        return Engine.open(EngineConfig.builder()
                .size(64, 64)
                .offscreen(true)
                .assetRoot(folder)
                .build());
    }

    private static long[] usage() throws IOException {
        System.gc();
        long[] allocated = {0};
        MemoryUtil.memReport((address, bytes, threadId, threadName, trace) -> allocated[0] += bytes);
        return new long[] {allocated[0], status("Threads:"), status("VmRSS:")};
    }

    private static long status(String key) throws IOException {
        return Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.startsWith(key))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }

    private static void paintImages(Path folder) {
        Pixels.paint(8, 8, (x, y) -> RED).savePng(folder.resolve("small.png"));
        Pixels.paint(2100, 2, (x, y) -> RED).savePng(folder.resolve("wide.png"));
        Pixels.paint(128, 128, (x, y) -> RED).savePng(folder.resolve("large.png"));
        Fixtures.writeTo(folder);
    }

    private static void useEverything(World target, Renderer renderer) {
        renderer.assets().onError(error -> assertThat(error).hasMessageContaining("compile"));
        renderer.assets().load("small.png");
        renderer.assets().load("wide.png");
        target.spawn(Sprite.of("small.png"), Shape.circle(4));
        target.spawn(Sprite.of("wide.png"), CustomView.of(4, 4, matrix -> {}).withOpacity(0.5f));
        target.spawn(BitmapText.of("A"), Mesh.of("small.png", Shader.ofSource("void main() {}")));
        target.spawn(BitmapText.of("AB").withFont("boxes.ttf"), Sprite.of("hash.json"));
        renderer.addFilter(FilterEffect.blur(1));
        renderer.addFilter(FilterEffect.of(Shader.ofSource("nonsense")));
    }

    private static List<Long> liveObjects() {
        return Stream.<IntPredicate>of(
                        GL33C::glIsTexture,
                        GL33C::glIsBuffer,
                        GL33C::glIsFramebuffer,
                        GL33C::glIsRenderbuffer,
                        GL33C::glIsVertexArray,
                        GL33C::glIsProgram,
                        GL33C::glIsShader)
                .map(exists -> IntStream.range(1, 20_000).filter(exists).count())
                .toList();
    }
}
