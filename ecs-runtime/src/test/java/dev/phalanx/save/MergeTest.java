package dev.phalanx.save;

import static dev.phalanx.save.Saves.bytes;
import static dev.phalanx.save.Saves.in;
import static dev.phalanx.save.Saves.picture;
import static dev.phalanx.save.Saves.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Codec;
import dev.phalanx.ecs.CodedBy;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.EntityId;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.WorldListener;
import dev.phalanx.ecs.state.Merged;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Merging, and saves of some entities alone. */
class MergeTest {
    record Health(int points) {}

    record Target(@EntityId long entity) {}

    record Aim(Target first, long plain) {}

    record Squad(List<Target> members, Target[] reserves, Leash leash) {}

    record Needy(@EntityId long entity) {
        Needy {
            if (entity == Entity.NONE) {
                throw new IllegalArgumentException("needs someone");
            }
        }
    }

    record Needs(List<Needy> needs) {}

    @CodedBy(LeashCodec.class)
    static final class Leash {
        final long holder;

        Leash(long holder) {
            this.holder = holder;
        }
    }

    private static final class LeashCodec implements Codec<Leash, Target> {
        @Override
        public Class<Target> storedType() {
            return Target.class;
        }

        @Override
        public Target encode(Leash leash) {
            return new Target(leash.holder);
        }

        @Override
        public Leash decode(Target stored) {
            return new Leash(stored.entity());
        }
    }

    private static final SaveFormat FORMAT = Saves.format(
            "health",
            Health.class,
            "target",
            Target.class,
            "aim",
            Aim.class,
            "squad",
            Squad.class,
            "needs",
            Needs.class);

    private final World saved = new World();
    private final World world = new World();

    @ParameterizedTest
    @CsvSource({"false, false", "false, true", "true, false", "true, true"})
    void s2WrongReferences(boolean byQuery, boolean merging) {
        saved.destroy(saved.spawn());
        long reused = saved.spawn(new Health(7));
        long dead = saved.spawn();
        long unsaved = byQuery ? saved.spawn() : saved.spawnLocal();
        long[] holders = LongStream.of(reused, dead, unsaved)
                .map(to -> saved.spawn(new Health(1), new Target(to)))
                .toArray();
        saved.destroy(dead);
        byte[] file = byQuery
                ? bytes(out -> FORMAT.save(saved, saved.query(Aspect.all(Health.class)), out))
                : bytes(FORMAT, saved);
        IntStream.range(0, 10).forEach(i -> world.spawn(new Health(100)));
        LongUnaryOperator idOf = merging ? FORMAT.merge(world, in(file))::idOf : id -> id;
        if (!merging) {
            FORMAT.load(world, in(file));
        }
        IntStream.range(0, 50).forEach(i -> {
            world.spawn();
            world.spawnLocal();
        });

        long[] links = Arrays.stream(holders)
                .map(holder -> world.get(idOf.applyAsLong(holder), Target.class).entity())
                .toArray();
        assertThat(links[0]).isEqualTo(idOf.applyAsLong(reused));
        assertThat(world.get(links[0], Health.class)).isEqualTo(new Health(7));
        assertThat(world.isAlive(links[1]) || world.isAlive(links[2])).isFalse();
        if (merging) {
            assertThat(links).endsWith(Entity.NONE, Entity.NONE);
        }
    }

    @Test
    void linksFollowInNestedRecordsListsArraysAndCodecs() {
        long a = saved.spawn();
        long b = saved.spawn(
                new Aim(new Target(a), a),
                new Squad(List.of(new Target(a), new Target(999)), new Target[] {new Target(a), null}, new Leash(a)));
        world.spawn();
        Merged merged = FORMAT.merge(world, in(bytes(FORMAT, saved)));

        Target copy = new Target(merged.idOf(a));
        Squad squad = world.get(merged.idOf(b), Squad.class);
        assertThat(copy.entity()).isNotEqualTo(a);
        assertThat(world.get(merged.idOf(b), Aim.class)).isEqualTo(new Aim(copy, a));
        assertThat(squad.members()).containsExactly(copy, new Target(Entity.NONE));
        assertThat(squad.reserves()).containsExactly(copy, null);
        assertThat(squad.leash().holder).isEqualTo(copy.entity());
    }

    @Test
    void aSubtreeIsAPrefabThatCanBeMergedManyTimes() {
        long outer = saved.spawn();
        long root = saved.spawn(new Target(outer));
        long second = saved.spawn(new Health(2));
        long first = saved.spawn(new Target(root));
        saved.setParent(root, outer);
        saved.setParent(first, root);
        saved.setParent(second, root);
        saved.setParent(saved.spawnLocal(), root);
        saved.setName(first, "gun");
        saved.setName(outer, "gun");
        saved.addTag(first, "hot");
        saved.setFlag(first, 3);
        saved.setState(first, 4);
        saved.detach(second);
        saved.detach(outer);
        saved.setResource(new StringBuilder());
        saved.setResource(new Needy(outer));
        byte[] file = bytes(out -> FORMAT.saveSubtree(saved, root, out));

        for (int copies = 1; copies <= 70; copies++) {
            Merged merged = FORMAT.merge(world, in(file));
            assertThat(merged.roots()).containsExactly(merged.idOf(root));
            assertThat(merged.entities()).hasSize(3);
            assertThat(world.children(merged.idOf(root))).containsExactly(merged.idOf(first), merged.idOf(second));
            assertThat(world.get(merged.idOf(root), Target.class).entity()).isEqualTo(Entity.NONE);
            assertThat(world.get(merged.idOf(first), Target.class).entity()).isEqualTo(merged.idOf(root));
            assertThat(world.isAttached(merged.idOf(second))).isFalse();
            assertThat(world.query(Aspect.all().tag("hot").flag(3).state(4)).toArray())
                    .hasSize(copies)
                    .containsExactly(world.findAllByName("gun"));
        }
    }

