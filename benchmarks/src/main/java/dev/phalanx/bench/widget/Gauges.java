package dev.phalanx.bench.widget;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.World;
import dev.phalanx.scene.Scene;
import dev.phalanx.widget.Due;
import dev.phalanx.widget.Output;
import dev.phalanx.widget.Root;
import dev.phalanx.widget.Widget;
import dev.phalanx.widget.Widgets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Widgets that each show a number, and count their renders. They give every kind of answer to {@code shouldUpdate}. */
final class Gauges {
    /** What happens before each tick. */
    enum Change {
        NONE,
        /** One gauge, of which each is a root, gets a new prop. */
        ONE,
        /** One of a single parent's gauges gets a new prop, so the parent declares them all again. */
        ONE_IN_A_LIST,
        ALL
    }

    record Level(int value) {}

    private record Alarm() {}

    private final World world = new World();
    private final Change change;
    private final int count;
    private final List<Root<Integer>> roots = new ArrayList<>();
    private final Panel panel;
    private int ticks;
    private long renders;

    Gauges(Change change, int count) {
        this.change = change;
        this.count = count;
        panel = new Panel(count);
        Widgets widgets = Widgets.install(Scene.install(world)).budget(100);
        if (change == Change.NONE || change == Change.ONE_IN_A_LIST) {
            widgets.mount(panel);
        } else {
            IntStream.range(0, count).forEach(i -> roots.add(widgets.mount(new Gauge(i), 0)));
        }
        world.update(0);
        renders = 0;
    }

    long tick() {
        int chosen = ticks++ % count;
        switch (change) {
            case NONE -> {}
            case ONE -> roots.get(chosen).setProps(ticks);
            case ONE_IN_A_LIST -> panel.set(chosen, ticks);
            case ALL -> {
                Integer value = ticks;
                roots.forEach(root -> root.setProps(value));
            }
        }
        world.update(1 / 60f);
        return renders;
    }

    /** Throws unless exactly the gauges that were given a new prop have rendered. */
    void checkRenders() {
        long expected = change == Change.NONE ? 0 : change == Change.ALL ? (long) ticks * count : ticks;
        if (renders != expected) {
            throw new IllegalStateException(ticks + " ticks made " + renders + " renders, and not " + expected);
        }
    }

    int[] levels() {
        return Arrays.stream(world.query(Aspect.all(Level.class)).toArray())
                .mapToInt(entity -> world.get(entity, Level.class).value())
                .toArray();
    }

    private final class Panel extends Widget<@Nullable Void, List<Integer>> {
        Panel(int size) {
            super(Collections.nCopies(size, 0));
        }

        void set(int index, int value) {
            List<Integer> levels = new ArrayList<>(state());
            levels.set(index, value);
            setState(levels);
        }

        @Override
        protected void render(float delta, @Nullable Void none, Output out) {
            List<Integer> levels = state();
            for (int i = 0; i < levels.size(); i++) {
                int index = i;
                out.child(index, () -> new Gauge(index), levels.get(i));
            }
        }
    }

    private final class Gauge extends Widget<Integer, @Nullable Void> {
        private final int index;

        Gauge(int index) {
            this.index = index;
            subscribe(Alarm.class);
        }

        @Override
        protected Due shouldUpdate(Integer level) {
            return switch (index % 5) {
                case 0 -> Due.SKIP;
                case 1 -> Due.at(1e9);
                case 2 -> Due.priority(index % 7);
                case 3 -> Due.ON_SCREEN;
                default -> Due.NOW;
            };
        }

        @Override
        protected void render(float delta, Integer level, Output out) {
            renders++;
            out.set(new Level(level));
        }
    }
}
