package dev.phalanx.render.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.World;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

class ReleasedViewsTest {
    /** The first release wrote the file, when views had fewer fields. It must never be written again. */
    @Test
    void theViewsOfTheFirstReleaseLoadWhole() throws IOException {
        World world = new World();
        try (InputStream in = getClass().getResourceAsStream("views-1.save")) {
            RenderTypes.SAVED.load(world, in);
        }
        long entity = world.query(Aspect.all(Sprite.class)).first();
        assertThat(world.get(entity, Sprite.class))
                .isEqualTo(Sprite.of("hero.json")
                        .withRegion("run")
                        .withSheet(4, 2)
                        .withFrame(3)
                        .withNineSlice(1, 2, 3, 4));
        assertThat(world.get(entity, BitmapText.class))
                .isEqualTo(BitmapText.of("Gold 7")
                        .withFont("fonts/a b.ttf")
                        .withWrap(40)
                        .withColor(0x112233FF)
                        .withOpacity(0.5f));
        assertThat(world.get(entity, Mesh.class))
                .isEqualTo(Mesh.of("flag.png", Shader.of("wave.frag"))
                        .withUniform("uGone", 0.25f, 2)
                        .withSheet(2, 3)
                        .withFrame(5));
    }
}