    @Test
    void watchesHooksAndListenersSeeSpawnsWithTheirLinksInPlace() {
        long parent = saved.spawn(new Health(5));
        saved.setParent(saved.spawn(new Target(parent)), parent);
        List<String> log = new ArrayList<>();
        Watch watch = world.watch(Aspect.all());
        world.onAdd(Target.class, (entity, target) -> {
            log.add("hook " + world.get(target.entity(), Health.class).points());
            world.addTag(entity, "hooked");
        });
        world.extensions().addListener(new WorldListener() {
            @Override
            public void spawned(long entity) {
                log.add("spawned");
            }

            @Override
            public void parentChanged(long entity, long oldParent, long newParent) {
                log.add("parent");
            }
        });
        Merged merged = FORMAT.merge(world, in(bytes(FORMAT, saved)));

        assertThat(log).containsExactly("spawned", "spawned", "parent", "hook 5");
        assertThat(watch.added().toArray()).containsExactly(merged.entities());
    }

    @Test
    void pinsAreSkippedAndStandForTheWorldsOwn() {
        long[] pins = {saved.spawn(new Health(1)), saved.spawn()};
        Arrays.stream(pins).forEach(saved.extensions()::pin);
        long[] children =
                Arrays.stream(pins).map(pin -> saved.spawn(new Target(pin))).toArray();
        saved.setParent(children[0], pins[0]);
        saved.setParent(children[1], pins[1]);
        world.extensions().pin(world.spawn(new Health(2)));
        world.spawn();
        Merged merged = FORMAT.merge(world, in(bytes(FORMAT, saved)));

        assertThat(world.size()).isEqualTo(4);
        assertThat(world.get(pins[0], Health.class)).isEqualTo(new Health(2));
        assertThat(Arrays.stream(merged.entities()).map(world::parent)).containsExactly(pins[0], Entity.NONE);
        assertThat(Arrays.stream(merged.entities())
                        .map(entity -> world.get(entity, Target.class).entity()))
                .containsExactly(pins[0], Entity.NONE);
    }

    @Test
    void aMergeLeavesClockAndResourcesAndNeedsNoneOfTheirTypes() {
        saved.setResource(new Health(1));
        saved.step();
        saved.spawn(new Target(0));
        Saves.format("target", Target.class).merge(world, in(bytes(FORMAT, saved)));

        assertThat(world.size()).isOne();
        assertThat(world.findResource(Health.class)).isNull();
        assertThat(world.time().stepCount()).isZero();
    }

    @Test
    void aRecordThatRefusesACutLinkStopsTheMergeBeforeAnythingIsAdded() {
        saved.spawn(new Health(1));
        saved.spawn(new Needs(List.of(new Needy(12345))));
        byte[] file = bytes(FORMAT, saved);
        List<String> before = picture(world);

        assertThat(refusal(() -> FORMAT.merge(world, in(file))))
                .hasMessageContainingAll("Needs.needs", "needs someone");
        assertThat(picture(world)).isEqualTo(before);
    }

    @Test
    void loadingAPartKeepsItsIdsAndTheWorldsClock() {
        saved.spawnMany(Template.of(new Target(0)), 100);
        long entity = saved.spawn(new Health(1));
        world.spawn();
        world.setResource(new Health(5));
        world.step();
        FORMAT.load(world, in(bytes(out -> FORMAT.save(saved, saved.query(Aspect.all(Health.class)), out))));

        assertThat(world.query(Aspect.all()).toArray()).containsExactly(entity);
        assertThat(world.time().stepCount()).isOne();
        assertThat(world.resource(Health.class)).isEqualTo(new Health(5));
    }

    @Test
    void loadingAPartNeverHandsOutAnIdThatTheWorldHasUsed() {
        saved.spawn();
        long entity = saved.spawn(new Health(1));
        long[] used = {world.spawn(), world.spawn(), world.spawn(), world.spawn()};
        world.destroy(used[0]);
        world.destroy(used[3]);
        FORMAT.load(world, in(bytes(out -> FORMAT.saveSubtree(saved, entity, out))));

        assertThat(new long[] {world.spawn(), world.spawn(), world.spawn(), world.spawn()})
                .doesNotContain(used)
                .doesNotHaveDuplicates();
        assertThat(world.get(entity, Health.class)).isEqualTo(new Health(1));
    }

    @Test
    void aFewEntitiesOfAHugeWorldAreSmallAndCanOnlyBeMerged() {
        saved.spawnMany(Template.of(), 1_100_000);
        long entity = saved.spawn(new Health(1));
        byte[] file = bytes(out -> FORMAT.saveSubtree(saved, entity, out));

        assertThat(file.length).isLessThan(300);
        assertThat(refusal(() -> FORMAT.load(world, in(file)))).hasMessageContaining("use merge");
        assertThat(FORMAT.merge(world, in(file)).entities()).hasSize(1);
    }

    @Test
    void whatIsNoOrdinaryEntityOfThisWorldIsRefused() {
        long dead = saved.spawn();
        saved.destroy(dead);
        OutputStream out = OutputStream.nullOutputStream();

        assertThatThrownBy(() -> FORMAT.saveSubtree(saved, dead, out)).hasMessageContaining("was destroyed");
        assertThatThrownBy(() -> FORMAT.saveSubtree(saved, saved.spawnLocal(), out))
                .hasMessageContaining("is local");
        assertThatThrownBy(() -> FORMAT.save(saved, world.query(Aspect.all()), out))
                .hasMessageContaining("another world");
    }
}
