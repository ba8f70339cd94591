package dev.phalanx.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

/** Whole scenarios, as a game would meet them. */
class SceneAcceptanceTest extends SceneFixture {
    @Test
    void aSubscriptionSleepsWhileItsOwnerIsDetached() {
        GameObject door = object("door");
        running(door, new Probe("a").hearing(Hit.class));

        scene.send(new Hit(1));
        door.detach();
        scene.send(new Hit(2));
        door.attach();
        scene.send(new Hit(3));

        expect("a.got Hit 1", "a.detach", "a.attach", "a.got Hit 3");
    }

    @Test
    void anExpiredMessageKeepsItsResponsesAndStillReachesThoseWhoHearEverything() {
        running(object("spy"), new Probe("spy").hearing(Object.class));
        handle(Hit.class, message -> message.respond(1));
        handle(Hit.class, message -> {
            message.respond(2);
            message.expire();
        });
        running(object("c"), new Probe("c").hearing(Hit.class));

        Message<Hit> message = scene.send(new Hit(7));

        assertThat(message.responses()).containsExactly(1, 2);
        assertThat(message.isExpired()).isTrue();
        expect("spy.got Hit 7");
    }

    @Test
    void endlessAnswersThrowAndTheNextUpdateRunsNormally() {
        running(object("left"), new Probe("a").hearing(Hit.class).on("got", self -> self.send(new Ping())));
        running(object("right"), new Probe("b").hearing(Ping.class).on("got", self -> self.send(new Hit(1))));

        assertThatThrownBy(() -> scene.send(new Hit(1))).hasMessageContaining("64 sends are nested, of Hit, Ping");
        assertThat(log).hasSize(64);
        log.clear();

        update();
        expect("a.update", "b.update");
    }

    @Test
    void tagsGivenInALoopAreToldWhenItReturns() {
        Stream.of("x", "y", "z").forEach(name -> object(name).set(new Health(1)));
        overhear(TagAdded.class);
        world.addSystem(Phase.UPDATE, context -> {
            World all = context.world();
            Query living = context.query(Aspect.all(Health.class));
            return delta -> {
                living.forEach(row -> {
                    all.addTag(row.entity(), "seen");
                    log.add("tagged");
                });
                log.add("returned");
            };
        });
        List<String> inbox = inbox(Phase.UPDATE, TagAdded.class);

        update();

        expect("tagged", "tagged", "tagged", "TagAdded x seen", "TagAdded y seen", "TagAdded z seen", "returned");
        assertThat(inbox).containsExactly("TagAdded x seen", "TagAdded y seen", "TagAdded z seen");
    }

    @Test
    void destroyingAParentEndsItsBehaviourAndThenItsChildsWhileBothCanBeRead() {
        GameObject parent = object("parent");
        GameObject child = child(parent, "child");
        parent.set(new Health(3));
        child.setAttribute(ARMOUR, 4);
        Consumer<Probe> read = self ->
                log.add(self.owner().name() + " " + parent.get(Health.class).points() + " " + child.attribute(ARMOUR)
                        + " " + child.parent().name());
        running(child, new Probe("c").on("remove", read));
        running(parent, new Probe("p").on("remove", read));

        world.destroy(parent.id());

        expect(
                "p.finish",
                "p.detach",
                "p.remove",
                "parent 3 4 parent",
                "c.finish",
                "c.detach",
                "c.remove",
                "child 3 4 parent");
    }

    @Test
    void aLocalPositionIsScaledTurnedAndMoved() {
        GameObject parent = scene.builder()
                .localPos(100, 0)
                .rotation((float) Math.PI / 2)
                .scale(2)
                .build();

        GameObject child = scene.builder().withParent(parent).localPos(10, 0).build();

        assertThat(child.worldPosition()).isEqualTo(new Vector2f(100, 20));
    }

    @Test
    void aHandlerMayClearTheSceneAndBuildTheNextLevel() {
        GameObject old = object("old");
        scene.callWithDelay(FRAME, () -> log.add("old task"));
        handle(Ping.class, message -> {
            scene.clear();
            scene.builder().withName("new").withBehaviour(new Probe("n")).build();
            scene.callWithDelay(FRAME, () -> log.add("new task"));
        });
        running(old, new Probe("o").hearing(Ping.class));

        scene.send(new Ping());
        update();
        update();

        expect("o.finish", "o.detach", "o.remove", "n.init", "n.attach", "n.update", "new task", "n.update");
        assertThat(old.isAlive()).isFalse();
        assertThat(scene.stage().children()).map(GameObject::name).containsExactly("new");
    }
}
