package dev.phalanx.render.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.spatial.Transform;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class FrameBuilderTest {
    private static final Layout LAYOUT = new Layout(100, 100, List.of(), SortOrder.BOTTOM_RIGHT);

    private final World world = new World();
    private final Assets assets = new Assets(Path.of(""));

    @Test
    void aFrameTellsWhatWouldBeDrawn() {
        long text = world.spawn(Transform.at(50, 60), BitmapText.of("abcd"));
        long back = world.spawn(Transform.at(50, 20), Shape.circle(4).withBlend(Blend.MULTIPLY));
        long middle = world.spawn(Transform.at(50, 40), Shape.circle(4));
        for (int i = 0; i < 4; i++) {
            world.spawn(Transform.at(500, 0), Shape.circle(4));
        }
        for (int i = 0; i < 5; i++) {
            world.spawn(Transform.at(Float.NaN, 0), Shape.circle(4));
        }

        try (FrameBuilder builder = new FrameBuilder(world, assets, LAYOUT, 256)) {
            assertThat(builder.frame().drawOrder()).isEmpty();
            Frame frame = builder.build();

            assertThat(frame.drawOrder()).containsExactly(back, middle, text);
            assertThat(List.of(
                            frame.pages(),
                            frame.batches(),
                            frame.views(),
                            frame.culled(),
                            frame.invalid(),
                            frame.quads()))
                    .containsExactly(1, 2, 3, 4, 5, 6);
        }
    }

    @Test
    void aBadPageSizeIsNamed() {
        assertThatThrownBy(() -> new FrameBuilder(world, assets, LAYOUT, 0))
                .hasMessage("the page size is 0, but must be from 1 to 8192");
    }
}
