package dev.phalanx.ecs;

import static dev.phalanx.ecs.Fixtures.spawnHealths;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.phalanx.ecs.Fixtures.Frozen;
import dev.phalanx.ecs.Fixtures.Health;
import dev.phalanx.ecs.Fixtures.Label;
import dev.phalanx.ecs.Fixtures.Position;
import dev.phalanx.ecs.Fixtures.Selected;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** How a restore looks to what is not rewound: watches, hooks, listeners, local entities and pins. */
class RestoreTest {
    private final World world = new World();

    @Test
    void aWatchSeesTheDifferenceAsOrdinaryEdits() {
        long[] orcs = spawnHealths(world, 6);
        Snapshot snapshot = world.snapshot();
        world.set(orcs[0], new Health(50));
        world.set(orcs[1], new Health(1));
        world.set(orcs[2], new Position(1, 1));
        world.destroy(orcs[3]);
        long heir = world.spawn(new Health(60));
        world.detach(orcs[4]);
        world.remove(orcs[5], Health.class);
        Watch watch = world.watch(Aspect.all(Health.class)).changesOf(Health.class);
        watch.clear();

        world.restore(snapshot);

        assertThat(watch.added().toArray()).containsExactly(orcs[3], orcs[4], orcs[5]);
        assertThat(watch.changed().toArray()).containsExactly(orcs[0]);
        assertThat(watch.removed().toArray()).containsExactly(heir);
        assertThat(watch.lastValue(heir, Health.class).points()).isEqualTo(60);
    }

    @Test
    void aDrawingSystemNetsTheRestoreWithWhatItHadNotSeenAndKeepsItsEvents() {
        List<Object> seen = new ArrayList<>();
        world.addSystem(Phase.RENDER, context -> {
            Watch watch = context.watch(Aspect.all(Health.class));
            Inbox<Label> inbox = context.inbox(Label.class);
            return delta -> {
                watch.added().forEach(entity -> seen.add("added"));
                watch.removed().forEach(entity -> seen.add(watch.lastValue(entity, Health.class)));
                inbox.forEach(seen::add);
            };
        });
        Snapshot empty = world.snapshot();
        world.spawn(new Health(1));
        world.update(0);
        world.spawn(new Health(2));
        world.send(new Label("sent"));

        world.restore(empty);
        world.update(0);

        assertThat(seen).containsExactly("added", new Health(1), new Label("sent"));
    }

    @Test
    void hooksRunForWhatComesOrGoesWithRemovalsFirst() {
        long[] orcs = spawnHealths(world, 3);
        world.set(orcs[0], new Frozen());
        Snapshot snapshot = world.snapshot();
        world.remove(orcs[0], Frozen.class);
        world.set(orcs[1], new Health(50));
        world.destroy(orcs[2]);
        world.spawn(new Health(60));
        List<String> calls = new ArrayList<>();
        world.onAdd(Health.class, (entity, health) -> calls.add("add " + health.points() + " " + world.isRestoring()));
        world.onRemove(Health.class, (entity, health) -> calls.add("remove " + health.points()));
        world.onAdd(Frozen.class, (entity, frozen) -> calls.add("freeze"));

        world.restore(snapshot);

        assertThat(calls).containsExactly("remove 60", "add 2 true", "freeze");
        assertThat(world.isRestoring()).isFalse();
    }

    @Test
    void hooksAreRefusedEveryKindOfEdit() {
        long orc = world.spawn(new Health(1), new Label("a"), new Frozen());
        long other = world.spawn(new Health(2));
        long child = world.spawn();
        long away = world.spawn();
        world.setParent(child, orc);
        world.detach(away);
        world.addTag(orc, "old");
        world.setFlag(orc, 1);
        world.setResource(new Health(1));
        Snapshot snapshot = world.snapshot();
        Map<String, Runnable> edits = edits(orc, other, away);
        List<String> allowed = new ArrayList<>(List.of("no hook ran"));
        world.remove(orc, Frozen.class);
        world.onAdd(Frozen.class, (entity, frozen) -> {
            allowed.clear();
            edits.forEach((name, edit) -> {
                Throwable refusal = catchThrowable(edit::run);
                if (!(refusal instanceof IllegalStateException
                        && refusal.getMessage().contains("hook"))) {
                    allowed.add(name + ": " + refusal);
                }
            });
        });

        world.restore(snapshot);

        assertThat(allowed).isEmpty();
        assertThat(Snapshot.diff(snapshot, world.snapshot())).isEmpty();
        assertThat(world.size()).isEqualTo(4);
        world.set(orc, new Health(5));
        world.query(Aspect.all(Health.class))
                .forEach(row -> world.mapper(Health.class).set(row, new Health(6)));
        assertThat(world.get(orc, Health.class).points()).isEqualTo(6);
    }

