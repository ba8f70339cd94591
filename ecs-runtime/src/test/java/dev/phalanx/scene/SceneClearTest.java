package dev.phalanx.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Phase;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SceneClearTest extends SceneFixture {
    private final GameObject stage = scene.stage();
    private final GameObject ship = object("ship");

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itIsAnnouncedOnceAndEndsAllBehavioursInTreeOrder(boolean throughWorld) {
        running(child(ship, "gun"), "g");
        running(
                ship,
                new Probe("s")
                        .hearing(Object.class)
                        .on("remove", self -> self.owner().addTag("late")));
        running(stage, "global");
        Probe queued = ship.addBehaviour(new Probe("queued"));
        stage.addTag("old");
        List<String> inbox = inbox(Phase.RENDER, Object.class);
        log.clear();

        (throughWorld ? (Runnable) world::clear : (Runnable) scene::clear).run();
        update();

        expect(
                "s.got SceneCleared stage",
                "global.finish",
                "global.detach",
                "global.remove",
                "s.finish",
                "s.detach",
                "s.remove",
                "g.finish",
                "g.detach",
                "g.remove");
        assertThat(inbox).containsExactly("SceneCleared stage");
        assertThat(queued.lifecycle()).isEqualTo(Lifecycle.FINISHED);
    }

    @Test
    void theStageIsEmptiedAndSystemsResourcesPinsAndTheClockStay() {
        scene.builder()
                .with(new Health(1), new Ping())
                .withName("level")
                .withTag("old")
                .withFlag(1)
                .withState(1)
                .withAttribute(ARMOUR, 1)
                .buildInto(stage);
        long device = world.spawn();
        world.extensions().pin(device);
        world.spawnLocal();
        world.setResource(new Hit(1));
        world.addSystem(Phase.UPDATE, context -> delta -> log.add("system"));
        update();

        scene.clear();
        update();

        assertThat(world.query(Aspect.all()).toArray()).containsExactlyInAnyOrder(stage.id(), device);
        assertThat(List.of(
                        stage.componentTypes(), stage.tags(), stage.attributes().keySet()))
                .allMatch(all -> all.isEmpty());
        assertThat(Arrays.asList(stage.name(), stage.state(), stage.hasFlag(1))).containsExactly(null, 0, false);
        assertThat(world.resource(Hit.class)).isEqualTo(new Hit(1));
        assertThat(scene.time()).isEqualTo(2 * FRAME);
        expect("system", "system");
    }

    @ParameterizedTest
    @ValueSource(strings = {"init", "attach", "update", "fixed", "got", "detach", "finish", "remove"})
    void itActsAtOnceFromAnyCallback(String call) {
        Probe bystander = running(object("bystander"), "b");
        Probe next = new Probe("n");
        Probe a = new Probe("a").hearing(Ping.class).once(call, self -> {
            scene.clear();
            log.add("left " + world.size() + " " + bystander.lifecycle());
            scene.builder().withName("next").withBehaviour(next).build();
        });
        a.fixedFrequency(8);
        ship.addBehaviour(a);

        update();
        scene.send(new Ping());
        ship.destroy();

        assertThat(log).containsOnlyOnce("left 1 FINISHED", "a.finish", "a.remove", "b.finish", "n.init");
        assertThat(scene.query(Aspect.all())).containsExactly(next.owner());
        log.clear();
        update();
        expect("n.update");
    }

    @Test
    void itActsAtOnceInALoopAndInATask() {
        object("other");
        overhear(SceneCleared.class);
        world.query(Aspect.all()).forEach(row -> {
            scene.clear();
            log.add("left " + world.size());
        });
        expect("SceneCleared stage", "left 1");

        scene.callWithDelay(0, scene::clear);
        scene.callWithDelay(0, () -> log.add("dropped"));
        update();
        update();
        expect();
    }

    @Test
    void whatItsTeardownAddsGoesToo() {
        Probe late = new Probe("late");
        running(ship, new Probe("a").on("remove", self -> {
                    scene.addGlobalBehaviour(late);
                    scene.builder().withBehaviour(new Probe("debris")).build();
                    scene.callWithDelay(0, () -> log.add("task"));
                    scene.clear();
                }));

        scene.clear();
        update();

        expect("a.finish", "a.detach", "a.remove");
        assertThat(late.lifecycle()).isEqualTo(Lifecycle.FINISHED);
        assertThat(world.size()).isEqualTo(1);
    }

    @Test
    void itCompletesAndThenThrowsTheFirstFailure() {
        running(
                ship,
                new Probe("a").hearing(SceneCleared.class).failingIn("got").failingIn("finish"));
        running(ship, "b");

        assertThatThrownBy(scene::clear).hasRootCauseMessage("a in got");

        expect("a.got SceneCleared stage", "a.finish", "a.detach", "a.remove", "b.finish", "b.detach", "b.remove");
        assertThat(world.size()).isEqualTo(1);
        overhear(ObjectAdded.class);
        world.spawn();
        expect("ObjectAdded ?");
    }
}
