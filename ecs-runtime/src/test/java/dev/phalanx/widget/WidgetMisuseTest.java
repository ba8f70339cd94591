package dev.phalanx.widget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Template;
import dev.phalanx.scene.Chain;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Mistakes get an error that names the place, and the tree goes on. */
class WidgetMisuseTest extends WidgetFixture {

    @Test
    void aRenderMayChangeNothing() {
        mounted(plan("r", plan("a", plan("x"))));
        Map<String, Consumer<Probe>> deeds = Map.of(
                "setState", x -> x.setState(1),
                "send", x -> probe("r").updater().send(old -> 1),
                "post", x -> probe("a").post(1),
                "postLatest", x -> x.postLatest(1, 1),
                "subscribe", x -> x.subscribe(Tap.class),
                "run", x -> x.run(new Chain()),
                "mount", x -> mount(plan("other")));
        deeds.forEach((call, deed) -> {
            once("render x", deed);
            probe("x").requestRender();
            assertThatThrownBy(this::tick)
                    .hasMessageContaining("widget Probe at Probe/a/x failed in render")
                    .rootCause()
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageStartingWith(call + " cannot be called in the render");
            assertThat(tick("event", "render")).containsExactly("render x");
            assertThat(probe("x").state() + probe("r").state()).isZero();
        });
    }

    @Test
    void aRepeatedKeyFailsTheRenderWhichWritesNothing() {
        Root<Plan> root = mounted(plan("r", plan("a")));
        root.setProps(plan("r", plan("b"), plan("b")).value(1));
        probe("a").setState(1);
        assertThatThrownBy(this::tick).hasMessageContaining("the key b is repeated");
        assertThat(logged("new", "unmount", "updated")).containsExactly("updated a");
        assertThat(probe("r").label()).isEqualTo("r0/0");

        root.setProps(plan("r", plan("b")).value(1));
        assertThat(tick("new", "unmount")).containsExactly("unmount a", "new b");
        assertThat(probe("r").renderDeltas).containsExactly(0f, FRAME, 2 * FRAME);
    }

    @Test
    void aComponentThatTheWorldRefusesFailsTheRenderWhole() {
        Root<Plan> root = mounted(plan("r"));
        probe("r").draws = (plan, out) -> out.set(Template.of());
        root.setProps(plan("r").value(1));
        assertThatThrownBy(this::tick).hasMessageContaining("a Template is no component");
        assertThat(probe("r").label()).isEqualTo("r0/0");
    }

    @Test
    void anInstanceIsMountedOnce() {
        Root<Plan> root = mounted(plan("r", plan("a")));
        int size = world.size();
        assertThatIllegalStateException()
                .isThrownBy(() -> widgets.mount(probe("a"), plan("a")))
                .withMessageContaining("Probe at Probe/a is mounted already");

        probe("r").draws = (plan, out) -> out.child("twin", () -> probe("a"), plan("twin"));
        probe("r").requestRender();
        assertThatThrownBy(this::tick).hasMessageContainingAll("to build its child twin", "is mounted already");
        probe("r").draws = (plan, out) -> {};
        probe("r").requestRender();
        assertThat(tick("update", "unmount")).containsExactly("update r", "update a");
        assertThat(world.size()).isEqualTo(size);

        root.unmount();
        tick();
        assertThatIllegalStateException()
                .isThrownBy(() -> widgets.mount(probe("r"), plan("r")))
                .withMessageContaining("has been mounted already");
    }

    @Test
    void aFailedConstructorIsTriedAgainAndItsSiblingsMount() {
        once("new a", a -> fail("no font"));
        mount(plan("r", plan("a"), plan("b")));
        assertThatThrownBy(this::tick).hasMessageContainingAll("to build its child a", "no font");
        assertThat(logged("mount")).containsExactly("mount b", "mount r");
        assertThat(tick("render", "mount")).containsExactly("render a", "mount a");
    }

    @Test
    void theTickEndsForAllAndThenThrowsTheFirstFailure() {
        mounted(plan("r", plan("a"), plan("b")));
        probe("a").post(1);
        probe("a").post(2);
        probe("b").setState(1);
        once("event a", a -> fail("first"));
        probe("r").updater().send(old -> fail("second"));
        assertThatThrownBy(this::tick)
                .cause()
                .isInstanceOf(WidgetException.class)
                .hasMessageContainingAll("Probe/a failed in onEvent", "first")
                .satisfies(error -> assertThat(error.getSuppressed())
                        .singleElement()
                        .asString()
                        .contains("in a change sent to it", "second"));
        assertThat(logged("event", "update", "render"))
                .containsExactly("update r", "event a 1", "event a 2", "update a", "update b", "render b");
        assertThat(tick("event")).isEmpty();
    }

