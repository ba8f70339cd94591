package dev.phalanx.widget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.SystemException;
import dev.phalanx.ecs.Watch;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The steps of a tick, and what makes a render. */
class TickTest extends WidgetFixture {
    private static final Plan TREE = plan("r", plan("a", plan("x")), plan("b"));

    @Test
    void theFirstTickRendersParentsFirstAndMountsChildrenFirst() {
        mount(TREE);
        assertThat(log).containsExactly("new r");
        assertThat(String.join(", ", tick()))
                .isEqualTo("render r, new a, render a, new x, render x, new b, render b, "
                        + "mount x, mount a, mount b, mount r");
        assertThat(String.join(", ", tick()))
                .isEqualTo("ask r, ask a, ask x, ask b, update r, update a, update x, update b");
    }

    @Test
    void aBusyTickTakesItsStepsInOrder() {
        Root<Plan> root = mounted(TREE);
        probe("a").due = Due.priority(0);
        probe("b").post("one");
        probe("b").post("two");
        on(
                "update x",
                x -> probe("b").updater().send(old -> {
                    log.add("change b");
                    return old + 1;
                }));
        root.setProps(plan("r", plan("c"), plan("b")));

        assertThat(String.join(", ", tick()))
                .isEqualTo("ask r, ask a, ask x, ask b, update r, update x, event b one, event b two, update b, "
                        + "update a, change b, render r, unmount x, unmount a, new c, render c, render b, "
                        + "mount c, updated b, updated r");
    }

    @Test
    void eachWidgetOwnsALocalEntityBelowItsParents() {
        Root<Plan> root = mounted(TREE);
        assertThat(root.entity()).isEqualTo(probe("r").entity());
        assertThat(Entity.isLocal(root.entity())).isTrue();
        assertThat(world.children(root.entity()))
                .containsExactly(probe("a").entity(), probe("b").entity());
        assertThat(world.componentTypes(probe("x").entity())).containsExactly(Label.class);
    }

    @Test
    void theTickFollowsAllUpdatesAndRunsOnRealTime() {
        mounted(plan("r"));
        world.addSystem(Phase.UPDATE, context -> delta -> probe("r").post("late"));
        world.time().setSpeed(0);
        assertThat(tick()).containsExactly("ask r", "event r late", "update r");
        world.update(2);
        assertThat(probe("r").updateDeltas).containsExactly(FRAME, 2f);
        assertThat(widgets.time()).isEqualTo(2.5);
    }

    @Test
    void aFrameThatFailsBeforeTheTickLosesNoTime() {
        mounted(plan("r"));
        var failing = world.addSystem(Phase.UPDATE, context -> delta -> {
            throw new IllegalStateException();
        });
        assertThatThrownBy(this::tick).isInstanceOf(SystemException.class);
        failing.remove();
        tick();
        assertThat(probe("r").updateDeltas).containsExactly(2 * FRAME);
    }

    @Test
    void manyChangesMakeOneRenderAndShowAtOnce() {
        Root<Plan> root = mounted(plan("r"));
        probe("r").setState(1);
        assertThat(probe("r").state()).isEqualTo(1);
        probe("r").updater().send(old -> old * 10);
        probe("r").updater().send(old -> old + 3);
        root.setProps(plan("r").value(4));
        root.setProps(plan("r").value(5));
        assertThat(probe("r").state()).isEqualTo(1);
        assertThat(probe("r").props()).isEqualTo(plan("r"));

        assertThat(tick("render", "updated")).containsExactly("render r", "updated r");
        assertThat(probe("r").label()).isEqualTo("r5/13");
        assertThat(probe("r").oldProps).isEqualTo(plan("r"));
        assertThat(probe("r").oldState).isZero();
    }

    @Test
    void equalPropsAndStateMakeNoRenderButARequestDoes() {
        Root<Plan> root = mounted(plan("r", plan("a")));
        root.setProps(plan("r", plan("a")));
        probe("a").setState(1000);
        probe("a").setState(0);
        assertThat(tick("render")).isEmpty();
        probe("r").requestRender();
        assertThat(tick("render")).containsExactly("render r");
        assertThat(tick("render")).isEmpty();
    }

