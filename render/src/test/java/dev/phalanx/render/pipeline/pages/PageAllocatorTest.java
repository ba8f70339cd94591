package dev.phalanx.render.pipeline.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.pipeline.FramePipeline;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.render.view.ViewFiles;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PageAllocatorTest {
    @Property(tries = 50, seed = "1")
    void imagesThatComeAndGoStayInTheirPagesNeverOverlapAndGiveAllRoomBack(@ForAll long seed) {
        Random random = new Random(seed);
        World world = new World();
        Assets assets = new Assets(Path.of(""));
        FramePipeline pipeline =
                new FramePipeline(world, assets, new Layout(10, 10, List.of(), SortOrder.UNSORTED), 64);
        for (int i = 0; i < 80; i++) {
            world.spawn(Sprite.of("image" + i));
        }
        for (int round = 0; round < 6; round++) {
            for (int i = 0; i < 80; i++) {
                if (round == 0 || random.nextBoolean()) {
                    int height = random.nextInt(1, random.nextBoolean() ? 12 : 70);
                    assets.unload("image" + i);
                    assets.add("image" + i, Pixels.paint(random.nextInt(1, 70), height, (x, y) -> -1));
                }
            }
            pipeline.build(1);
            assertApart(pipeline.files.pages);
        }
        ViewFiles.of(world).forEach(assets::unload);
        world.clear();
        pipeline.build(1);
        assertThat(pipeline.files.pages.pagesInUse()).isZero();
    }

    private static void assertApart(PageAllocator pages) {
        assertThat(pages.placementCount()).isEqualTo(80);
        BitSet taken = new BitSet();
        for (int i = 0; i < 80; i++) {
            PagePlacement at = pages.placement(i);
            int right = at.slot().x() + at.region().stored().width();
            int bottom = at.slot().y() + at.region().stored().height();
            assertThat(at.ownTexture())
                    .isEqualTo(at.region().stored().width() > 64
                            || at.region().stored().height() > 64)
                    .isEqualTo(right > 64 || bottom > 64);
            for (int y = at.slot().y(); !at.ownTexture() && y < bottom; y++) {
                int row = (at.slot().page() * 64 + y) * 64;
                assertThat(taken.get(row + at.slot().x(), row + right).isEmpty())
                        .isTrue();
                taken.set(row + at.slot().x(), row + right);
            }
        }
    }
}
