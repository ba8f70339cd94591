package dev.phalanx.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class GameObjectBuilderTest extends SceneFixture {
    private final GameObjectBuilder builder = scene.builder();

    @Test
    void anObjectGetsAllThatWasSetAndATransform() {
        GameObject base = object("base");

        GameObject tower = builder.with(new Health(1), new Ping(), new Health(9))
                .withName("tower")
                .withTag("foe")
                .withTag("tall")
                .withFlag(2)
                .withState(4)
                .withAttribute(ARMOUR, 3)
                .withParent(base)
                .scale(2, 3)
                .rotation(1)
                .build();

        assertThat(tower.componentTypes()).containsExactlyInAnyOrder(Health.class, Ping.class, Transform.class);
        assertThat(tower.get(Health.class)).isEqualTo(new Health(9));
        assertThat(tower.transform()).isEqualTo(new Transform(0, 0, 1, 2, 3));
        assertThat(List.of(tower.name(), tower.tags(), tower.hasFlag(2), tower.state(), tower.attribute(ARMOUR)))
                .isEqualTo(List.of("tower", List.of("foe", "tall"), true, 4, 3));
        assertThat(base.children()).containsExactly(tower);
    }

    @Test
    void theWholeTreeIsMadeBeforeItsBehavioursStartAndOnlyThoseTwoAreAnnounced() {
        overhear(Object.class);
        log.clear();
        Probe top = new Probe("top")
                .on(
                        "init",
                        self -> log.add("sees "
                                + scene.findByName("leaf").findBehaviour("l").lifecycle()));

        builder.withName("root")
                .withTag("foe")
                .withFlag(1)
                .withState(1)
                .withAttribute(ARMOUR, 1)
                .withChild(scene.builder()
                        .withName("left")
                        .withChild(
                                scene.builder().withName("leaf").withTag("foe").withBehaviour(new Probe("l"))))
                .withChild(scene.builder().withName("right").withBehaviour(() -> new Probe("r")))
                .withBehaviour(top)
                .build();

        expect(
                "top.init",
                "sees NEW",
                "top.attach",
                "l.init",
                "l.attach",
                "r.init",
                "r.attach",
                "ObjectAdded root",
                "ObjectAdded left",
                "ObjectAdded leaf",
                "ObjectAdded right",
                "BehaviourAdded root top",
                "BehaviourAdded leaf l",
                "BehaviourAdded right r");
        assertThat(scene.query(Aspect.all(Transform.class))).hasSize(4);
    }

    @Test
    void hooksSeeTheWholeTreeAndMayDestroyIt() {
        world.onAdd(Health.class, (entity, health) -> {
            log.add(world.name(entity) + " has " + world.children(entity).length);
            world.destroy(entity);
        });

        GameObject built = builder.with(new Health(0))
                .withName("root")
                .withBehaviour(new Probe("a"))
                .withChild(scene.builder())
                .build();

        expect("root has 1");
        assertThat(built.isAlive()).isFalse();
    }

    @Test
    void belowADetachedParentTheBehavioursWait() {
        GameObject attic = object("attic");
        attic.detach();

        builder.withParent(attic).withBehaviour(new Probe("a")).build();
        update();
        expect();

        attic.attach();
        update();
        expect("a.init", "a.attach", "a.update");
    }

    @Test
    void belowALocalParentAllAreLocal() {
        GameObject built = builder.withParent(scene.object(world.spawnLocal()))
                .withChild(scene.builder())
                .build();

        assertThat(List.of(built, built.children().get(0))).allMatch(object -> Entity.isLocal(object.id()));
    }

    @Test
    void aBuilderKeepsItsDataUntilItIsCleared() {
        builder.withTag("foe").withBehaviour(() -> new Probe("a")).withChild(scene.builder());
        GameObject one = builder.build();
        GameObject two = builder.build();
        GameObject bare = builder.clear().build();

        assertThat(scene.findAllByTag("foe")).containsExactly(one, two);
        assertThat(one.findBehaviour("a")).isNotSameAs(two.findBehaviour("a"));
        assertThat(two.children()).hasSize(1);
        assertThat(bare.behaviours()).isEmpty();
        assertThat(bare.children()).isEmpty();
    }

    @Test
    void aChildIsTakenAsItsBuilderIsThen() {
        GameObjectBuilder part = scene.builder();

        GameObject whole = builder.withChild(part.withName("a"))
                .withChild(part.withName("b"))
                .withChild(builder)
                .build();

        assertThat(whole.children()).map(GameObject::name).containsExactly("a", "b", null);
    }

    @Test
    void anInstanceIsGoodForOneBuild() {
        Probe a = new Probe("a");
        builder.withBehaviour(a).build().destroy();

        assertThatIllegalStateException().isThrownBy(builder::build).withMessageContaining("good for one build");
        assertThatIllegalStateException()
                .isThrownBy(
                        () -> scene.builder().withBehaviour(a).withBehaviour(a).build())
                .withMessageContaining("twice");
        assertThat(world.size()).isEqualTo(1);
    }

    @Test
    void aFailedBuildLeavesNothingAndAnnouncesNothing() {
        GameObject base = object("base");
        overhear(Object.class);
        log.clear();
        builder.withParent(base)
                .withName("tower")
                .withBehaviour(() -> new Probe("a"))
                .withChild(scene.builder().withBehaviour(new Probe("b").failingIn("init")))
                .withChild(scene.builder().withBehaviour(() -> new Probe("c")));

        assertThatThrownBy(builder::build).hasMessageContaining("behaviour b of");
        update();

        expect("a.init", "a.attach", "b.init", "a.finish", "a.detach", "a.remove");
        assertThat(scene.query(Aspect.all())).containsExactly(base);
        assertThat(builder.build().children()).hasSize(2);
    }

    @Test
    void soDoesAFailedSupplierHookOrPosition() {
        GameObject flat = scene.builder().scale(0).build();
        world.onAdd(Health.class, (entity, health) -> {
            throw new ArithmeticException("hook");
        });
        List<GameObjectBuilder> parts = List.of(
                scene.builder().withBehaviour(() -> null),
                scene.builder().with(new Health(1)),
                scene.builder().globalPos(1, 1));

        for (GameObjectBuilder part : parts) {
            assertThatThrownBy(scene.builder().withParent(flat).withChild(part)::build)
                    .isInstanceOf(RuntimeException.class);
            assertThat(scene.query(Aspect.all())).containsExactly(flat);
        }
    }

    @Test
    void buildingIntoAnObjectMakesOrdinaryEditsOfWhatWasSet() {
        GameObject ship = object("ship");
        ship.set(new Transform(1, 2, 3, 4, 5));
        ship.setAttribute(ARMOUR, 1);
        ship.setState(8);
        overhear(Object.class);
        log.clear();

        builder.withTag("foe")
                .withAttribute(ARMOUR, 2)
                .scale(9)
                .withBehaviour(new Probe("a"))
                .withChild(scene.builder().withName("gun"));

        assertThat(builder.buildInto(ship)).isEqualTo(ship);
        expect(
                "a.init",
                "a.attach",
                "TagAdded ship foe",
                "AttributeChanged ship armour 1 2",
                "ObjectAdded gun",
                "BehaviourAdded ship a");
        assertThat(ship.transform()).isEqualTo(new Transform(1, 2, 3, 9, 9));
        assertThat(ship.name()).isEqualTo("ship");
        assertThat(ship.state()).isEqualTo(8);
    }

    @Test
    void aRelativePositionIsAFractionOfTheScenesSize() {
        assertThat(scene.size()).isEqualTo(new Vector2f(800, 600));
        assertThat(builder.relativePos(0.5f, 0.25f).build().position()).isEqualTo(new Vector2f(400, 150));

        scene.setSize(100, 40);
        assertThat(builder.build().position()).isEqualTo(new Vector2f(50, 10));
        assertThatIllegalArgumentException().isThrownBy(() -> scene.setSize(0, Float.NaN));
    }

    @Test
    void aLocalPositionAddsToARelativeOneAndAGlobalOneOverridesBoth() {
        builder.withParent(scene.builder().localPos(100, 100).scale(2).build());

        assertThat(builder.relativePos(new Vector2f(0.5f, 0.5f)).build().worldPosition())
                .isEqualTo(new Vector2f(400, 300));
        assertThat(builder.localPos(new Vector2f(5, 0)).build().worldPosition()).isEqualTo(new Vector2f(410, 300));
        assertThat(builder.globalPos(new Vector2f(2, 4)).localPos(9, 9).build().worldPosition())
                .isEqualTo(new Vector2f(2, 4));
    }

    @Test
    void anAnchorIsAComponentAndAVirtualOneOnlyShifts() {
        GameObject unset =
                builder.localPos(10, 10).scale(2, 3).virtualAnchor(0, 1, 20, 40).build();
        GameObject set = builder.anchor(1, 1).build();

        assertThat(unset.has(Anchor.class)).isFalse();
        assertThat(unset.position()).isEqualTo(new Vector2f(30, -50));
        assertThat(set.get(Anchor.class)).isEqualTo(new Anchor(1, 1));
        assertThat(set.position()).isEqualTo(new Vector2f(50, 10));
    }

    @Test
    void aGivenTransformIsKeptWhereNothingElseWasSet() {
        assertThat(builder.with(new Transform(1, 2, 3, 4, 5))
                        .rotation(0)
                        .build()
                        .transform())
                .isEqualTo(new Transform(1, 2, 0, 4, 5));
    }

    @Test
    void badValuesAreRefusedWhereTheyAreGiven() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> builder.localPos(Float.NaN, 0))
                .withMessageContaining("localPos");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> builder.withFlag(129))
                .withMessageContaining("129");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> builder.with(new Probe("a")))
                .withMessageContaining("withBehaviour");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> builder.withChild(scene.builder().withParent(scene.stage())))
                .withMessageContaining("parent of its own");
        assertThatNullPointerException().isThrownBy(() -> builder.withAttribute(ARMOUR, null));

        assertThat(builder.build().componentTypes()).containsExactly(Transform.class);
    }
}
