package dev.phalanx.ecs;

import static dev.phalanx.ecs.Fixtures.spawnHealths;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.ecs.Fixtures.Frozen;
import dev.phalanx.ecs.Fixtures.Health;
import dev.phalanx.ecs.Fixtures.Label;
import dev.phalanx.ecs.Fixtures.Position;
import dev.phalanx.ecs.Fixtures.Selected;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a snapshot holds, and when one may be taken and restored. */
class SnapshotTest {
    private final World world = World.builder().fixedStep(0.25f).maxDelta(10).build();

    @Test
    void entitiesComeBackWithAllThatTheyHad() {
        long[] orcs = spawnHealths(world, 5);
        world.set(orcs[0], new Frozen());
        world.set(orcs[1], new Label("one"));
        world.addTag(orcs[1], "boss");
        world.setFlag(orcs[1], 128);
        world.setState(orcs[2], -4);
        world.setParent(orcs[3], orcs[0]);
        world.setParent(orcs[2], orcs[0]);
        world.setName(orcs[4], "twin");
        world.setName(orcs[1], "twin");
        world.detach(orcs[0]);
        List<String> described = Arrays.stream(orcs).mapToObj(world::describe).toList();
        Snapshot snapshot = world.snapshot();

        for (int round = 0; round < 2; round++) {
            world.clear();
            world.trim();
            world.addTag(world.spawn(new Position(1, 2)), "other");
            world.restore(snapshot);

            assertThat(Arrays.stream(orcs).mapToObj(world::describe)).isEqualTo(described);
            assertThat(world.children(orcs[0])).containsExactly(orcs[3], orcs[2]);
            assertThat(world.findAllByName("twin")).containsExactly(orcs[4], orcs[1]);
            assertThat(world.query(Aspect.all()).toArray()).containsExactly(orcs[4], orcs[1]);
            assertThat(world.query(Aspect.all().tag("boss")).toArray()).containsExactly(orcs[1]);
            assertThat(world.size()).isEqualTo(snapshot.size()).isEqualTo(5);
        }
    }

    @Test
    void s1LostHiddenState() {
        long[] first = spawnHealths(world, 12);
        Query living = world.query(Aspect.all(Health.class).exclude(Frozen.class));
        IntStream.of(7, 2, 9, 0).forEach(i -> world.destroy(first[i]));
        Snapshot snapshot = world.snapshot();

        List<String> direct = spawnAndEdit(living, false);
        long checksum = world.checksum();
        for (boolean deferred : new boolean[] {false, true}) {
            world.restore(snapshot);
            assertThat(spawnAndEdit(living, deferred)).isEqualTo(direct).hasSize(20 + 8 + 16);
            assertThat(world.checksum()).isEqualTo(checksum);
        }
        assertThat(direct.get(0)).contains("generation 2");
    }

    private List<String> spawnAndEdit(Query living, boolean deferred) {
        long[] made = spawnHealths(world, 20);
        for (int i = 0; i < made.length; i++) {
            Object component = i % 5 == 0 ? new Frozen() : i % 2 == 0 ? new Position(i, 0) : new Health(-i);
            if (deferred) {
                world.commands().set(made[i], component);
            } else {
                world.set(made[i], component);
            }
        }
        world.step();
        List<String> seen =
                new ArrayList<>(Arrays.stream(made).mapToObj(Entity::toString).toList());
        living.forEach(row -> seen.add(world.describe(row.entity())));
        return seen;
    }

    @Test
    void anAbandonedFutureLeavesNoTraceInIdsOrOrder() {
        World straight = new World();
        spawnHealths(straight, 3);
        spawnHealths(world, 3);
        Snapshot snapshot = world.snapshot();
        world.addTag(world.spawn(new Label("b"), new Selected()), "late");
        world.destroy(world.spawn(new Position(0, 0)));
        world.restore(snapshot);

        for (World each : List.of(straight, world)) {
            each.addTag(each.spawn(new Position(0, 0), new Frozen()), "early");
            each.spawn(new Label("a"));
            each.spawn(new Health(9));
        }

        assertThat(world.query(Aspect.all()).toArray())
                .containsExactly(straight.query(Aspect.all()).toArray());
        assertThat(world.checksum()).isEqualTo(straight.checksum());
    }

