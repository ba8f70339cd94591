package dev.phalanx.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.World;
import dev.phalanx.spatial.Transform;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

/** Handles, the stage, searches, attributes and positions. */
class GameObjectTest extends SceneFixture {
    private static final float QUARTER = (float) Math.PI / 2;

    private final GameObject stage = scene.stage();
    private final GameObject ship = object("ship");

    @Test
    void handlesAreEqualBySceneAndId() {
        Scene other = Scene.install(new World());

        assertThat(scene.object(ship.id()))
                .isEqualTo(ship)
                .hasSameHashCodeAs(ship)
                .isNotEqualTo(stage);
        assertThat(other.object(ship.id())).isNotEqualTo(ship);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ship.setParent(other.stage()))
                .withMessageContaining("another scene");
        assertThatIllegalArgumentException().isThrownBy(() -> scene.object(Entity.NONE));
    }

    @Test
    void invertingAFlagTellsWhetherItIsSet() {
        assertThat(ship.invertFlag(128)).isTrue();
        assertThat(ship.flags()).containsExactly(128);
        assertThat(ship.invertFlag(128)).isFalse();
        assertThat(ship.hasFlag(128)).isFalse();
    }

    @Test
    void parentlessEntitiesCountAsTheStagesChildren() {
        GameObject gun = child(ship, "gun");
        GameObject spark = scene.object(world.spawnLocal());
        GameObject hidden = object("hidden");
        hidden.detach();

        assertThat(stage.children()).containsExactly(ship, hidden, spark);
        assertThat(ship.parent()).isEqualTo(stage);
        assertThat(stage.parent()).isNull();
        stage.addChild(gun);
        assertThat(world.parent(gun.id())).isEqualTo(Entity.NONE);

        stage.destroyChildren();
        assertThat(world.size()).isEqualTo(1);
    }

    @Test
    void theStageCannotBeMovedDetachedOrDestroyed() {
        Probe global = running(stage, "g");

        assertThatIllegalStateException().isThrownBy(() -> ship.addChild(stage)).withMessageContaining("stage");
        assertThatIllegalStateException().isThrownBy(() -> world.setParent(stage.id(), ship.id()));
        assertThatIllegalStateException().isThrownBy(stage::detach).withMessageContaining("pinned");
        assertThatIllegalStateException().isThrownBy(stage::destroy).withMessageContaining("pinned");
        world.query(Aspect.all()).destroyAll();

        assertThat(global.lifecycle()).isEqualTo(Lifecycle.RUNNING);
        expect();
    }

    @Test
    void globalBehavioursAndAttributesAreTheStages() {
        Probe global = scene.addGlobalBehaviour(new Probe("g"));
        scene.setGlobalAttribute(ARMOUR, 2);

        assertThat(stage.behaviours()).containsExactly(global);
        assertThat(scene.findGlobalBehaviour(Probe.class))
                .isSameAs(scene.findGlobalBehaviour("g"))
                .isSameAs(global);
        assertThat(stage.attribute(ARMOUR))
                .isEqualTo(scene.globalAttribute(ARMOUR))
                .isEqualTo(2);
        assertThat(scene.removeGlobalBehaviour(global)).isTrue();
        assertThat(scene.removeGlobalAttribute(ARMOUR)).isTrue();
        assertThat(scene.findGlobalBehaviour("g")).isNull();
        assertThat(scene.findGlobalAttribute(ARMOUR)).isNull();
    }

    @Test
    void searchesSkipTheStageAndWhatIsDetached() {
        GameObject hidden = child(ship, "hidden");
        GameObject one = object("one");
        GameObject two = object("two");
        for (GameObject object : List.of(stage, hidden, one, two)) {
            object.setName("same");
            object.addTag("foe");
            object.setFlag(7);
            object.setState(3);
        }
        ship.detach();

        assertThat(List.of(
                        scene.findByName("same"),
                        scene.findByTag("foe"),
                        scene.findByFlag(7),
                        scene.findByState(3),
                        scene.findById(one.id())))
                .containsOnly(one);
        assertThat(List.of(
                        scene.findAllByName("same"),
                        scene.findAllByTag("foe"),
                        scene.findAllByFlag(7),
                        scene.findAllByState(3),
                        scene.query(Aspect.all())))
                .containsOnly(List.of(one, two));
        assertThat(Stream.of(stage.id(), hidden.id(), Entity.NONE).map(scene::findById))
                .containsOnlyNulls();
    }

    @Test
    void aSearchForWhatNobodyHasGivesNothingAndUsesNothingUp() {
        for (int i = 1; i <= 5000; i++) {
            assertThat(scene.findByTag("tag" + i)).isNull();
            assertThat(scene.findAllByState(i)).isEmpty();
        }
        assertThat(scene.findByName("nobody")).isNull();
        assertThat(scene.findByFlag(1)).isNull();
        assertThat(scene.findByState(0)).isEqualTo(ship);

        ship.addTag("new");
        assertThat(scene.findByTag("new")).isEqualTo(ship);
    }

    @Test
    void attributeKeysCompareByIdentityAndNullIsRefused() {
        Attribute<String> namesake = Attribute.of("armour");
        ship.setAttribute(ARMOUR, 3);

        assertThat(ship.findAttribute(namesake)).isNull();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ship.attribute(namesake))
                .withMessageContainingAll("\"ship\"", "no attribute armour");
        assertThatNullPointerException()
                .isThrownBy(() -> ship.setAttribute(ARMOUR, null))
                .withMessageContaining("armour");
        ship.setAttribute(namesake, "thick");
        assertThat(ship.attributes()).containsExactly(entry(ARMOUR, 3), entry(namesake, "thick"));
        assertThat(ship.removeAttribute(ARMOUR)).isTrue();
        assertThat(ship.removeAttribute(ARMOUR)).isFalse();
    }

    @Test
    void aBehaviourIsGivenByItsTypeOrMissedByName() {
        Probe probe = ship.addBehaviour(new Probe("a"));

        assertThat(ship.behaviour(Probe.class)).isSameAs(probe);
        assertThatThrownBy(() -> ship.behaviour(Chain.class))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage(ship + " has no behaviour Chain; ask with findBehaviour first");
    }

    @Test
    void aDestroyedObjectAnswersQuestionsAndRefusesTheRest() {
        ship.setAttribute(ARMOUR, 3);
        running(ship, "a");
        ship.destroy();
        GameObject heir = object("heir");
        Probe unused = new Probe("b");

        assertThat(Entity.slot(heir.id())).isEqualTo(Entity.slot(ship.id()));
        assertThat(heir.attributes()).isEmpty();
        assertThat(heir.behaviours()).isEmpty();
        assertThat(List.of(ship.isAlive(), ship.has(Health.class), ship.destroy()))
                .containsOnly(false);
        assertThat(Arrays.asList(ship.find(Health.class), ship.findAttribute(ARMOUR), ship.findBehaviour("a")))
                .containsOnlyNulls();
        assertThat(List.<Runnable>of(
                        () -> ship.addBehaviour(unused),
                        () -> ship.addBehaviourAndRun(unused),
                        () -> ship.setAttribute(ARMOUR, 1),
                        () -> ship.attribute(ARMOUR),
                        () -> ship.behaviour(Probe.class),
                        () -> ship.removeAttribute(ARMOUR),
                        () -> ship.addTag("foe"),
                        () -> ship.addChild(heir),
                        () -> ship.setPosition(1, 1),
                        () -> ship.toLocal(1, 1),
                        () -> scene.builder().withParent(ship).build(),
                        () -> scene.builder().buildInto(ship),
                        ship::position,
                        ship::worldPosition,
                        ship::worldRotation,
                        ship::detach))
                .allSatisfy(call ->
                        assertThatThrownBy(call::run).hasMessageContainingAll(Entity.toString(ship.id()), "destroyed"));
        assertThat(heir.addBehaviourAndRun(unused).lifecycle()).isEqualTo(Lifecycle.RUNNING);
        assertThat(world.size()).isEqualTo(2);
    }

    @Test
    void withNoTransformAnObjectIsWhereItsParentIs() {
        ship.set(Transform.at(5, 6));
        GameObject gun = child(ship, "gun");

        assertThat(gun.position()).isEqualTo(new Vector2f());
        assertThat(gun.worldPosition()).isEqualTo(new Vector2f(5, 6));
        assertThat(gun.has(Transform.class)).isFalse();
    }

    @Test
    void positionsAreNeverStale() {
        GameObject gun = child(ship, "gun");
        gun.setPosition(new Vector2f(1, 2));
        ship.set(Transform.at(10, 10));
        FloatField x = world.mapper(Transform.class).floatField(Transform::x);

        world.query(Aspect.all(Transform.class)).forEach(row -> x.add(row, 100));
        assertThat(gun.worldPosition()).isEqualTo(new Vector2f(211, 12));

        gun.setParent(null);
        assertThat(gun.worldPosition()).isEqualTo(gun.position()).isEqualTo(new Vector2f(101, 2));
    }

    @Test
    void worldAndLocalSpaceUndoEachOther() {
        ship.set(new Transform(100, 0, QUARTER, 2, 4));
        GameObject gun = child(ship, "gun");
        gun.set(new Transform(0, 0, 0.5f, 3, 3));
        Vector2f point = new Vector2f(7, -9);

        gun.setWorldPosition(new Vector2f(60, 20));

        assertThat(gun.position().distance(10, 10)).isLessThan(1e-4f);
        assertThat(gun.transform().rotation()).isEqualTo(0.5f);
        assertThat(gun.toLocal(gun.toWorld(point)).distance(7, -9)).isLessThan(1e-4f);
        assertThat(point).isEqualTo(new Vector2f(7, -9));
    }

    @Test
    void theWorldRotationIsWhereTheOwnXAxisPoints() {
        GameObject gun = child(ship, "gun");
        gun.set(Transform.IDENTITY.withRotation(0.5f));

        ship.set(new Transform(0, 0, 3, 2, 2));
        assertThat(gun.worldRotation()).isEqualTo(3.5f);
        ship.set(new Transform(0, 0, 0, 1, -1));
        assertThat(gun.worldRotation()).isCloseTo(-0.5f, within(1e-6f));
    }

    @Test
    void aFlattenedSpaceHasNoLocalPoints() {
        ship.set(Transform.IDENTITY.withScale(0));

        assertThatIllegalStateException().isThrownBy(() -> ship.toLocal(1, 1)).withMessageContaining("scale of 0");
    }

    @Test
    void positionsHaveTheBitsOfStrictMath() {
        Random random = new Random(5);
        for (int i = 0; i < 1000; i++) {
            float angle = random.nextFloat() * 100;
            ship.set(Transform.IDENTITY.withRotation(angle));

            assertThat(ship.toWorld(1, 0))
                    .isEqualTo(new Vector2f((float) StrictMath.cos(angle), (float) StrictMath.sin(angle)));
        }
    }
}