    @Test
    void aRequestInsideARenderIsForTheNextTick() {
        on("render r", Widget::requestRender);
        mounted(plan("r"));
        assertThat(tick("render")).containsExactly("render r");
        assertThat(tick("render")).containsExactly("render r");
    }

    @Test
    void callbacksThatChangeStateGetOneMoreRoundAndNoMore() {
        on("mount a", a -> probe("r").updater().send(old -> old + 1));
        on("updated r", r -> r.setState(r.state() + 1));
        mount(plan("r", plan("a")));
        assertThat(tick())
                .containsExactly("render r", "new a", "render a", "mount a", "mount r", "render r", "updated r");
        assertThat(probe("r").label()).isEqualTo("r0/1");
        assertThat(tick("render", "updated")).containsExactly("render r", "updated r", "render r", "updated r");
        assertThat(probe("r").label()).isEqualTo("r0/3");
        assertThat(probe("r").renderDeltas).containsExactly(0f, 0f, FRAME, 0f);
    }

    @Test
    void aChangeForAnOwnerThatHasGoneIsDropped() {
        Root<Plan> root = mounted(plan("r"));
        probe("r").updater().send(old -> 1);
        root.unmount();
        assertThat(root.isMounted()).isTrue();
        assertThat(tick()).containsExactly("unmount r");
        probe("r").updater().send(old -> 2);
        root.setProps(plan("r").value(1));
        root.unmount();
        assertThat(tick()).isEmpty();
        assertThat(probe("r").state()).isZero();
        assertThat(root.isMounted()).isFalse();
        assertThat(world.isAlive(root.entity())).isFalse();
    }

    @Test
    void aChangeThatSendsItselfAgainCannotHangATick() {
        mounted(plan("r"));
        sendForEver(probe("r").updater());
        tick();
        assertThat(probe("r").state()).isEqualTo(2);
    }

    @Test
    void skippedTimeComesInTheNextDelta() {
        mounted(plan("r"));
        probe("r").due = Due.SKIP;
        ticks(3);
        probe("r").due = Due.NOW;
        tick();
        probe("r").setState(1);
        tick();
        assertThat(probe("r").updateDeltas).containsExactly(1f, FRAME);
        assertThat(probe("r").renderDeltas).containsExactly(0f, 1.25f);
    }

    @Test
    void aVetoSparesTheFirstRenderAndTheChildrenAndHoldsTheChange() {
        on("new r", r -> r.renders = plan -> false);
        Root<Plan> root = mounted(plan("r", plan("a")));
        assertThat(probe("r").label()).isEqualTo("r0/0");

        root.setProps(plan("r", plan("a").value(7)).value(1));
        probe("a").setState(2);
        assertThat(tick("render", "updated")).containsExactly("render a", "updated a");
        assertThat(probe("a").label()).isEqualTo("a0/2");

        probe("r").renders = plan -> true;
        assertThat(tick("render")).containsExactly("render r", "render a");
        assertThat(probe("r").renderDeltas).containsExactly(0f, 2 * FRAME);
        assertThat(probe("a").label()).isEqualTo("a7/2");
    }

    @Test
    void anEqualComponentIsNotWrittenAndOneLeftOutIsRemoved() {
        on(
                "new r",
                r -> r.draws = (plan, out) -> {
                    if (plan.value() < 3) {
                        out.set(new Glow(-1));
                        out.set(new Glow(plan.value() / 2));
                        out.set(CharSequence.class, "text");
                    }
                });
        Root<Plan> root = mounted(plan("r"));
        world.set(root.entity(), new Tap(5));
        Watch glows = world.watch(Aspect.all(Glow.class)).changesOf(Glow.class);
        glows.clear();

        root.setProps(plan("r").value(1));
        tick();
        assertThat(glows.changed().size()).isZero();
        root.setProps(plan("r").value(2));
        tick();
        assertThat(glows.changed().toArray()).containsExactly(root.entity());
        assertThat(world.get(root.entity(), Glow.class)).isEqualTo(new Glow(1));
        assertThat(world.get(root.entity(), CharSequence.class)).isEqualTo("text");
        root.setProps(plan("r").value(3));
        tick();
        assertThat(world.componentTypes(root.entity())).containsExactly(Label.class, Tap.class);
    }