    @Test
    void aFailedUnmountReachesWhoeverDestroyedTheEntity() {
        Root<Plan> root = mounted(plan("r", plan("a")));
        on("unmount a", a -> fail("stuck"));
        assertThatThrownBy(() -> world.destroy(root.entity())).hasMessageContaining("Probe/a failed in onUnmount");
        assertThat(logged("unmount")).containsExactly("unmount a", "unmount r");
        assertThat(world.isAlive(root.entity())).isFalse();
        assertThat(tick()).isEmpty();
    }

    @Test
    void aFailedTestOrAnswerNamesItsWidget() {
        mounted(plan("r", plan("a")));
        probe("r").subscribeIf(Integer.class, number -> fail("test") > 0);
        probe("a").subscribe(Integer.class);
        world.send(1);
        assertThatThrownBy(this::tick).hasMessageContaining("Probe failed in the test of a subscription");
        assertThat(logged("event")).containsExactly("event a 1");
        probe("a").due = null;
        assertThatThrownBy(this::tick).hasMessageContainingAll("Probe/a", "shouldUpdate gave null");
    }

    @Test
    void aRenderThatThrowsAfterDeclaringAChildLeavesThatAsItWas() {
        Root<Plan> root = mounted(plan("a", plan("b"), plan("c")));
        root.setProps(plan("a", plan("c").value(1).inactive(), plan("d"), plan("d")));
        assertThatThrownBy(this::tick).hasMessageContaining("the key d is repeated");
        world.destroy(probe("c").entity());

        assertThatThrownBy(this::tick).hasMessageContaining("the key d is repeated");

        assertThat(probe("c").props()).isEqualTo(plan("c"));
        assertThat(world.isAttached(probe("c").entity())).isTrue();
        assertThat(world.isAlive(probe("b").entity())).isTrue();
        assertThat(probe("d")).isNull();
    }

    @Test
    void anOutputIsGoodForOneRender() {
        Output[] kept = new Output[1];
        on("new r", r -> r.draws = (plan, out) -> kept[0] = out);
        mounted(plan("r"));
        assertThatIllegalStateException()
                .isThrownBy(() -> kept[0].set(new Glow(1)))
                .withMessageContaining("that has ended");
    }

    @Test
    void aCoroutineWithAnUnclosedLoopNamesItsWidget() {
        on("mount a", a -> a.run(new Chain().beginForever().waitTime(1)));
        mount(plan("r", plan("a")));
        assertThatThrownBy(this::tick).hasMessageContainingAll("Probe/a failed in onMount", "add endRepeat()");
        assertThat(tick("update")).containsExactly("update r", "update a");
    }

    @Test
    void aKeyThatRepeatsOneOfTheLastRendersIsRefusedToo() {
        Root<Plan> root = mounted(plan("r", plan("a"), plan("b")));
        root.setProps(plan("r", plan("a"), plan("b"), plan("a")));
        assertThatThrownBy(this::tick).hasMessageContaining("the key a is repeated");
        root.setProps(plan("r", plan("a")));
        assertThat(tick("unmount")).containsExactly("unmount b");
    }

    @Test
    void parallelWorkCannotSubscribe() {
        mounted(plan("r"));
        var system =
                world.addSystem(Phase.UPDATE, context -> delta -> probe("r").subscribe(Tap.class));
        assertThatThrownBy(this::tick).hasMessageContaining("subscribe cannot be called on a widget in parallel work");
        system.remove();
        assertThat(tick()).containsExactly("ask r", "update r");
    }

    @Test
    void parallelWorkCannotMountOrRunAChain() {
        mounted(plan("r"));
        var mounting = world.addSystem(Phase.UPDATE, context -> delta -> mount(plan("other")));
        assertThatThrownBy(this::tick).hasMessageContaining("mount cannot be called on a widget in parallel work");
        mounting.remove();
        world.addSystem(Phase.UPDATE, context -> delta -> probe("r").run(new Chain()));
        assertThatThrownBy(this::tick).hasMessageContaining("run cannot be called on a widget in parallel work");
    }

    @Test
    void badArgumentsAreRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> widgets.budget(-1))
                .withMessageContaining("-1");
        assertThatIllegalArgumentException().isThrownBy(() -> widgets.budget(Duration.ofMillis(-1)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Due.at(Double.NaN))
                .withMessageContaining("NaN");
        assertThatIllegalStateException()
                .isThrownBy(new Probe("loose")::props)
                .withMessageContaining("not mounted yet");
    }

    private static int fail(String message) {
        throw new IllegalStateException(message);
    }
}