    @Test
    void queriesMappersAndHandlesStayValid() {
        long[] orcs = spawnHealths(world, 3);
        Query early = world.query(Aspect.all(Health.class));
        IntField points = world.mapper(Health.class).intField(Health::points);
        Snapshot snapshot = world.snapshot();
        world.spawnMany(Template.of(new Health(1)), 5_000);
        world.set(orcs[0], new Position(1, 1));
        Query late = world.query(Aspect.all(Position.class));
        Mapper<Position> positions = world.mapper(Position.class);
        assertThat(late.count()).isEqualTo(1);

        world.restore(snapshot);

        assertThat(late.count()).isZero();
        assertThat(positions.has(orcs[0])).isFalse();
        early.forEach(row -> points.add(row, 10));
        positions.set(orcs[1], new Position(2, 2));
        assertThat(Arrays.stream(orcs).mapToInt(points::get)).containsExactly(10, 11, 12);
        assertThat(late.toArray()).containsExactly(orcs[1]);
    }

    @Transient
    static final class Service {}

    @Test
    void resourcesAreRewoundButForTransientServices() {
        world.setResource(new Health(1));
        world.setResource(new Label("kept"));
        world.setResource(Phase.INPUT);
        world.setResource(new Service());
        Snapshot snapshot = world.snapshot();
        world.setResource(new Health(2));
        world.removeResource(Label.class);
        world.setResource(new Position(0, 0));
        Service service = new Service();
        world.setResource(service);
        world.setResource(Phase.RENDER);
        world.setResource(Verdict.DROP);

        world.restore(snapshot);

        assertThat(world.resource(Health.class).points()).isEqualTo(1);
        assertThat(world.resource(Label.class).text()).isEqualTo("kept");
        assertThat(world.findResource(Position.class)).isNull();
        assertThat(world.resource(Phase.class)).isEqualTo(Phase.INPUT);
        assertThat(world.findResource(Verdict.class)).isNull();
        assertThat(world.resource(Service.class)).isSameAs(service);
    }

    @Test
    void theStepCountTheTimeAndTheGeneratorAreRewound() {
        List<Double> inSteps = new ArrayList<>();
        world.addSystem(
                Phase.FIXED, context -> delta -> inSteps.add(world.time().elapsed()));
        world.update(0.6f);
        Snapshot snapshot = world.snapshot();
        long drawn = world.random().nextLong();
        world.update(0.75f);

        world.restore(snapshot);

        assertThat(world.time().stepCount()).isEqualTo(snapshot.stepCount()).isEqualTo(2);
        assertThat(world.time().elapsed()).isCloseTo(0.6, within(1e-6));
        assertThat(world.random().nextLong()).isEqualTo(drawn);
        world.step();
        assertThat(inSteps).containsExactly(0.0, 0.25, 0.5, 0.75, 1.0, 0.5);
    }

    @Test
    void onlyTheClocksOfFixedSystemsAreRewoundAndNoSwitchIs() {
        List<String> turns = new ArrayList<>();
        world.addSystem(Phase.FIXED, context -> delta -> turns.add("fixed " + delta))
                .every(0.75f);
        world.addSystem(Phase.UPDATE, context -> delta -> turns.add("update " + delta))
                .every(0.75f);
        SystemHandle switched = world.addSystem(Phase.FIXED, context -> delta -> {});
        world.update(0.25f);
        Snapshot snapshot = world.snapshot();
        world.update(0.25f);
        switched.setEnabled(false);

        world.restore(snapshot);

        world.update(0.25f);
        assertThat(turns).containsExactly("update 0.75");
        world.update(0.25f);
        assertThat(turns).containsExactly("update 0.75", "fixed 0.75");
        assertThat(switched.isEnabled()).isFalse();
    }

    @Test
    void aFixedSystemSeesAgainWhatItHadNotReadAndNothingOfTheRestore() {
        long[] orcs = spawnHealths(world, 3);
        List<Object> seen = new ArrayList<>();
        world.addSystem(Phase.FIXED, context -> {
            Watch watch = context.watch(Aspect.all(Health.class)).changesOf(Health.class);
            Inbox<Label> inbox = context.inbox(Label.class);
            return delta -> {
                watch.added().forEach(entity -> seen.add("added " + Entity.slot(entity)));
                watch.changed().forEach(entity -> seen.add("changed " + Entity.slot(entity)));
                watch.removed().forEach(entity -> seen.add(watch.lastValue(entity, Health.class)));
                inbox.forEach(seen::add);
            };
        });
        world.step();
        world.spawn(new Health(3));
        world.set(orcs[1], new Health(9));
        world.destroy(orcs[2]);
        world.send(new Label("unread"));
        Snapshot snapshot = world.snapshot();
        world.step();
        world.clear();
        world.send(new Label("abandoned"));
        seen.clear();

        world.restore(snapshot);
        world.step();

        assertThat(seen).containsExactly("added 3", "changed 1", new Health(2), new Label("unread"));
    }

