package dev.phalanx.widget;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.scene.Chain;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Whole interfaces: a keyboard, a board of nodes, a crowd on a budget. */
class WidgetAcceptanceTest extends WidgetFixture {
    record Key(char key, boolean down) {}

    private final Map<Integer, Dot> dots = new HashMap<>();

    private final class Keyboard extends Widget<Void, Set<Character>> {
        Keyboard() {
            super(Set.of());
        }

        @Override
        protected void render(float delta, Void none, Output out) {
            out.child("reader", () -> new KeyReader(updater()));
            for (char key : "abc".toCharArray()) {
                out.child(key, () -> new Cap(key), state().contains(key));
            }
        }
    }

    private final class KeyReader extends Widget<Void, Void> {
        private final Updater<Set<Character>> table;

        KeyReader(Updater<Set<Character>> table) {
            this.table = table;
        }

        @Override
        protected void onMount() {
            subscribe(Key.class);
        }

        @Override
        protected void onEvent(Object event) {
            Key key = (Key) event;
            table.send(old -> {
                Set<Character> held = new HashSet<>(old);
                boolean changed = key.down() ? held.add(key.key()) : held.remove(key.key());
                log.add("table " + held + (changed ? "" : " as before"));
                return held;
            });
        }
    }

    private final class Cap extends Widget<Boolean, Void> {
        private final char key;

        Cap(char key) {
            this.key = key;
        }

        @Override
        protected void render(float delta, Boolean down, Output out) {
            log.add("render " + key + " " + down);
        }
    }

    private final class Board extends Widget<List<Integer>, Integer> {
        Board() {
            super(1);
        }

        @Override
        protected void render(float delta, List<Integer> ids, Output out) {
            for (int id : ids) {
                out.child(id, () -> new Dot(id, updater()), state() == id);
            }
        }
    }

    private final class Dot extends Widget<Boolean, Float> {
        private final int id;
        private final Runnable choose;

        Dot(int id, Updater<Integer> chosen) {
            super(0f);
            this.id = id;
            choose = () -> chosen.send(old -> id);
            assertThat(dots.put(id, this)).as("an earlier construction").isNull();
        }

        @Override
        protected void onMount() {
            log.add("mount " + id);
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
            log.add("render " + id + " " + selected + " " + state());
            out.set(new Glow(state()));
        }

        @Override
        protected void onUnmount() {
            log.add("unmount " + id);
        }
    }

    @Test
    void aKeyReachesTheTableAndItsSiblingInOneTick() {
        widgets.mount(new Keyboard());
        tick();
        world.send(new Key('b', true));
        assertThat(tick()).containsExactly("table [b]", "render b true");
    }

    @Test
    void aDownAndAnUpInOneTickBothReachTheTable() {
        widgets.mount(new Keyboard());
        tick();
        world.send(new Key('a', true));
        world.send(new Key('a', false));
        assertThat(tick()).containsExactly("table [a]", "table []");
    }

    @Test
    void aTapSelectsANodeWhoseGlowThenFades() {
        widgets.mount(new Board(), List.of(1, 2, 3));
        tick();
        world.send(new Tap(dots.get(2).entity()));
        assertThat(dots.get(2).state()).isZero();
        assertThat(dots.get(2).props()).isFalse();

        assertThat(tick()).containsExactly("render 1 false 0.0", "render 2 true 0.75");
        assertThat(world.get(dots.get(2).entity(), Glow.class)).isEqualTo(new Glow(0.75f));
        assertThat(tick()).containsExactly("render 2 true 0.5");
        assertThat(tick()).containsExactly("render 2 true 0.25");
        assertThat(tick()).containsExactly("render 2 true 0.0");
        assertThat(tick()).isEmpty();
    }

    @Test
    void keysKeepTheirEntitiesAndStateInAnyOrder() {
        Root<List<Integer>> board = widgets.mount(new Board(), List.of(1, 2, 3));
        tick();
        long[] before = world.children(board.entity());
        dots.get(3).setState(1f);
        board.setProps(List.of(3, 1, 4));
        assertThat(tick()).containsExactly("unmount 2", "render 3 false 0.75", "render 4 false 0.0", "mount 4");
        assertThat(world.children(board.entity()))
                .containsExactly(before[0], before[2], dots.get(4).entity());
    }

    @Test
    void onABudgetOfTenNoneStarvesOrLosesTime() {
        widgets.budget(10);
        mounted(plan("r", IntStream.range(0, 120).mapToObj(i -> plan("w" + i)).toArray(Plan[]::new)));
        probe("r").due = Due.SKIP;
        IntStream.range(0, 120).forEach(i -> probe("w" + i).due = Due.priority(i < 100 ? 0 : 9));
        int[] last = new int[120];
        for (int tick = 1; tick <= 400; tick++) {
            List<String> updates = tick("update");
            assertThat(updates).hasSize(10);
            for (int i = 0; i < 120; i++) {
                if (updates.contains("update w" + i)) {
                    assertThat(probe("w" + i).updateDeltas).last().isEqualTo((tick - last[i]) * FRAME);
                    last[i] = tick;
                }
                assertThat(tick - last[i]).isLessThan(42);
            }
        }
    }

    @Test
    void aChainsWaitStandsStillWhileItsWidgetIsInactive() {
        on("mount a", a -> a.run(new Chain().waitTime(2).call(chain -> a.setState(1))));
        Root<Plan> root = mounted(plan("r", plan("a")));
        ticks(3);
        root.setProps(plan("r", plan("a").inactive()));
        assertThat(tick("deactivate")).containsExactly("deactivate a");
        ticks(19);
        root.setProps(plan("r", plan("a")));
        assertThat(tick("activate")).containsExactly("activate a");
        ticks(3);
        assertThat(probe("a").state()).isZero();
        assertThat(tick("render")).containsExactly("render a");
        assertThat(probe("a").state()).isOne();
    }

    @Test
    void soDoesThatOfAnInactiveRoot() {
        on("mount r", r -> r.run(new Chain().waitTime(2).call(chain -> r.setState(1))));
        Root<Plan> root = mounted(plan("r"));
        ticks(4);
        root.setActive(false);
        ticks(20);
        root.setActive(true);
        ticks(3);
        assertThat(probe("r").state()).isZero();
        tick();
        assertThat(probe("r").state()).isOne();
    }
}
