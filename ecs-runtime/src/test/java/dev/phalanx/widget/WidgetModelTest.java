package dev.phalanx.widget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded trees under random edits and failures. */
class WidgetModelTest extends WidgetFixture {
    private static final List<String> CALLBACKS =
            List.of("new", "ask", "event", "update", "render", "mount", "updated", "activate", "deactivate", "unmount");

    private final PlainWidget.Script script = new PlainWidget.Script(failing);
    private Random random;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("phalanx.seeds", 40));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyTickIsAsThePlainModelSays(int seed) {
        random = new Random(seed * 7919L);
        int worldSize = world.size();
        int budget = random.nextInt(4);
        int churn = seed % 2 == 0 ? 4 : 60;
        widgets.budget(budget);
        Plan plan = grow("r");
        Root<Plan> root = mount(plan);
        PlainWidget model = new PlainWidget(script, null, plan);
        for (int tick = 0; tick < 200; tick++) {
            String where = "seed " + seed + ", tick " + tick;
            plan = mutate(plan, churn);
            root.setProps(plan);
            root.setActive(plan.active());
            chooseFailures(model, churn);
            model.all().forEach(widget -> disturb(widget, churn));
            List<PlainWidget> all = model.all();
            if (all.size() > 1 && random.nextInt(churn) == 0) {
                PlainWidget victim = all.get(1 + random.nextInt(all.size() - 1));
                compare(
                        where,
                        victim::unmount,
                        () -> world.destroy(probe(victim.name).entity()));
            }
            while (random.nextInt(churn) == 0) {
                int event = random.nextInt(100);
                script.worldEvents.add(event);
                if (random.nextBoolean()) {
                    world.send(event);
                } else {
                    scene.send(event);
                }
            }
            Plan props = plan;
            compare(where, () -> model.tick(props, budget), this::tick);
            model.all().forEach(widget -> compare(where, widget));
            assertThat(world.size()).as(where).isEqualTo(worldSize + model.all().size());
        }
        root.unmount();
        compare("seed " + seed, model::unmount, this::tick);
        assertThat(world.size()).isEqualTo(worldSize);
    }

    /** The model has no callbacks that edit, so here only the promises that hold for any edit are checked. */
    @ParameterizedTest
    @MethodSource("seeds")
    void eachMountHasOneUnmountWhateverCallbacksDestroy(int seed) {
        random = new Random(seed * 104_729L);
        int worldSize = world.size();
        Set<Probe> live = new HashSet<>();
        Set<Probe> ended = new HashSet<>();
        List<Probe> seen = new ArrayList<>();
        Plan plan = grow("r");
        Root<Plan> root = mount(plan);
        for (String name : names("r")) {
            for (String callback : CALLBACKS.subList(1, CALLBACKS.size())) {
                on(callback + " " + name, probe -> {
                    assertThat(ended).as("%s after the unmount", callback).doesNotContain(probe);
                    switch (callback) {
                        case "mount" -> assertThat(live.add(probe)).isTrue();
                        case "unmount" ->
                            assertThat(live.remove(probe) && ended.add(probe)).isTrue();
                        case "render" -> seen.add(probe);
                        default -> assertThat(live).contains(probe);
                    }
                    meddle(seen.get(seen.size() - 1 - random.nextInt(Math.min(40, seen.size()))), callback);
                });
            }
        }
        for (int tick = 0; tick < 100; tick++) {
            plan = mutate(plan, 4);
            root.setProps(plan);
            tick();
        }
        random = new Random() {
            @Override
            public int nextInt(int bound) {
                return bound - 1;
            }
        };
        ticks(2);
        assertShown(plan);
        root.unmount();
        tick();
        assertThat(live).isEmpty();
        assertThat(ended).isNotEmpty();
        assertThat(world.size()).isEqualTo(worldSize);
    }

    private void meddle(Probe other, String callback) {
        int choice = random.nextInt(40);
        if (choice == 0 && !other.name.equals("r")) {
            world.destroy(other.entity());
        } else if (choice == 1 && !callback.equals("render")) {
            other.setState(other.state() + 1);
        } else if (choice == 2 && !callback.equals("render")) {
            other.updater().send(old -> old + 1);
        }
    }

    private void assertShown(Plan plan) {
        Probe probe = probe(plan.name());
        assertThat(probe.label()).isEqualTo(plan.name() + plan.value() + "/" + probe.state());
        plan.children().stream().filter(Plan::active).forEach(this::assertShown);
    }

    private void compare(String where, Runnable inModel, Runnable inWorld) {
        script.log.clear();
        script.failed = false;
        log.clear();
        inModel.run();
        Throwable thrown = catchThrowable(inWorld::run);
        assertThat(log).as(where).isEqualTo(script.log);
        if (script.failed) {
            assertThat(thrown).as(where).hasMessageContaining("planned: ");
        } else {
            assertThat(thrown).as(where).isNull();
        }
    }

    private void compare(String where, PlainWidget model) {
        Probe probe = probe(model.name);
        assertThat(probe.updateDeltas).as(where).isEqualTo(model.updateDeltas);
        assertThat(probe.renderDeltas).as(where).isEqualTo(model.renderDeltas);
        assertThat(world.find(probe.entity(), Label.class))
                .as(where)
                .isEqualTo(model.label == null ? null : new Label(model.label));
        assertThat(world.isAttached(probe.entity())).as(where).isEqualTo(model.active);
        if (model.parent != null) {
            assertThat(world.parent(probe.entity()))
                    .isEqualTo(probe(model.parent.name).entity());
        }
        assertThat(model.passedOver).as(where).isLessThanOrEqualTo(30 + 85);
    }

    private void chooseFailures(PlainWidget model, int churn) {
        failing.clear();
        if (random.nextInt(churn) < 2) {
            List<String> names = names(model.name);
            for (int i = 0; i < 60; i++) {
                failing.add(CALLBACKS.get(random.nextInt(CALLBACKS.size())) + " "
                        + names.get(random.nextInt(names.size())));
            }
        }
    }

    private void disturb(PlainWidget model, int churn) {
        Probe probe = probe(model.name);
        switch (random.nextInt(4 * churn)) {
            case 0 -> probe.setState(model.state = random.nextInt(3));
            case 1 -> {
                probe.post(model.events.size());
                model.post(model.events.size());
            }
            case 2 -> {
                boolean vetoes = random.nextInt(4) == 0;
                model.vetoes = vetoes;
                probe.renders = plan -> !vetoes;
            }
            case 3 -> {
                String event = "latest" + random.nextInt(100);
                model.postLatest(event);
                probe.postLatest("key", event);
            }
            case 4 -> {
                model.subscribed = !model.subscribed;
                if (model.subscribed) {
                    probe.subscribeIf(Number.class, number -> number.intValue() % 2 == 0);
                    probe.subscribeIf(Integer.class, number -> number % 4 == 0);
                } else {
                    probe.unsubscribe(Number.class);
                    probe.unsubscribe(Integer.class);
                }
            }
            case 5, 6 -> {
                // These two do not commute.
                for (UnaryOperator<Integer> change : List.<UnaryOperator<Integer>>of(n -> n + 1, n -> n * 2 % 3)) {
                    script.changes.add(() -> model.state = change.apply(model.state));
                    probe.updater().send(change);
                }
            }
            default -> {}
        }
        if (model.priority == null || random.nextInt(4 * churn) == 0) {
            model.priority = random.nextInt(6) == 0 ? null : random.nextInt(5) - 1;
            probe.due = model.priority == null ? Due.NOW : model.priority < 0 ? Due.SKIP : Due.priority(model.priority);
        }
    }

    /** Every name that a tree can hold: each is its parent's and a digit. */
    private static List<String> names(String name) {
        List<String> names = new ArrayList<>(List.of(name));
        for (int i = 0; name.length() < 4 && i < 4; i++) {
            names.addAll(names(name + i));
        }
        return names;
    }

    private Plan grow(String name) {
        return new Plan(name, 0, name.length() == 1 || random.nextInt(8) > 0, pickChildren(name, List.of()));
    }

    private List<Plan> pickChildren(String name, List<Plan> old) {
        List<Plan> children = new ArrayList<>();
        for (int i = 0; name.length() < 4 && i < 4; i++) {
            String key = name + i;
            if (random.nextInt(3) > 0) {
                children.add(old.stream()
                        .filter(plan -> plan.name().equals(key))
                        .findFirst()
                        .orElseGet(() -> grow(key)));
            }
        }
        Collections.shuffle(children, random);
        return children;
    }

    private Plan mutate(Plan plan, int churn) {
        List<Plan> children =
                plan.children().stream().map(child -> mutate(child, churn)).toList();
        return new Plan(
                plan.name(),
                random.nextInt(2 * churn) == 0 ? random.nextInt(3) : plan.value(),
                random.nextInt(2 * churn) == 0 ? random.nextInt(5) > 0 : plan.active(),
                random.nextInt(2 * churn) == 0 ? pickChildren(plan.name(), children) : children);
    }
}
