package dev.phalanx.widget;

import dev.phalanx.ecs.World;
import dev.phalanx.scene.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A world with widgets, and probes that log each callback and do what a test tells them. */
abstract class WidgetFixture {
    static final float FRAME = 0.25f;

    record Glow(float level) {}

    record Label(String text) {}

    record Tap(long target) {}

    /** Props that describe a subtree. The name is also the key. */
    record Plan(String name, int value, boolean active, List<Plan> children) {
        Plan value(int newValue) {
            return new Plan(name, newValue, active, children);
        }

        Plan inactive() {
            return new Plan(name, value, false, children);
        }
    }

    final World world = new World();
    final Scene scene = Scene.install(world);
    final Widgets widgets = Widgets.install(scene);
    final List<String> log = new ArrayList<>();
    /** Lines on which the callback throws. */
    final Set<String> failing = new HashSet<>();

    private final Map<String, Probe> probes = new HashMap<>();
    private final Map<String, Consumer<Probe>> reactions = new HashMap<>();

    static Plan plan(String name, Plan... children) {
        return new Plan(name, 0, true, List.of(children));
    }

    Root<Plan> mount(Plan plan) {
        return widgets.mount(new Probe(plan.name()), plan);
    }

    /** Mounts and ticks once. */
    Root<Plan> mounted(Plan plan) {
        Root<Plan> root = mount(plan);
        tick();
        return root;
    }

    Probe probe(String name) {
        return probes.get(name);
    }

    /** Runs a reaction each time that a line such as "update a" is logged. */
    void on(String line, Consumer<Probe> reaction) {
        reactions.put(line, reaction);
    }

    void once(String line, Consumer<Probe> reaction) {
        on(line, probe -> {
            reactions.remove(line);
            reaction.accept(probe);
        });
    }

    /** Runs a frame and gives its log. */
    List<String> tick() {
        log.clear();
        world.update(FRAME);
        return List.copyOf(log);
    }

    /** The same, with only the lines of these callbacks. */
    List<String> tick(String... callbacks) {
        tick();
        return logged(callbacks);
    }

    List<String> logged(String... callbacks) {
        return log.stream()
                .filter(line -> List.of(callbacks).contains(line.substring(0, line.indexOf(' '))))
                .toList();
    }

    void ticks(int count) {
        for (int i = 0; i < count; i++) {
            tick();
        }
    }

    final class Probe extends Widget<Plan, Integer> {
        final String name;
        final List<Float> updateDeltas = new ArrayList<>();
        final List<Float> renderDeltas = new ArrayList<>();
        Due due = Due.NOW;
        Predicate<Plan> renders = plan -> true;
        BiConsumer<Plan, Output> draws = (plan, out) -> {};
        Plan oldProps;
        Integer oldState;

        Probe(String name) {
            super(0);
            this.name = name;
            probes.put(name, this);
            note("new");
        }

        @Override
        protected Due shouldUpdate(Plan plan) {
            note("ask");
            return due;
        }

        @Override
        protected void onEvent(Object event) {
            note("event", " " + event);
        }

        @Override
        protected void update(float delta, Plan plan) {
            updateDeltas.add(delta);
            note("update");
        }

        @Override
        protected boolean shouldRender(Plan plan) {
            return renders.test(plan);
        }

        @Override
        protected void render(float delta, Plan plan, Output out) {
            renderDeltas.add(delta);
            out.set(new Label(name + plan.value() + "/" + state()));
            draws.accept(plan, out);
            for (Plan child : plan.children()) {
                out.child(child.name(), () -> new Probe(child.name()), child).active(child.active());
            }
            note("render");
        }

        @Override
        protected void onMount() {
            note("mount");
        }

        @Override
        protected void onUpdated(Plan propsBefore, Integer stateBefore) {
            oldProps = propsBefore;
            oldState = stateBefore;
            note("updated");
        }

        @Override
        protected void onDeactivate() {
            note("deactivate");
        }

        @Override
        protected void onActivate() {
            note("activate");
        }

        @Override
        protected void onUnmount() {
            note("unmount");
        }

        String label() {
            return world.get(entity(), Label.class).text();
        }

        private void note(String callback) {
            note(callback, "");
        }

        private void note(String callback, String detail) {
            log.add(callback + " " + name + detail);
            if (failing.contains(callback + " " + name)) {
                throw new IllegalStateException("planned: " + callback + " " + name);
            }
            reactions.getOrDefault(callback + " " + name, probe -> {}).accept(this);
        }
    }
}
