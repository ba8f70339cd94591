package dev.phalanx.widget;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.StepGate;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.save.SaveFormat;
import dev.phalanx.scene.Chain;
import dev.phalanx.scene.Scene;
import dev.phalanx.scene.SceneRestored;
import dev.phalanx.scene.Tween;
import dev.phalanx.spatial.Transform;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** An interface stands outside the simulation. */
class SimulationTest extends WidgetFixture {
    /** It does not know the {@link Transform} that the widgets have. */
    private static final SaveFormat FORMAT = SaveFormat.builder()
            .type("label", Label.class)
            .type("tap", Tap.class)
            .build();

    /** A game that shares the widgets' component type, and whose results depend on ids, order and events. */
    private static List<Long> play(World world) {
        List<Long> spawned = new ArrayList<>();
        world.addSystem(Phase.FIXED, context -> {
            var labelled = context.query(Aspect.all(Label.class));
            var taps = context.inbox(Tap.class);
            context.world();
            return delta -> {
                spawned.add(world.spawn(new Label("unit " + labelled.count() + taps.size())));
                if (world.random().nextInt(3) == 0) {
                    world.destroy(labelled.first());
                }
                if (world.random().nextInt(40) == 0) {
                    labelled.destroyAll();
                    world.spawnMany(Template.of(new Label("recruit")), 20, row -> spawned.add(row.entity()));
                }
            };
        });
        return spawned;
    }

    private static byte[] saved(World world) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        FORMAT.save(world, out);
        return out.toByteArray();
    }

    @Test
    void aBusyInterfaceChangesNoOrdinaryIdNoChecksumAndNoByteOfASave() {
        World bare = new World();
        Scene.install(bare);
        List<Long> bareIds = play(bare);
        List<Long> ids = play(world);
        on("mount a", a -> a.run(new Chain().emit(new Tap(1)).waitFor(Tween.moveBy(1, 1, 1))));
        on("new b", b -> b.subscribe(Object.class));
        Root<Plan> root = mount(plan("r"));
        bare.spawn();
        world.setParent(root.entity(), world.spawn());
        for (int frame = 0; frame < 30; frame++) {
            Plan a = plan("a", plan("x").value(frame));
            root.setProps(frame % 5 == 4 ? plan("r") : plan("r", frame % 3 == 2 ? a.inactive() : a, plan("b")));
            tick();
            bare.update(FRAME);
            assertThat(world.checksum()).isEqualTo(bare.checksum());
            assertThat(saved(world)).isEqualTo(saved(bare));
        }
        assertThat(ids).hasSizeGreaterThan(450).isEqualTo(bareIds);
    }

    @Test
    void anInterfaceSurvivesARestoreAndIsNotRewound() {
        play(world);
        Snapshot before = world.snapshot();
        long checksum = world.checksum();
        on("mount a", a -> a.run(new Chain().waitTime(0.75f).call(chain -> a.setState(a.state() + 1))));
        mounted(plan("r", plan("a")));
        probe("a").setState(5);
        tick();

        world.restore(before);
        assertThat(world.checksum()).isEqualTo(checksum);
        assertThat(tick()).containsExactly("ask r", "ask a", "update r", "update a");
        tick();
        assertThat(probe("a").label()).isEqualTo("a0/6");
        assertThat(probe("a").updateDeltas).containsExactly(FRAME, FRAME, FRAME);
    }

    @Test
    void anInterfaceSurvivesALoadWithItsSubscriptionsAndCoroutines() {
        play(world);
        tick();
        byte[] save = saved(world);
        long checksum = world.checksum();
        on("mount a", a -> a.run(new Chain().waitTime(0.5f).call(chain -> a.setState(a.state() + 1))));
        Root<Plan> root = mounted(plan("r", plan("a")));
        world.setParent(mounted(plan("bar")).entity(), world.spawn());
        probe("a").subscribe(SceneRestored.class);
        probe("a").setState(5);

        log.clear();
        FORMAT.load(world, new ByteArrayInputStream(save));
        assertThat(log).containsExactly("unmount bar");
        assertThat(world.checksum()).isEqualTo(checksum);
        assertThat(tick("event")).singleElement().asString().startsWith("event a SceneRestored");
        assertThat(probe("a").label()).isEqualTo("a0/6");
        assertThat(Widgets.install(scene)).isSameAs(widgets);

        log.clear();
        world.destroy(root.entity());
        assertThat(log).containsExactly("unmount a", "unmount r");
    }

    @Test
    void aReplayedStepsEventsDoNotComeTwice() {
        world.addSystem(Phase.FIXED, context -> {
            var outbox = context.outbox(Tap.class);
            return delta -> outbox.send(new Tap(7));
        });
        StepGate gate = world.extensions().gateSteps(step -> false);
        mounted(plan("r"));
        probe("r").subscribe(Tap.class);
        Snapshot before = world.snapshot();
        gate.step(() -> {});
        world.restore(before);
        gate.replay(0);
        assertThat(tick("event")).containsExactly("event r " + new Tap(7));
    }

    @Test
    void aRestoreEndsATreeWhoseOwnerIsGoneAndWakesOneWhoseOwnerIsBack() {
        long old = world.spawn();
        Snapshot before = world.snapshot();
        world.setParent(mounted(plan("bar")).entity(), world.spawn());
        world.setParent(mounted(plan("tag")).entity(), old);
        world.detach(old);
        assertThat(tick("deactivate")).containsExactly("deactivate tag");

        log.clear();
        world.restore(before);
        assertThat(log).containsExactly("unmount bar");
        assertThat(tick()).containsExactly("activate tag", "ask tag", "update tag");
    }

    @Test
    void systemsThatRunTogetherMayTalkToWidgets() {
        try (World threaded = World.builder().threads(2).build()) {
            Probe probe = new Probe("r");
            Root<Plan> root = Widgets.install(Scene.install(threaded)).mount(probe, plan("r"));
            for (int i = 0; i < 2; i++) {
                threaded.addSystem(Phase.UPDATE, context -> delta -> {
                    root.setProps(plan("r").value(1));
                    for (int n = 0; n < 250; n++) {
                        probe.updater().send(old -> old + 1);
                        probe.post(n);
                    }
                });
            }
            for (int frame = 0; frame < 20; frame++) {
                threaded.update(FRAME);
            }
            assertThat(probe.state()).isEqualTo(10_000);
            assertThat(logged("event")).hasSize(10_000);
            assertThat(probe.props().value()).isOne();
        }
    }
}
