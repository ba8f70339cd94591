package dev.phalanx.samples.village;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.render.asset.Pixels;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PictureTest extends Playing {
    private static final int COAT = 0x3C78D8FF;

    @BeforeEach
    void showOnePixelForEachUnit() {
        engine.resize(Village.WIDTH, Village.HEIGHT);
        engine.world().query(Aspect.all(Fireflies.Firefly.class)).destroyAll();
    }

    @Test
    void theHeroIsBehindATreeAboveItsFootAndInFrontOfItBelow() {
        engine.renderer().clearFilters();
        Tree tree = quest().trees.get(10);
        Vector2fc foot = tree.foot();
        // Her coat is 5 above her feet, so both times it is level with the tree.
        standAt(foot, -40, 0);
        int crown = pixelAt(foot, 0, -15);
        int trunk = pixelAt(foot, 0, -3);
        assertThat(List.of(crown, trunk)).doesNotContain(COAT);
        assertThat(pixelAt(foot, -40, -5)).isEqualTo(COAT);

        // Here she is below the tree's centre, so only its sort offset puts her behind it.
        standAt(foot, 0, -10);
        assertThat(pixelAt(foot, 0, -15)).isEqualTo(crown);
        standAt(foot, 0, 2);
        assertThat(pixelAt(foot, 0, -3)).isEqualTo(COAT);
    }

    @Test
    void eachKindOfTreeHidesTheKey() {
        engine.renderer().clearFilters();
        for (Tree.Kind kind : Tree.Kind.values()) {
            Tree tree = quest().trees.stream()
                    .filter(each -> each.kind() == kind && each.foot().y() > 80)
                    .findFirst()
                    .orElseThrow();
            standAt(tree.foot(), 0, 40);
            the("key").setPosition(-100, -100);
            frames(1);
            List<Integer> bare = patch(tree.behind(), 0, 0);
            the("key").setPosition(tree.behind());
            frames(1);
            assertThat(patch(tree.behind(), 0, 0)).as(kind.text).isEqualTo(bare);
        }
    }

    @Test
    void theWaterMovesAndTheLandDoesNot() {
        engine.renderer().clearFilters();
        standAt(Outdoors.BRIDGE, -60, 0);
        List<Integer> water = patch(Outdoors.BRIDGE, 0, -40);
        List<Integer> road = patch(Outdoors.BRIDGE, -90, 0);
        pass(0.5f);
        List<Integer> later = patch(Outdoors.BRIDGE, 0, -40);
        assertThat(later).allMatch(color -> blue(color) > red(color) + 5);
        assertThat(IntStream.range(0, water.size()).filter(i -> !water.get(i).equals(later.get(i))))
                .hasSizeGreaterThan(water.size() / 10);
        assertThat(patch(Outdoors.BRIDGE, -90, 0)).isEqualTo(road);
    }

    @Test
    void theNightDarkensTheLandButNotTheLanternsLightOrTheHud() {
        Vector2fc hero = Outdoors.SQUARE;
        frames(1);
        int dusk = pixelAt(hero, 70, 0);
        int lit = pixelAt(hero, 12, 0);
        pass(Quest.MINUTES - 4);
        int night = pixelAt(hero, 70, 0);
        assertThat(red(night)).isLessThan(red(dusk) / 3);
        assertThat(blue(night)).as("the sandy road is blue by night").isGreaterThan(red(night));
        assertThat(red(pixelAt(hero, 12, 0))).isGreaterThanOrEqualTo(red(lit)).isGreaterThan(200);
        Pixels picture = engine.screenshot();
        assertThat(IntStream.range(0, Village.WIDTH).map(x -> picture.rgba(x, 11)))
                .as("the task")
                .contains(Hud.GOLD);
    }

    private int pixelAt(Vector2fc place, float right, float down) {
        Vector2f at = inWindow(place, right + 0.5f, down + 0.5f);
        return engine.screenshot().rgba((int) at.x, (int) at.y);
    }

    /** The 16 by 16 pixels around a place. */
    private List<Integer> patch(Vector2fc place, float right, float down) {
        Pixels picture = engine.screenshot();
        Vector2f at = inWindow(place, right - 7.5f, down - 7.5f);
        return IntStream.range(0, 256)
                .mapToObj(i -> picture.rgba((int) at.x + i % 16, (int) at.y + i / 16))
                .toList();
    }

    private static int red(int color) {
        return color >>> 24;
    }

    private static int blue(int color) {
        return color >>> 8 & 0xFF;
    }
}