    @Test
    void siblingsTickAsLastDeclared() {
        Root<Plan> root = mounted(plan("r", plan("a"), plan("b"), plan("c")));
        root.setProps(plan("r", plan("c"), plan("a"), plan("b")));
        assertThat(tick("new", "render", "unmount")).containsExactly("render r");
        assertThat(tick("update")).containsExactly("update r", "update c", "update a", "update b");
    }

    @Test
    void entitiesOutliveTheUnmountCallbacksOfTheirSubtree() {
        Root<Plan> root = mounted(TREE);
        List<String> seen = new ArrayList<>();
        for (String name : List.of("r", "a", "x", "b")) {
            on("unmount " + name, probe -> seen.add(probe.label()));
        }
        root.unmount();
        tick();
        assertThat(seen).containsExactly("x0/0", "a0/0", "b0/0", "r0/0");
        assertThat(world.query(Aspect.all(Label.class)).count()).isZero();
    }

    @Test
    void aTreeMountedInsideATickStartsInTheNext() {
        on("mount r", r -> mount(plan("popup")));
        mount(plan("r"));
        assertThat(tick()).containsExactly("render r", "mount r", "new popup");
        assertThat(tick()).containsExactly("ask r", "update r", "render popup", "mount popup");
    }

    @Test
    void treesTakeTheirTurnsAsMountedWhicheverChangedFirst() {
        Root<Plan> a = mounted(plan("a"));
        Root<Plan> b = mounted(plan("b"));
        Root<Plan> c = mounted(plan("c"));
        probe("c").setState(1);
        b.setProps(plan("b").value(1));
        probe("a").requestRender();
        assertThat(tick("render")).containsExactly("render a", "render b", "render c");
        c.unmount();
        a.unmount();
        assertThat(tick()).containsExactly("unmount a", "unmount c", "ask b", "update b");
    }

    @Test
    void aTreeThatIsMountedAndChangedInsideATickStillStartsInTheNext() {
        once("update r", r -> {
            mount(plan("popup")).setProps(plan("popup").value(2));
            probe("popup").setState(3);
        });
        mounted(plan("r"));
        assertThat(tick("render")).isEmpty();
        assertThat(tick("render")).containsExactly("render popup");
        assertThat(probe("popup").label()).isEqualTo("popup2/3");
    }

    @Test
    void aWidgetMayHaveNoPropsAndNoStateAndActInItsConstructor() {
        List<Object> heard = new ArrayList<>();
        class Bare extends Widget<Void, Void> {
            Bare() {
                subscribe(Tap.class);
                post("early");
            }

            @Override
            protected void onEvent(Object event) {
                heard.add(event);
            }
        }
        on("new r", r -> r.draws = (plan, out) -> out.child("bare", Bare::new));
        mount(plan("r"));
        widgets.mount(new Bare());
        tick();
        world.send(new Tap(1));
        tick();
        assertThat(heard).containsExactly("early", new Tap(1), "early", new Tap(1));
    }

    @Test
    void aSecondInstallGivesTheSameWidgets() {
        assertThat(Widgets.install(scene)).isSameAs(widgets);
        mounted(plan("r"));
        assertThat(probe("r").widgets()).isSameAs(widgets);
        assertThat(probe("r").scene()).isSameAs(scene);
        assertThat(tick("update")).containsExactly("update r");
    }

    private static void sendForEver(Updater<Integer> updater) {
        updater.send(old -> {
            sendForEver(updater);
            return old + 1;
        });
    }
}
