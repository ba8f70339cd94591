package dev.phalanx.widget;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.scene.Chain;
import dev.phalanx.scene.Lifecycle;
import dev.phalanx.scene.Tween;
import dev.phalanx.spatial.Transform;
import org.junit.jupiter.api.Test;

/** Inactive subtrees, destroyed entities and coroutines. */
class ActivityTest extends WidgetFixture {
    private static final Plan A = plan("a", plan("x"), plan("y").inactive());

    @Test
    void anInactiveSubtreeIsDetachedHearsNothingAndLosesNoState() {
        Root<Plan> root = mounted(plan("r", A));
        probe("x").subscribe(Integer.class);
        probe("x").setState(7);
        root.setProps(plan("r", A.inactive()));
        assertThat(tick("render", "deactivate", "updated"))
                .containsExactly("render r", "deactivate a", "deactivate x", "updated r");
        assertThat(world.isAttached(probe("x").entity())).isFalse();

        world.send(1);
        probe("x").post("kept");
        assertThat(tick()).containsExactly("ask r", "update r");
        ticks(5);

        root.setProps(plan("r", A));
        assertThat(String.join(", ", tick()))
                .isEqualTo("ask r, update r, render r, activate a, activate x, render x, updated x, updated r");
        assertThat(tick("event", "update")).containsExactly("update r", "update a", "event x kept", "update x");
        assertThat(probe("x").label()).isEqualTo("x0/7");
        assertThat(probe("x").updateDeltas).containsExactly(FRAME, FRAME);
        assertThat(probe("x").renderDeltas).containsExactly(0f, FRAME);
        assertThat(world.isAttached(probe("y").entity())).isFalse();
    }

    @Test
    void aChildThatStartsInactiveMountsAndIsThenTold() {
        mount(plan("r", plan("a", plan("x")).inactive()));
        assertThat(tick("render", "mount", "deactivate"))
                .containsExactly(
                        "render r",
                        "render a",
                        "render x",
                        "mount x",
                        "deactivate x",
                        "mount a",
                        "deactivate a",
                        "mount r");
        assertThat(tick()).containsExactly("ask r", "update r");
    }

    @Test
    void aRootSleepsAndWakesAtIntake() {
        Root<Plan> root = mounted(plan("r"));
        root.setActive(false);
        assertThat(world.isAttached(root.entity())).isTrue();
        assertThat(tick()).containsExactly("deactivate r");
        root.setProps(plan("r").value(1));
        assertThat(tick()).isEmpty();
        root.setActive(true);
        assertThat(tick()).containsExactly("activate r", "ask r", "update r", "render r", "updated r");
        assertThat(probe("r").updateDeltas).containsExactly(FRAME);
    }

    @Test
    void aTreeSleepsAndDiesWithTheEntityThatItHangsFrom() {
        long ship = world.spawn();
        Root<Plan> root = mounted(plan("r", plan("a")));
        world.setParent(root.entity(), ship);
        world.detach(ship);
        assertThat(tick()).containsExactly("deactivate r", "deactivate a");
        world.attach(ship);
        assertThat(tick("activate", "update")).containsExactly("activate r", "activate a", "update r", "update a");
        log.clear();
        world.destroy(ship);
        assertThat(log).containsExactly("unmount a", "unmount r");
        assertThat(root.isMounted()).isFalse();
        assertThat(tick()).isEmpty();
    }

    @Test
    void aDestroyedChildUnmountsOnceAndIsBuiltAnew() {
        mounted(plan("r", plan("a", plan("x")), plan("b")));
        Probe old = probe("a");
        old.setState(3);
        on("unmount a", a -> world.destroy(a.entity()));
        log.clear();
        world.destroy(old.entity());
        assertThat(log).containsExactly("unmount x", "unmount a");

        assertThat(String.join(", ", tick()))
                .isEqualTo("ask r, ask b, update r, update b, new a, render a, new x, render x, mount x, mount a");
        assertThat(probe("a").entity()).isNotEqualTo(old.entity());
        assertThat(probe("a").state()).isZero();
        assertThat(tick("update")).containsExactly("update r", "update a", "update x", "update b");
    }

    @Test
    void aWidgetThatDestroysItsRootMidTickEndsTheTreeThere() {
        Root<Plan> root = mounted(plan("r", plan("a"), plan("b")));
        probe("a").post(1);
        probe("a").post(2);
        on("event a", a -> world.destroy(root.entity()));
        assertThat(tick("event", "update", "unmount"))
                .containsExactly("update r", "event a 1", "unmount a", "unmount b", "unmount r");
    }

    @Test
    void aChildThatWasMovedElsewhereStillGoesWithItsParent() {
        Root<Plan> root = mounted(plan("r", plan("a")));
        world.setParent(probe("a").entity(), world.spawn());
        root.unmount();
        assertThat(tick()).containsExactly("unmount a", "unmount r");
        assertThat(world.isAlive(probe("a").entity())).isFalse();
    }

    @Test
    void aChildThatWasMovedElsewhereSleepsWithItsNewAncestors() {
        mounted(plan("r", plan("a", plan("x"))));
        long fleet = world.spawn();
        long ship = world.spawn();
        world.setParent(ship, fleet);
        world.setParent(probe("a").entity(), ship);
        tick();
        world.detach(fleet);
        assertThat(tick("deactivate", "update")).containsExactly("deactivate a", "deactivate x", "update r");
        world.setParent(probe("a").entity(), probe("r").entity());
        assertThat(tick("activate")).containsExactly("activate a", "activate x");
    }

    @Test
    void clearingTheSceneOrClosingTheWorldUnmounts() {
        mounted(plan("r", plan("a")));
        mount(plan("unrendered"));
        log.clear();
        scene.clear();
        assertThat(log).containsExactly("unmount a", "unmount r");
        assertThat(tick()).isEmpty();

        mounted(plan("next"));
        log.clear();
        world.close();
        assertThat(log).containsExactly("unmount next");
    }

    @Test
    void aCoroutineRunsOnRealTimeWithItsTweensThoughTheWidgetSkips() {
        world.time().setSpeed(0);
        on(
                "mount r",
                r -> r.run(
                        new Chain().waitTime(0.5f).call(chain -> r.setState(1)).waitFor(Tween.moveTo(8, 0, 0.5f))));
        Root<Plan> root = mounted(plan("r"));
        probe("r").due = Due.SKIP;
        assertThat(tick("update", "render")).isEmpty();
        assertThat(tick("update", "render")).containsExactly("render r");
        tick();
        assertThat(world.get(root.entity(), Transform.class).x()).isEqualTo(4);
    }

    @Test
    void aCoroutineEndsAtUnmount() {
        Root<Plan> root = mounted(plan("r", plan("a")));
        Chain chain = new Chain().waitTime(0.5f).call(self -> log.add("late call"));
        probe("a").run(chain);
        root.setProps(plan("r"));
        tick();
        assertThat(chain.lifecycle()).isEqualTo(Lifecycle.FINISHED);
        probe("a").run(new Chain().call(self -> log.add("late call")));
        assertThat(logged("late")).isEmpty();
        assertThat(tick("late")).isEmpty();
    }

    @Test
    void aCoroutineOfAnInactiveWidgetStartsOnceItIsActive() {
        Root<Plan> root = mounted(plan("r", plan("a").inactive()));
        probe("a").run(new Chain().call(chain -> log.add("chain a")));
        assertThat(tick("chain")).isEmpty();
        root.setProps(plan("r", plan("a")));
        assertThat(tick("chain", "activate")).containsExactly("activate a");
        assertThat(tick("chain")).containsExactly("chain a");
    }
}
