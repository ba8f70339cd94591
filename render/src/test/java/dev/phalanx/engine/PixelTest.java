package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Pixels;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.lwjgl.opengl.GL33C;

/** The base of tests that assert real GL pixels. With no OpenGL they fail. */
abstract class PixelTest {
    static final int BLACK = 0x000000FF;
    static final int WHITE = 0xFFFFFFFF;
    static final int RED = 0xFF0000FF;
    static final int GREEN = 0x00FF00FF;
    static final int BLUE = 0x0000FFFF;
    static final int MAGENTA = 0xFF00FFFF;

    Engine engine;
    World world;
    private Pixels picture;

    @BeforeEach
    void openDefault() {
        open(config -> config);
    }

    @AfterEach
    void close() {
        engine.close();
    }

    /** Replaces the engine with another of 64 x 64. */
    void open(UnaryOperator<EngineConfig.Builder> settings) {
        if (engine != null) {
            engine.close();
        }
        engine = Engine.open(settings.apply(EngineConfig.builder().size(64, 64).offscreen(true))
                .build());
        world = engine.world();
    }

    Pixels draw() {
        engine.frame(1 / 60f);
        picture = engine.screenshot();
        assertThat(GL33C.glGetError()).isZero();
        return picture;
    }

    void assertPixel(int x, int y, int expected) {
        assertThat(hex(picture.rgba(x, y))).as("pixel (%d, %d)", x, y).isEqualTo(hex(expected));
    }

    /** Allows each channel to be 1 off, as blending rounds differently on each driver. */
    void assertNear(int x, int y, int expected) {
        for (int shift = 0; shift < 32; shift += 8) {
            assertThat(picture.rgba(x, y) >>> shift & 0xFF)
                    .as("%s at (%d, %d)", hex(picture.rgba(x, y)), x, y)
                    .isCloseTo(expected >>> shift & 0xFF, within(1));
        }
    }

    void assertPicture(Pixels.Painter expected) {
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                if (picture.rgba(x, y) != expected.rgba(x, y)) {
                    assertPixel(x, y, expected.rgba(x, y));
                }
            }
        }
    }

    static boolean inBox(int x, int y, int left, int top, int right, int bottom) {
        return x >= left && x <= right && y >= top && y <= bottom;
    }

    private static String hex(int rgba) {
        return String.format("0x%08X", rgba);
    }
}