    private Map<String, Runnable> edits(long orc, long other, long away) {
        Mapper<Health> healths = world.mapper(Health.class);
        IntField points = healths.intField(Health::points);
        RefField<String> text = world.mapper(Label.class).refField(Label::text);
        Query living = world.query(Aspect.all(Health.class));
        Map<String, Runnable> edits = new LinkedHashMap<>();
        edits.put("spawn", () -> world.spawn(new Health(1)));
        edits.put("spawnLocal", () -> world.spawnLocal(new Health(1)));
        edits.put("spawnMany", () -> world.spawnMany(Template.of(new Health(1)), 3));
        edits.put("destroy", () -> world.destroy(other));
        edits.put("destroyChildren", () -> world.destroyChildren(orc));
        edits.put("clear", world::clear);
        edits.put("add", () -> world.set(orc, new Position(1, 1)));
        edits.put("mark", () -> world.set(orc, new Selected()));
        edits.put("replace", () -> world.set(orc, new Health(9)));
        edits.put("remove", () -> world.remove(orc, Health.class));
        edits.put("mapper by id", () -> healths.set(orc, new Health(9)));
        edits.put("mapper by row", () -> living.forEach(row -> healths.set(row, new Health(9))));
        edits.put("handle by id", () -> points.set(orc, 9));
        edits.put("reference by id", () -> text.set(orc, "b"));
        edits.put("handle by row", () -> living.forEach(row -> points.add(row, 9)));
        edits.put("chunk", () -> living.forEachChunk(chunk -> points.write(chunk)[0] = 9));
        edits.put("parallel", () -> living.forEachParallel(row -> points.set(row, 9)));
        edits.put("setAll", () -> living.setAll(new Health(9)));
        edits.put("removeAll", () -> living.removeAll(Health.class));
        edits.put("destroyAll", living::destroyAll);
        edits.put("addTag", () -> world.addTag(orc, "new"));
        edits.put("removeTag", () -> world.removeTag(orc, "old"));
        edits.put("setFlag", () -> world.setFlag(orc, 2));
        edits.put("clearFlag", () -> world.clearFlag(orc, 1));
        edits.put("setState", () -> world.setState(orc, 2));
        edits.put("setName", () -> world.setName(orc, "Grok"));
        edits.put("setParent", () -> world.setParent(other, orc));
        edits.put("detach", () -> world.detach(other));
        edits.put("attach", () -> world.attach(away));
        edits.put("touch", () -> world.touch(orc));
        edits.put("pin", () -> world.extensions().pin(other));
        edits.put("setResource", () -> world.setResource(new Health(9)));
        edits.put("removeResource", () -> world.removeResource(Health.class));
        edits.put("random", () -> world.random().nextLong());
        edits.put("commands", () -> world.commands().destroy(other));
        edits.put("step", world::step);
        return edits;
    }

    @Test
    void aHookThatThrowsLeavesTheWorldRestoredAndTheOtherHooksRun() {
        spawnHealths(world, 3);
        Snapshot snapshot = world.snapshot();
        world.clear();
        List<Integer> added = new ArrayList<>();
        world.onAdd(Health.class, (entity, health) -> {
            added.add(health.points());
            throw new ArithmeticException("hook " + health.points());
        });

        assertThatThrownBy(() -> world.restore(snapshot)).hasMessage("hook 0");

        assertThat(added).containsExactly(0, 1, 2);
        assertThat(world.checksum()).isEqualTo(snapshot.checksum());
        assertThat(world.isAlive(world.spawn())).isTrue();
    }

    @Test
    void theEventsOfHooksSkipFixedAndConfirmedInboxes() {
        List<String> heard = new ArrayList<>();
        for (Phase phase : List.of(Phase.FIXED, Phase.UPDATE)) {
            world.addSystem(phase, context -> {
                Inbox<Label> plain = context.inbox(Label.class);
                Inbox<Label> confirmed = context.confirmedInbox(Label.class);
                return delta -> heard.add(phase + " " + plain.size() + " " + confirmed.size());
            });
        }
        Snapshot empty = world.snapshot();
        world.spawn(new Health(1));
        world.onRemove(Health.class, (entity, health) -> world.send(new Label("gone")));

        world.restore(empty);
        world.update(1 / 60f);

        assertThat(heard).containsExactly("FIXED 0 0", "UPDATE 1 0");
    }

