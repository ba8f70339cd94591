package dev.phalanx.samples.village;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.input.Key;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Bounds;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.samples.village.Quest.Task;
import dev.phalanx.scene.GameObject;
import dev.phalanx.spatial.Transform;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.junit.jupiter.api.Test;

class VillageTest extends Playing {
    @Test
    void theDoorOpensOnlyFromNearbyAndWithTheKey() {
        use("Bram's door");
        assertThat(texts()).contains("Locked. The magpie has the key.", "Open");
        use("key");
        standAt(Outdoors.DOOR, 0, 23);
        tap(Key.E);
        pass(0.5f);
        assertThat(quest().task()).isEqualTo(Task.OPEN_DOOR);
        assertThat(texts()).doesNotContain("Open");
        standAt(Outdoors.DOOR, 0, 21);
        tap(Key.E);
        assertThat(the("Bram's door").get(Sprite.class).frame()).isOne();
        pass(0.5f);
        assertThat(texts()).contains("Soot").doesNotContain("Pip");
    }

    @Test
    void theKeyIsOnlyInReachFromBehindItsTree() {
        for (float[] beside : new float[][] {{0, 7}, {-11, 0}, {11, 0}}) {
            standAt(quest().hidingPlace.foot(), beside[0], beside[1]);
            tap(Key.E);
        }
        assertThat(quest().task()).isEqualTo(Task.FIND_KEY);
        standAt(quest().hidingPlace.foot(), 0, -8);
        assertThat(texts()).contains("Take the key");
        tap(Key.E);
        assertThat(quest().task()).isEqualTo(Task.OPEN_DOOR);
    }

    @Test
    void everyTreeCanBeWalkedBehindAndTheFisherCannotBeReached() {
        Vector2fc from = Outdoors.SQUARE;
        for (Tree tree : quest().trees) {
            from = Route.find(Outdoors.MAP, from, tree.behind()).getLast();
            assertThat(from.distance(tree.behind())).as("%s", tree).isLessThan(5);
        }
        Vector2f boat = the("Old Finn").position();
        assertThat(Route.find(Outdoors.MAP, from, boat).getLast().distance(boat))
                .isGreaterThan(35);
    }

    @Test
    void waterWallsTrunksAndTheEdgeBlockTheWayAndTheBridgeDoesNot() {
        GameObject hero = the(Hero.NAME);
        standAt(Outdoors.BRIDGE, -60, -50);
        hold(Key.D, 1.5f);
        assertThat(hero.position().x).isBetween(300f, 320f);
        standAt(Outdoors.BRIDGE, -60, 0);
        hold(Key.RIGHT, 1.5f);
        assertThat(hero.position().x).isCloseTo(Outdoors.BRIDGE.x() + 62, within(3f));
        standAt(Outdoors.DOOR, 20, 20);
        hold(Key.W, 1);
        assertThat(hero.position().y).isCloseTo(Outdoors.DOOR.y(), within(1f));
        standAt(Outdoors.SQUARE, -180, 0);
        hold(Key.A, 1);
        assertThat(hero.position().x).isCloseTo(4, within(1f));

        Vector2fc trunk = quest().trees.get(10).foot();
        standAt(trunk, 0, 20);
        hold(Key.W, 1);
        assertThat(hero.position().y).as("head on, it stops her").isCloseTo(trunk.y() + 7.5f, within(0.5f));
        standAt(trunk, 4, 20);
        feed.press(Key.W);
        for (int step = 0; step < 45; step++) {
            engine.world().update(1 / 60f);
            assertThat(hero.position().distance(trunk)).isGreaterThanOrEqualTo(7.5f);
        }
        assertThat(hero.position().y).as("she has slid round it").isLessThan(trunk.y() - 6);
    }

    @Test
    void aClickSelectsThroughLabelsAndAClickOnTheGrassDeselects() {
        GameObject fisher = the("Old Finn");
        standAt(Outdoors.BRIDGE, 0, 0);
        click(fisher.position(), 0, -5);
        assertThat(the("ring").parent()).isEqualTo(fisher);
        assertThat(fisher.get(Sprite.class).flash()).isNotZero();
        assertThat(quest().notes()).containsExactly(quest().hidingPlace.bank());
        assertThat(texts()).contains(quest().hidingPlace.bank());

        // The hero's label is over this tree's crown.
        Tree tree = quest().trees.get(10);
        standAt(tree.foot(), 0, 8);
        click(tree.foot(), 0, -14);
        assertThat(the("ring").worldPosition()).isEqualTo(tree.foot());
        assertThat(quest().speech()).contains(tree.kind().text, tree.bank(), tree.side());
        assertThat(fisher.get(Sprite.class).flash()).isZero();

        click(tree.foot(), 0, 24);
        assertThat(engine.scene().findByName("ring")).isNull();
    }

