package dev.phalanx.widget;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.World;
import dev.phalanx.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MutablePropsTest {
    static final class Counter {
        int count;
    }

    private final World world = new World();
    private final Widgets widgets = Widgets.install(Scene.install(world));
    private final List<String> shown = new ArrayList<>();
    private final List<String> wares = new ArrayList<>(List.of("rope"));

    @Test
    void theSameListRendersOnceItHasChangedInAChildToo() {
        Root<List<String>> root = widgets.mount(
                new Widget<List<String>, Void>() {
                    @Override
                    protected void render(float delta, List<String> props, Output out) {
                        out.child("list", Shelf::new, props);
                    }
                },
                wares);
        world.update(0);

        wares.add("map");
        root.setProps(wares);
        world.update(0);
        root.setProps(wares);
        world.update(0);

        assertThat(shown).containsExactly("[rope]", "[rope, map]", "was [rope]");
    }

    @Test
    void soDoesAState() {
        Widget<Void, List<String>> widget = new Widget<>(wares) {
            @Override
            protected void render(float delta, Void props, Output out) {
                shown.add(state().toString());
            }
        };
        widgets.mount(widget, null);
        world.update(0);

        widget.state().clear();
        widget.setState(widget.state());
        world.update(0);

        assertThat(shown).containsExactly("[rope]", "[]");
    }

    @Test
    void whatCannotBeCopiedRendersEachTimeThatItIsGiven() {
        Counter counter = new Counter();
        Root<Counter> root = widgets.mount(
                new Widget<Counter, Void>() {
                    @Override
                    protected void render(float delta, Counter props, Output out) {
                        shown.add("count " + props.count);
                    }
                },
                counter);
        world.update(0);

        counter.count++;
        root.setProps(counter);
        world.update(0);
        root.setActive(true);
        world.update(0);

        assertThat(shown).containsExactly("count 0", "count 1");
    }

    private final class Shelf extends Widget<List<String>, Void> {
        @Override
        protected void render(float delta, List<String> props, Output out) {
            shown.add(props.toString());
        }

        @Override
        protected void onUpdated(List<String> oldProps, Void oldState) {
            shown.add("was " + oldProps);
        }
    }
}
