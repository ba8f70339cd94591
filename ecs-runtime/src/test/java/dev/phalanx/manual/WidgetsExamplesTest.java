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
    private static final int PRICE = 10;

    record Click(long on) {}

    record Caption(String text) {}

    record Greyed() {}

    private final World world = new World();
    private final Scene scene = Scene.install(world);

    final class Shop extends Widget<List<String>, Integer> { // props: the wares; state: the gold left
        Shop(int gold) {
            super(gold);
        }

        @Override
        protected void render(float delta, List<String> wares, Output out) {
            out.set(new Caption(state() + " gold"));
            wares.forEach(ware -> out.child(ware, () -> new Offer(ware, updater()), state() >= PRICE));
        }
    }

    final class Offer extends Widget<Boolean, Integer> { // props: affordable; state: how many were bought
        private final String ware;
        private final Updater<Integer> purse;

        Offer(String ware, Updater<Integer> purse) {
            super(0);
            this.ware = ware;
            this.purse = purse;
            subscribeIf(Click.class, click -> click.on() == entity());
        }

        @Override
        protected void onEvent(Object click) {
            if (props()) {
                setState(state() + 1);
                purse.send(gold -> gold - PRICE);
            }
        }

        @Override
        protected void render(float delta, Boolean affordable, Output out) {
            out.set(new Caption(ware + " x" + state()));
            if (!affordable) {
                out.set(new Greyed());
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
            out.child("offer", () -> new Offer("gift", gold -> {}), true).active(state());
        }
    }

    @Test
    void aClickBuysAWare() {
        Widgets widgets = Widgets.install(scene); // or engine.widgets()
        Root<List<String>> shop = widgets.mount(new Shop(15), List.of("rope", "torch"));
        widgets.budget(Duration.ofMillis(2)); // or a count
        world.update(0.25f);
        long[] offers = world.children(shop.entity());
        world.send(new Click(offers[1]));
        world.update(0.25f);
        assertThat(world.get(shop.entity(), Caption.class).text()).isEqualTo("5 gold");
        assertThat(world.has(offers[0], Greyed.class)).isTrue();

        shop.setProps(List.of("torch", "map"));
        world.update(0.25f);
        assertThat(world.isAlive(offers[0])).isFalse();
        assertThat(world.get(offers[1], Caption.class).text()).isEqualTo("torch x1");
    }

    @Test
    void aToastSlidesInAndGoesOutInAPause() {
        world.time().setSpeed(0);
        Root<Void> toast = Widgets.install(scene).mount(new Toast());
        for (int frame = 0; frame < 11; frame++) {
            world.update(0.25f);
        }
        assertThat(world.get(toast.entity(), Transform.class).y()).isEqualTo(40);
        assertThat(world.query(Aspect.all(Caption.class)).count()).isOne();
        world.update(0.25f);
        assertThat(world.query(Aspect.all(Caption.class)).count()).isZero();
    }
}
