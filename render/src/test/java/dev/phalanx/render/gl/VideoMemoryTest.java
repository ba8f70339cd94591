package dev.phalanx.render.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.gl.texture.VideoMemory;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Transform;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL33C;

/** Pictures on a GPU that has little memory. An engine only supplies the context here. */
class VideoMemoryTest {
    private static final long PAGE = 2048 * 2048;

    /** Has the real driver refuse whatever would take it over a number of texels. */
    private static final class SmallMemory extends VideoMemory {
        final Map<Integer, Long> texels = new HashMap<>();
        long limit = Long.MAX_VALUE;

        @Override
        public int createArray(int width, int height, int layers) {
            long wanted = (long) width * height * layers;
            if (used() + wanted > limit) {
                int side = GL33C.glGetInteger(GL33C.GL_MAX_TEXTURE_SIZE);
                return super.createArray(side, side, GL33C.glGetInteger(GL33C.GL_MAX_ARRAY_TEXTURE_LAYERS) + 1);
            }
            int texture = super.createArray(width, height, layers);
            texels.put(texture, wanted);
            return texture;
        }

        long used() {
            texels.keySet().removeIf(texture -> !GL33C.glIsTexture(texture));
            return texels.values().stream().mapToLong(Long::longValue).sum();
        }
    }

    private final Engine context =
            Engine.open(EngineConfig.builder().size(8, 8).offscreen(true).build());
    private final OffscreenTarget target = new OffscreenTarget();
    private final World world = new World();
    private final Assets assets = new Assets(Path.of(""));
    private final Layout layout = new Layout(8, 8, List.of(), SortOrder.BOTTOM_RIGHT);
    private final SmallMemory memory = new SmallMemory();
    private final FramePainter painter =
            new FramePainter(world, layout, new PainterSettings(false, false, Path.of("")), assets, 65_536, memory);
    private final List<AssetException> errors = new ArrayList<>();
    private final List<Long> entities = new ArrayList<>();

    @BeforeEach
    void listen() {
        assets.onError(errors::add);
    }

    @AfterEach
    void close() {
        painter.close();
        target.close();
        context.close();
    }

    /** Each takes a page, and shows as one pixel of the top row. */
    private void addPicture(int number) {
        assets.add("picture" + number, Pixels.paint(1030, 1030, (x, y) -> colorOf(number)));
        entities.add(world.spawn(
                Transform.at(number + 0.5f, 0.5f), Sprite.of("picture" + number).withSize(1, 1)));
    }

    private void removePicture(int number) {
        world.destroy(entities.get(number));
        assets.unload("picture" + number);
    }

    private static int colorOf(int number) {
        return (20 * number + 20) << 16 | 0xFF;
    }

    private List<Integer> drawRow() {
        target.bind(8, 8);
        painter.build(1, List.of());
        painter.paint(new Letterbox(layout, false), 0xFF, List.of(), 0);
        Pixels picture = target.read();
        assertThat(GL33C.glGetError()).isZero();
        return IntStream.range(0, 8).mapToObj(x -> picture.rgba(x, 0)).toList();
    }

    @Test
    void picturesSurviveGrowthAndMemoryComesBack() {
        for (int i = 0; i < 6; i++) {
            addPicture(i);
            assertThat(drawRow())
                    .startsWith(IntStream.rangeClosed(0, i)
                            .mapToObj(VideoMemoryTest::colorOf)
                            .toArray(Integer[]::new));
        }
        assertThat(memory.used()).isEqualTo(6 * PAGE);

        IntStream.of(0, 1, 3, 4).forEach(this::removePicture);
        assertThat(drawRow()).startsWith(0xFF, 0xFF, colorOf(2), 0xFF, 0xFF, colorOf(5));
        assertThat(memory.used()).isEqualTo(2 * PAGE);

        addPicture(6);
        assertThat(drawRow()).startsWith(0xFF, 0xFF, colorOf(2), 0xFF, 0xFF, colorOf(5), colorOf(6));
        IntStream.of(2, 5, 6).forEach(this::removePicture);
        drawRow();
        assertThat(memory.used()).isZero();
    }

    @Test
    void whenMemoryRunsOutWhatIsLoadedStaysAndTheRestIsReported() {
        addPicture(0);
        drawRow();
        memory.limit = PAGE + 1030 * 1030;
        addPicture(1);
        assertThat(drawRow()).startsWith(colorOf(0), colorOf(1));
        assertThat(errors).isEmpty();

        addPicture(2);
        drawRow();
        assertThat(drawRow()).startsWith(colorOf(0), colorOf(1), 0xFF00FFFF);
        assertThat(errors).singleElement().asString().contains("picture2", "no memory", "1030 x 1030");

        removePicture(1);
        removePicture(2);
        addPicture(2);
        assertThat(drawRow()).startsWith(colorOf(0), 0xFF, colorOf(2));
    }

    @Test
    void withNoMemoryAtAllTheFrameThrows() {
        memory.limit = 0;
        addPicture(0);
        assertThatThrownBy(this::drawRow).hasMessageContaining("no memory");
    }
}
