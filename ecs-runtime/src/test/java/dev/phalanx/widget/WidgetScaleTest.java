package dev.phalanx.widget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Sizes at which recursion would overflow the stack, and quadratic work would take hours. */
class WidgetScaleTest extends WidgetFixture {
    private static final int MANY = 100_000;

    private int renders;
    private int updates;
    private int unmounts;
    private int comparisons;

    private class Counted<P> extends Widget<P, Integer> {
        Counted() {
            super(0);
        }

        @Override
        protected void update(float delta, P props) {
            updates++;
        }

        @Override
        protected void render(float delta, P props, Output out) {
            renders++;
        }

        @Override
        protected void onUnmount() {
            unmounts++;
        }
    }

    private final class Nest extends Counted<Integer> {
        private final int below;

        Nest(int below) {
            this.below = below;
        }

        @Override
        protected void onMount() {
            setState(1);
        }

        @Override
        protected void render(float delta, Integer value, Output out) {
            super.render(delta, value, out);
            if (below > 0) {
                out.child("inner", () -> new Nest(below - 1), value);
            } else if (value < 0) {
                throw new IllegalStateException("negative");
            }
        }
    }

    private final class CountedKey {
        private final int id;

        CountedKey(int id) {
            this.id = id;
        }

        @Override
        public boolean equals(Object other) {
            comparisons++;
            return other instanceof CountedKey key && key.id == id;
        }

        @Override
        public int hashCode() {
            comparisons++;
            return id;
        }
    }

    private final class Rows extends Widget<List<Integer>, Void> {
        @Override
        protected void render(float delta, List<Integer> ids, Output out) {
            ids.forEach(id -> out.child(new CountedKey(id), Row::new, id));
        }
    }

    private final class Row extends Counted<Integer> {
        @Override
        protected void onMount() {
            subscribe(Tap.class);
        }

        @Override
        protected Due shouldUpdate(Integer id) {
            return switch (id % 4) {
                case 0 -> Due.priority(id % 9);
                case 1 -> Due.at(1e6);
                case 2 -> Due.ON_SCREEN;
                default -> Due.NOW;
            };
        }

        @Override
        protected void update(float delta, Integer id) {
            setState(state());
        }
    }

    @Test
    void oneThatBlinksLeavesThoseThatSleepAlone() {
        widgets.mount(new Nest(MANY - 1), 0).setActive(false);
        Root<Integer> cursor = widgets.mount(new Counted<Integer>(), 0);
        tick();

        for (int i = 0; i < MANY; i++) {
            cursor.setActive(i % 2 == 1);
            tick();
        }

        assertThat(updates).isEqualTo(MANY / 2);
    }

    @Test
    void aDeepTreeMountsRendersSleepsFailsAndUnmounts() {
        Root<Integer> root = widgets.mount(new Nest(MANY - 1), 0);
        tick();
        assertThat(renders).isEqualTo(2 * MANY);
        root.setActive(false);
        tick();
        assertThat(updates).isZero();
        root.setActive(true);
        root.setProps(1);
        tick();
        assertThat(updates).isEqualTo(MANY);
        assertThat(renders).isEqualTo(3 * MANY);
        root.setProps(-1);
        assertThatThrownBy(this::tick)
                .hasMessageContaining("Nest at Nest/.../inner/inner")
                .message()
                .hasSizeLessThan(1000);
        world.destroy(root.entity());
        assertThat(unmounts).isEqualTo(MANY);
    }

    @Test
    void aLongListIsShuffledWithAFewComparisonsAKey() {
        List<Integer> ids = new ArrayList<>(IntStream.range(0, MANY).boxed().toList());
        Root<List<Integer>> root = widgets.mount(new Rows(), List.copyOf(ids));
        tick();
        Collections.shuffle(ids, new Random(1));
        root.setProps(ids.subList(0, MANY / 2));
        comparisons = 0;
        tick();
        assertThat(comparisons).isLessThan(3 * MANY);
        assertThat(renders).isEqualTo(MANY);
        assertThat(unmounts).isEqualTo(MANY / 2);
    }

    @Test
    void manyRootsComeAndGo() {
        IntStream.range(0, MANY).forEach(i -> widgets.mount(new Row(), i));
        tick();
        world.clear();
        tick();
        assertThat(List.of(renders, unmounts)).containsOnly(MANY);
    }
}
