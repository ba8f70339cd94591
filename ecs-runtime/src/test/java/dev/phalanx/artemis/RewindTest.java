package dev.phalanx.artemis;

import static dev.phalanx.artemis.ArtemisBridge.NO_ID;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.WorldListener;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RewindTest extends Fixtures {
    @Test
    void aSurvivorKeepsItsTwinWhoseMirroredValuesFollowAndWhoseOthersStay() {
        ArtemisBridge bridge = installWithHealthBothWays();
        long orc = world.spawn(new Health(10));
        world.step();
        int id = bridge.artemisIdOf(orc);
        Snapshot before = world.snapshot();
        stepWith(() -> {
            old(id, OldHealth.class).points = 3;
            artemis.edit(id).create(OldHeat.class).degrees = 40;
        });

        world.restore(before);
        world.step();

        assertThat(bridge.artemisIdOf(orc)).isEqualTo(id);
        assertThat(world.get(orc, Health.class).points()).isEqualTo(10);
        assertThat(old(id, OldHealth.class).points).isEqualTo(10);
        assertThat(old(id, OldHeat.class).degrees).isEqualTo(40);
    }

    @Test
    void theTwinsOfThoseThatGoAreDeletedAndThoseThatComeBackGetNewOnes() {
        ArtemisBridge bridge = installWithHealthBothWays();
        long revived = world.spawn(new Health(1));
        Snapshot before = world.snapshot();
        long detached = world.spawn(new Health(2));
        createWithHealth(3);
        world.step();
        world.detach(detached);
        world.destroy(revived);
        world.step();

        world.restore(before);
        world.step();

        assertThat(world.size()).isEqualTo(1);
        assertThat(bridge.artemisIdOf(detached)).isEqualTo(NO_ID);
        assertThat(artemisIds()).containsExactly(bridge.artemisIdOf(revived));
        assertThat(old(artemisIds()[0], OldHealth.class).points).isEqualTo(1);
    }

    @Test
    void anIdThatIsHandedOutAgainDoesNotInheritTheAbandonedTwin() {
        installWithHealthBothWays();
        Snapshot before = world.snapshot();
        long abandoned = world.spawn(new Health(1));
        world.step();
        artemis.edit(artemisIds()[0]).create(OldHeat.class);
        world.step();

        world.restore(before);
        assertThat(world.spawn(new Health(2))).isEqualTo(abandoned);
        world.step();

        assertThat(artemisIds()).hasSize(1);
        assertThat(old(artemisIds()[0], OldHeat.class)).isNull();
        assertThat(old(artemisIds()[0], OldHealth.class).points).isEqualTo(2);
    }

    @Test
    void aReusedIdGetsANewTwinAlsoIfAnEarlierListenerSpawnsIt() {
        world.extensions().addListener(new WorldListener() {
            @Override
            public void restored() {
                world.spawn(new Health(2));
            }
        });
        installWithHealthBothWays();
        Snapshot before = world.snapshot();
        long abandoned = world.spawn(new Health(2));
        world.step();
        stepWith(() -> artemis.edit(artemisIds()[0]).create(OldHeat.class));

        world.restore(before);
        world.step();

        assertThat(world.isAlive(abandoned)).isTrue();
        assertThat(artemisIds()).hasSize(1);
        assertThat(old(artemisIds()[0], OldHeat.class)).isNull();
        assertThat(old(artemisIds()[0], OldHealth.class).points).isEqualTo(2);
    }

    @Test
    void aDeletionThatHasNotCrossedDoesNotKillWhatTheRestoreBrings() {
        ArtemisBridge bridge = installWithHealthBothWays();
        long orc = world.spawn(new Health(1));
        world.step();
        Snapshot before = world.snapshot();
        artemis.delete(bridge.artemisIdOf(orc));
        artemis.process();

        world.restore(before);
        world.step();

        assertThat(artemisIds()).hasSize(1);
        assertThat(bridge.entityOf(artemisIds()[0])).isEqualTo(orc);
        assertThat(old(artemisIds()[0], OldHealth.class).points).isEqualTo(1);
    }

    @Test
    void whatArtemisOwnsComesBackFromArtemis() {
        ArtemisBridge bridge = install().fromArtemis(OldHealth.class, Health.class, old -> new Health(old.points));
        int hurt = createWithHealth(10);
        int stripped = createWithHealth(20);
        world.step();
        Snapshot before = world.snapshot();
        stepWith(() -> {
            old(hurt, OldHealth.class).points = 3;
            artemis.edit(stripped).remove(OldHealth.class);
        });

        world.restore(before);
        assertThat(world.get(bridge.entityOf(stripped), Health.class).points()).isEqualTo(20);
        world.step();

        assertThat(world.get(bridge.entityOf(hurt), Health.class).points()).isEqualTo(3);
        assertThat(world.has(bridge.entityOf(stripped), Health.class)).isFalse();
    }

    @Test
    void aLoadIsFollowedLikeARestore() {
        ArtemisBridge bridge = installWithHealthBothWays();
        long kept = world.spawn(new Health(1));
        long detached = world.spawn(new Health(2));
        world.step();
        world.detach(detached);
        world.step();
        int detachedId = bridge.artemisIdOf(detached);
        World other = new World();
        other.spawn(new Health(7));

        world.extensions().data().load(other.extensions().data().export());
        world.step();

        assertThat(bridge.entityOf(detachedId)).isEqualTo(Entity.NONE);
        assertThat(artemisIds()).containsExactly(bridge.artemisIdOf(kept));
        assertThat(old(artemisIds()[0], OldHealth.class).points).isEqualTo(7);
    }

    @Property(tries = 150, seed = "1")
    void afterAnyRestoresEachEntityHasOneTwinWithItsValue(@ForAll long seed) {
        new RewindTest().play(new Random(seed));
    }

    private void play(Random random) {
        ArtemisBridge bridge = ArtemisBridge.install(world, artemis, Phase.FIXED)
                .fromArtemis(OldHealth.class, Health.class, old -> new Health(old.points))
                .toArtemis(Health.class, OldHealth.class, (health, old) -> old.points = health.points());
        List<Snapshot> snapshots = new ArrayList<>(List.of(world.snapshot()));
        for (int turn = 0; turn < 150; turn++) {
            long[] all = everyEntity();
            long entity = all.length == 0 ? world.spawn() : all[random.nextInt(all.length)];
            switch (random.nextInt(12)) {
                case 0, 1 -> world.spawn(new Health(random.nextInt(3)));
                case 2 -> world.set(entity, new Health(random.nextInt(3)));
                case 3 -> world.remove(entity, Health.class);
                case 4 -> world.destroy(entity);
                case 5 -> world.detach(entity);
                case 6 -> world.attach(entity);
                case 7 -> bridge.artemisIdOf(entity);
                case 8 -> snapshots.add(world.snapshot());
                case 9 -> world.restore(snapshots.get(random.nextInt(snapshots.size())));
                case 10 -> stepWith(() -> createWithHealth(9));
                default -> stepAndCheck(bridge);
            }
        }
    }

    private void stepAndCheck(ArtemisBridge bridge) {
        List<Health> expected = healthsOf(everyEntity());
        world.step();
        assertThat(healthsOf(everyEntity())).isEqualTo(expected);
        List<Long> paired =
                Arrays.stream(artemisIds()).mapToObj(bridge::entityOf).toList();
        assertThat(paired).doesNotHaveDuplicates().allMatch(world::isAlive);
        for (long entity : everyEntity()) {
            if (world.isAttached(entity)) {
                assertThat(paired).contains(entity);
                OldHealth old = old(bridge.artemisIdOf(entity), OldHealth.class);
                assertThat(old == null ? null : new Health(old.points)).isEqualTo(world.find(entity, Health.class));
            }
        }
    }

    private List<Health> healthsOf(long[] entities) {
        return Arrays.stream(entities)
                .mapToObj(entity -> world.find(entity, Health.class))
                .toList();
    }

    private long[] everyEntity() {
        return IntStream.range(0, world.extensions().data().ids().slotCount())
                .mapToLong(world.extensions().data().ids()::entityAt)
                .filter(world::isAlive)
                .toArray();
    }
}