    @Test
    void commandsThatAreWaitingBelongToTheTimelineThatGaveThem() {
        world.commands().spawn(new Health(1));
        Snapshot snapshot = world.snapshot();
        world.commands().spawn(new Health(2));

        world.restore(snapshot);
        world.step();

        assertThat(world.size()).isEqualTo(snapshot.size()).isEqualTo(1);
    }

    @Test
    void aSnapshotCanBeFilledAgainEvenByAnotherWorld() {
        spawnHealths(world, 100);
        Snapshot snapshot = world.snapshot();
        world.clear();
        long orc = world.spawn(new Label("alone"));

        assertThat(world.snapshot(snapshot)).isSameAs(snapshot).hasToString("Snapshot[step 0, 1 entities]");
        world.clear();
        world.restore(snapshot);
        assertThat(world.query(Aspect.all()).toArray()).containsExactly(orc);

        World other = new World();
        other.snapshot(snapshot);
        other.spawn();
        other.restore(snapshot);
        assertThat(other.size()).isZero();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.restore(snapshot))
                .withMessageContaining("another world");
    }

    @Test
    void anotherThreadMayReadASnapshotWhichIsNotFilledMeanwhile() {
        spawnHealths(world, 10);
        long checksum = world.checksum();
        Snapshot snapshot = world.snapshot();
        world.clear();

        snapshot.read((state, rules) -> assertThatIllegalStateException()
                .isThrownBy(() -> world.snapshot(snapshot))
                .withMessageContaining("being saved or read"));

        assertThat(CompletableFuture.supplyAsync(snapshot::checksum).join()).isEqualTo(checksum);
    }

    @Test
    void loopsHooksAndParallelSystemsAreRefused() {
        long orc = world.spawn(new Health(1));
        Snapshot snapshot = world.snapshot();
        List<String> refusals = new ArrayList<>();
        Runnable tryAll = () -> List.<Runnable>of(
                        world::snapshot, () -> world.snapshot(snapshot), world::checksum, () -> world.restore(snapshot))
                .forEach(call -> {
                    try {
                        call.run();
                    } catch (IllegalStateException e) {
                        refusals.add(e.getMessage());
                    }
                });

        world.query(Aspect.all()).forEach(row -> tryAll.run());
        world.onAdd(Frozen.class, (entity, frozen) -> tryAll.run());
        world.set(orc, new Frozen());
        world.addSystem(Phase.UPDATE, context -> delta -> tryAll.run());
        world.update(0);

        assertThat(refusals).hasSize(12);
        assertThat(refusals.subList(0, 4)).allMatch(text -> text.contains("inside a loop"));
        assertThat(refusals.subList(4, 8)).allMatch(text -> text.contains("inside a hook"));
        assertThat(refusals.subList(8, 12)).allMatch(text -> text.contains("context.world()"));
        world.restore(snapshot);
        assertThat(world.componentTypes(orc)).containsExactly(Health.class);
    }

    @Test
    void aSystemMayRestoreOutsideFixedSteps() {
        Snapshot empty = world.snapshot();
        for (Phase phase : List.of(Phase.UPDATE, Phase.FIXED)) {
            world.addSystem(phase, context -> {
                context.world();
                return delta -> world.restore(empty);
            });
        }
        world.spawn();

        assertThatThrownBy(world::step).hasMessageContaining("restore cannot be called in the middle of a fixed step");
        assertThat(world.size()).isEqualTo(1);
        world.update(0);
        assertThat(world.size()).isZero();
    }

    @Test
    void nullAndAClosedWorldAreRefused() {
        Snapshot snapshot = world.snapshot();
        assertThatNullPointerException().isThrownBy(() -> world.restore(null)).withMessage("the snapshot is null");
        assertThatNullPointerException().isThrownBy(() -> world.snapshot(null)).withMessage("the snapshot is null");
        world.close();
        assertThatIllegalStateException()
                .isThrownBy(() -> world.restore(snapshot))
                .withMessage("the world is closed");
    }

    @Test
    void aRestoreIsRefusedWhileBothSidesTogetherHaveTooManyStates() {
        long[] entities = spawnHealths(world, 9_000);
        IntStream.range(0, entities.length).forEach(i -> world.setState(entities[i], 1 + i));
        Snapshot snapshot = world.snapshot();
        IntStream.range(0, entities.length).forEach(i -> world.setState(entities[i], -1 - i));
        long present = world.checksum();

        assertThatIllegalStateException()
                .isThrownBy(() -> world.restore(snapshot))
                .withMessageContaining("tags and states");
        assertThat(world.checksum()).isEqualTo(present);

        world.clear();
        world.restore(snapshot);
        assertThat(world.checksum()).isEqualTo(snapshot.checksum());
    }
}