    @Test
    void theCallButtonGoesRoundThoseInSight() {
        List<GameObject> called = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            tap(Key.TAB);
            called.add(the("ring").parent());
        }
        assertThat(called).containsExactly(the("Granny Moss"), the("Old Finn"), the("Granny Moss"));
        standAt(Outdoors.DOOR, 0, -50);
        tap(Key.TAB);
        assertThat(texts()).contains("Nobody is in sight.");
    }

    @Test
    void aNameLabelStaysAboveItsOwner() {
        GameObject pip = the("Pip");
        float start = pip.position().x;
        pass(2);
        Bounds label = engine.scene().query(Aspect.all(BitmapText.class)).stream()
                .filter(text -> text.get(BitmapText.class).text().equals("Pip"))
                .map(text -> engine.renderer().bounds(text.id()))
                .findFirst()
                .orElseThrow();
        assertThat(pip.position().x).isGreaterThan(start + 20);
        assertThat((label.minX() + label.maxX()) / 2).isCloseTo(pip.position().x, within(1f));
        assertThat(label.maxY()).isBetween(pip.position().y - 20, pip.position().y - 15);
    }

    @Test
    void theClockTheChestsAndTheTreesSurviveEachSwitch() {
        List<String> trees = treePictures();
        use("key");
        use("Bram's door");
        Chest wrong = quest().fullChest == Chest.RED ? Chest.BLUE : Chest.RED;
        use(wrong.text);
        use(wrong.text);
        use("door");
        assertThat(quest().clock()).as("one search was paid for").isBetween("10:46", "10:48");
        assertThat(the(Hero.NAME).position()).isEqualTo(Outdoors.DOORSTEP);
        assertThat(engine.scene().findByName("key")).isNull();
        assertThat(treePictures()).isEqualTo(trees);
        use("bell");
        assertThat(quest().speech()).startsWith("Not a sound");

        use("Bram's door");
        for (Chest chest : Chest.values()) {
            assertThat(the(chest.text).get(Sprite.class).frame()).isEqualTo(chest == wrong ? 1 : 0);
        }
        use(quest().fullChest.text);
        use("door");
        use("bell");
        pass(2);
        assertThat(village.status()).startsWith("won");
        assertThat(texts()).contains("Ding, dong!");
    }

    @Test
    void midnightEndsTheGameAndARestartLeavesNothingBehind() {
        int things = engine.world().query(Aspect.all(Transform.class)).count();
        List<String> textsAtFirst = texts();
        use("key");
        use("Bram's door");
        pass(Quest.MINUTES - 3);
        assertThat(village.isOver()).isFalse();
        pass(3);
        assertThat(village.status()).isEqualTo("lost at midnight");
        use(quest().fullChest.text);
        hold(Key.S, 0.2f);
        assertThat(quest().openChests).isEmpty();
        assertThat(the(Hero.NAME).position())
                .isEqualTo(the(quest().fullChest.text).position().add(0, 10));

        tap(Key.ENTER);
        frames(2);
        assertThat(village.status()).isEqualTo("10:30, to do: Find the key");
        assertThat(the("key").position()).isEqualTo(quest().hidingPlace.behind());
        assertThat(texts()).containsExactlyInAnyOrderElementsOf(textsAtFirst);
        assertThat(engine.world().query(Aspect.all(Transform.class)).count()).isEqualTo(things);
        assertThat(engine.renderer().filters()).hasSize(1);
    }

    @Test
    void aPauseStopsTheClockAndOffersToQuit() {
        tap(Key.ESCAPE);
        pass(5);
        assertThat(quest().clock()).isEqualTo("10:30");
        tap(Key.ESCAPE);
        pass(5);
        assertThat(quest().clock()).isEqualTo("10:35");
        tap(Key.ESCAPE);
        tap(Key.UP);
        tap(Key.ENTER);
        assertThat(engine.isCloseRequested()).isTrue();
    }

    private List<String> treePictures() {
        return engine.scene().findAllByName("tree").stream()
                .map(tree -> tree.position() + tree.get(Sprite.class).image().path())
                .sorted()
                .toList();
    }
}
