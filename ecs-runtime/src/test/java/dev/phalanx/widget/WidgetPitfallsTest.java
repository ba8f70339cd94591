package dev.phalanx.widget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import dev.phalanx.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Faults that entity libraries are known for, as they would show through widgets. */
class WidgetPitfallsTest extends WidgetFixture {

    @Test
    void whatWasQueuedForADestroyedWidgetReachesNeitherItNorTheHeirOfItsSlot() {
        mounted(plan("r", plan("a")));
        Probe old = probe("a");
        old.post("mail");
        old.updater().send(state -> 9);
        world.addSystem(Phase.UPDATE, context -> {
            var commands = context.commands();
            return delta -> commands.destroy(old.entity());
        });
        assertThat(tick("unmount", "mount", "event")).containsExactly("unmount a", "mount a");
        assertThat(tick("unmount", "mount", "event")).isEmpty();
        assertThat(old.state()).isZero();
        assertThat(probe("a").label()).isEqualTo("a0/0");
    }

    @Test
    void anUnmountThatCausesAnotherIsWholeWhenTheEditReturns() {
        Root<Plan> first = mounted(plan("a"));
        Root<Plan> second = mounted(plan("b"));
        on("unmount a", a -> world.destroy(second.entity()));
        on("unmount b", b -> mount(plan("c")));
        log.clear();
        world.destroy(first.entity());
        assertThat(log).containsExactly("unmount a", "unmount b", "new c");
        assertThat(tick()).containsExactly("render c", "mount c");
    }

    @Test
    void widgetsThatReplaceThemselvesForEverCannotHangATick() {
        on("mount a", a -> world.destroy(a.entity()));
        mount(plan("r", plan("a")));
        assertThat(tick("mount", "unmount")).containsExactly("mount a", "unmount a", "mount r");
        assertThat(tick("mount", "unmount")).containsExactly("mount a", "unmount a");
    }

    @Test
    void widgetsMayBeDestroyedAndMountedInsideLoops() {
        mounted(plan("r", plan("a", plan("x")), plan("b")));
        List<Long> visited = new ArrayList<>();
        log.clear();
        world.query(Aspect.all(Label.class)).forEach(row -> {
            visited.add(row.entity());
            if (world.destroy(probe("a").entity())) {
                mount(plan("popup"));
            }
        });
        assertThat(log).containsExactly("unmount x", "unmount a", "new popup");
        assertThat(visited).containsExactly(probe("r").entity(), probe("b").entity());
        assertThat(tick("mount")).containsExactly("mount x", "mount a", "mount popup");
    }

    @Test
    void parentsMakeNoTables() {
        mounted(plan("r", plan("a", plan("x"))));
        int tables = world.extensions().data().tables().size();
        mounted(plan(
                "many",
                IntStream.range(0, 1000)
                        .mapToObj(i -> plan("p" + i, plan("c" + i)))
                        .toArray(Plan[]::new)));
        assertThat(world.extensions().data().tables()).hasSize(tables);
    }

    @Test
    void theWidgetsOfTwoWorldsShareNothing() {
        mounted(plan("r"));
        probe("r").subscribe(Integer.class);
        try (World other = new World()) {
            Widgets.install(Scene.install(other)).mount(new Probe("other"), plan("other"));
            other.update(FRAME);
            other.send(1);
            assertThat(probe("other").entity()).isEqualTo(probe("r").entity());
        }
        assertThat(tick()).containsExactly("ask r", "update r");
    }

    @Test
    void cleanUpCodeCanReadWhatAnUnmountedWidgetHad() {
        Root<Plan> root = mounted(plan("r", plan("a")));
        Watch labels = world.watch(Aspect.all(Label.class));
        labels.clear();
        root.setProps(plan("r"));
        tick();
        assertThat(labels.lastValue(probe("a").entity(), Label.class)).isEqualTo(new Label("a0/0"));
        assertThat(world.children(root.entity())).isEmpty();
    }

    @Test
    void aCycleIsRefusedAndTheTreeStaysWhole() {
        Root<Plan> root = mounted(plan("r", plan("a", plan("x"))));
        assertThatThrownBy(() -> world.setParent(root.entity(), probe("x").entity()))
                .hasMessageContaining(Entity.toString(root.entity()));
        assertThat(tick("update")).containsExactly("update r", "update a", "update x");
    }

    @Test
    void aTreeThatTheGameHasTurnedUpsideDownStillUnmountsOnce() {
        int size = world.size();
        Root<Plan> root = mounted(plan("r", plan("a", plan("x"))));
        world.setParent(probe("x").entity(), Entity.NONE);
        world.setParent(root.entity(), probe("x").entity());
        assertThat(tick("update")).containsExactly("update r", "update a", "update x");
        root.unmount();
        assertThat(tick()).containsExactly("unmount x", "unmount a", "unmount r");
        assertThat(world.size()).isEqualTo(size);
    }
}
