package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.World;
import dev.phalanx.scene.Chain;
import dev.phalanx.scene.Scene;
import dev.phalanx.scene.Tween;
import dev.phalanx.spatial.Transform;
import dev.phalanx.widget.Output;
import dev.phalanx.widget.Root;
import dev.phalanx.widget.Updater;
import dev.phalanx.widget.Widget;
import dev.phalanx.widget.Widgets;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The examples of {@code docs/widgets.md}. */
class WidgetsExamplesTest {
    record Tap(long target) {}

    record Glow(float level, boolean selected) {}

    private final World world = new World();
    private final Scene scene = Scene.install(world);

    final class Slot extends Widget<Boolean, Float> { // <props, state>: selected, glow
        private final Runnable choose;

        Slot(int id, Updater<Integer> chosen) {
            super(0f);
            choose = () -> chosen.send(old -> id);
        }

        @Override
        protected void onMount() {
            subscribeIf(Tap.class, tap -> tap.target() == entity());
        }

        @Override
        protected void onEvent(Object tap) {
            setState(1f);
            choose.run();
        }

        @Override
        protected void update(float delta, Boolean selected) {
            setState(Math.max(0, state() - delta));
        }

        @Override
        protected void render(float delta, Boolean selected, Output out) {
            out.set(new Glow(state(), selected));
        }
    }

    final class Toolbar extends Widget<List<Integer>, Integer> { // the ids; the chosen one
        Toolbar() {
            super(1);
        }

        @Override
        protected void render(float delta, List<Integer> ids, Output out) {
            for (int id : ids) {
                out.child(id, () -> new Slot(id, updater()), state() == id);
            }
        }
    }

    final class Toast extends Widget<Void, Boolean> {
        Toast() {
            super(true);
        }

        @Override
        protected void onMount() {
            run(new Chain().waitFor(Tween.moveBy(0, 40, 0.5f)).waitTime(2).call(chain -> setState(false)));
        }

        @Override
        protected void render(float delta, Void none, Output out) {
            out.child("slot", () -> new Slot(0, id -> {}), false).active(state());
        }
    }

    @Test
    void aTapChoosesASlot() {
        Widgets widgets = Widgets.install(scene); // or engine.widgets()
        Root<List<Integer>> toolbar = widgets.mount(new Toolbar(), List.of(1, 2, 3));
        widgets.budget(Duration.ofMillis(2)); // or a count

        world.update(0.25f);
        long[] slots = world.children(toolbar.entity());
        world.send(new Tap(slots[2]));
        world.update(0.25f);
        assertThat(world.get(slots[0], Glow.class)).isEqualTo(new Glow(0, false));
        assertThat(world.get(slots[2], Glow.class)).isEqualTo(new Glow(0.75f, true));

        toolbar.setProps(List.of(3, 1, 4));

        world.update(0.25f);
        assertThat(world.isAlive(slots[1])).isFalse();
        assertThat(world.get(slots[2], Glow.class)).isEqualTo(new Glow(0.5f, true));
    }

    @Test
    void aToastSlidesInAndGoesOutInAPause() {
        world.time().setSpeed(0);
        Root<Void> toast = Widgets.install(scene).mount(new Toast());
        for (int frame = 0; frame < 11; frame++) {
            world.update(0.25f);
        }
        assertThat(world.get(toast.entity(), Transform.class).y()).isEqualTo(40);
        assertThat(world.query(Aspect.all(Glow.class)).count()).isOne();
        world.update(0.25f);
        assertThat(world.query(Aspect.all(Glow.class)).count()).isZero();
    }
}