    @Test
    void aListenerHearsOnlyThatItWasRestoredAndMayThenEdit() {
        long[] orcs = spawnHealths(world, 2);
        Snapshot snapshot = world.snapshot();
        world.destroy(orcs[0]);
        world.addTag(orcs[1], "late");
        world.setParent(world.spawn(new Frozen()), orcs[1]);
        List<String> news = new ArrayList<>();
        world.extensions().addListener((WorldListener) Proxy.newProxyInstance(
                WorldListener.class.getClassLoader(),
                new Class<?>[] {WorldListener.class},
                (proxy, method, arguments) -> {
                    news.add(method.getName());
                    world.set(orcs[0], new Health(9));
                    return null;
                }));

        world.restore(snapshot);

        assertThat(news).containsExactly("restored");
        assertThat(world.get(orcs[0], Health.class).points()).isEqualTo(9);
    }

    @Test
    void localEntitiesAreNotRewoundButEndWithTheirParent() {
        long ship = world.spawn();
        long spent = world.spawnLocal(new Health(1));
        Snapshot snapshot = world.snapshot();
        world.destroy(spent);
        long free = world.spawnLocal(new Health(2));
        long flame = world.spawnLocal(new Health(3));
        long trail = world.spawnLocal(new Health(4));
        long puff = world.spawnLocal(new Health(5));
        world.setParent(flame, ship);
        world.setParent(trail, world.spawn());
        world.setParent(puff, trail);
        world.detach(ship);
        List<Integer> freed = new ArrayList<>();
        world.onRemove(Health.class, (entity, health) -> freed.add(health.points()));

        world.restore(snapshot);

        assertThat(snapshot.size()).isEqualTo(1);
        assertThat(world.query(Aspect.all(Health.class)).toArray()).containsExactlyInAnyOrder(free, flame);
        assertThat(world.children(ship)).containsExactly(flame);
        assertThat(freed).containsExactlyInAnyOrder(4, 5);
    }

    @Test
    void aLocalChildOfADetachedParentThatIsGoneIsNotLeftHidden() {
        Snapshot snapshot = world.snapshot();
        long ship = world.spawn(new Health(1));
        long flame = world.spawnLocal();
        world.setParent(flame, ship);
        world.detach(ship);
        List<Object> seen = new ArrayList<>();
        world.onRemove(Health.class, (entity, health) -> seen.add(world.isAttached(flame)));

        world.restore(snapshot);

        assertThat(seen).containsExactly(true);
        assertThat(world.isAlive(flame)).isFalse();
    }

    @Test
    void aRewoundWatchHearsOfWhatLaterPinsBringIn() {
        List<Long> added = new ArrayList<>();
        world.addSystem(Phase.FIXED, context -> {
            Watch watch = context.watch(Aspect.all(Health.class));
            return delta -> watch.added().forEach(added::add);
        });
        long hidden = world.spawn();
        long child = world.spawn(new Health(1));
        world.setParent(child, hidden);
        world.detach(hidden);
        Snapshot snapshot = world.snapshot();
        world.attach(hidden);
        world.extensions().pin(hidden);
        long newcomer = world.spawn(new Health(2));
        world.extensions().pin(newcomer);

        world.restore(snapshot);
        world.step();

        assertThat(added).containsExactlyInAnyOrder(child, newcomer);
    }

    @Test
    void aPinFromBeforeTheSnapshotIsRewoundAndStaysPinned() {
        long pin = world.spawn(new Health(1));
        world.extensions().pin(pin);
        Snapshot snapshot = world.snapshot();
        world.set(pin, new Health(2));

        world.restore(snapshot);

        assertThat(world.get(pin, Health.class).points()).isEqualTo(1);
        assertThat(world.extensions().isPinned(pin)).isTrue();
    }

    @Test
    void pinsFromAfterTheSnapshotSurviveIt() {
        long old = world.spawn(new Health(1));
        Snapshot snapshot = world.snapshot();
        long abandoned = world.spawn();
        long young = world.spawn(new Health(2));
        world.extensions().pin(young);
        world.extensions().pin(old);
        world.set(old, new Health(9));

        for (int round = 0; round < 2; round++) {
            world.restore(snapshot);

            assertThat(world.extensions().isPinned(old) && world.extensions().isPinned(young))
                    .isTrue();
            assertThat(List.of(old, young))
                    .map(pin -> world.get(pin, Health.class).points())
                    .containsExactly(1, 2);
            assertThat(world.isAlive(abandoned)).isFalse();
            assertThat(spawnHealths(world, 3)).doesNotContain(young).doesNotHaveDuplicates();
            assertThat(world.size()).isEqualTo(5);
        }
    }

    @Test
    void aPinInTheSlotOfAnEntityOfTheSnapshotIsRefused() {
        long old = world.spawn();
        Snapshot snapshot = world.snapshot();
        world.destroy(old);
        long pin = world.spawn();
        world.extensions().pin(pin);
        long present = world.checksum();

        assertThatIllegalStateException()
                .isThrownBy(() -> world.restore(snapshot))
                .withMessageContainingAll(Entity.toString(old), Entity.toString(pin));
        assertThat(world.checksum()).isEqualTo(present);
    }
}
