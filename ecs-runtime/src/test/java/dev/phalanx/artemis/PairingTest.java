package dev.phalanx.artemis;

import static dev.phalanx.artemis.ArtemisBridge.NO_ID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.EntitySubscription.SubscriptionListener;
import com.artemis.utils.IntBag;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

class PairingTest extends Fixtures {
    @Test
    void whatExistsIsPairedAtOnceWhetherProcessedOrNot() {
        int processed = createWithHealth(1);
        int gone = createWithHealth(2);
        artemis.create();
        int unprocessed = artemis.create();
        artemis.delete(gone);
        artemis.process();
        artemis.edit(unprocessed).create(OldHealth.class).points = 3;
        int reused = createWithHealth(4);
        long own = world.spawn(new Health(5));

        ArtemisBridge bridge = installWithHealthBothWays();

        assertThat(world.size()).isEqualTo(5);
        assertThat(List.of(processed, unprocessed, reused))
                .map(id -> world.get(bridge.entityOf(id), Health.class).points())
                .containsExactly(1, 3, 4);
        world.step();
        assertThat(artemisIds()).hasSize(5);
        assertThat(old(bridge.artemisIdOf(own), OldHealth.class).points).isEqualTo(5);
    }

    @Test
    void creationCrossesFromBothSidesWithoutBeingAskedFor() {
        installWithHealthBothWays();
        createWithHealth(1);
        world.spawn(new Health(2));
        world.spawn();

        stepWith(() -> {
            createWithHealth(3);
            artemis.create();
        });

        assertThat(artemisIds()).hasSize(5);
        assertThat(world.size()).isEqualTo(5);
        assertThat(world.query(Aspect.all(Health.class)).count()).isEqualTo(3);
    }

    @Test
    void anIdThatArtemisReusesGetsANewEntityWithNothingOfTheOld() {
        ArtemisBridge bridge = installWithHealthBothWays();
        int id = createWithHealth(7);
        long first = bridge.entityOf(id);
        world.set(first, new Frozen());
        stepWith(() -> artemis.delete(id));
        assertThat(world.isAlive(first)).isFalse();
        assertThat(bridge.entityOf(id)).isEqualTo(Entity.NONE);

        assertThat(createWithHealth(7)).isEqualTo(id);
        world.step();

        assertThat(bridge.artemisIdOf(first)).isEqualTo(NO_ID);
        assertThat(world.componentTypes(bridge.entityOf(id))).containsExactly(Health.class);
    }

    @Test
    void aTwinDestroyedBeforeTheBridgeRunsAgainTakesItsArtemisEntityAlong() {
        ArtemisBridge bridge = install();
        stepWith(artemis::create);
        world.destroy(bridge.entityOf(0));
        long brief = world.spawn();
        bridge.artemisIdOf(brief);
        world.destroy(brief);

        world.step();

        assertThat(artemisIds()).isEmpty();
        assertThat(world.size()).isZero();
    }

    @Test
    void anArtemisDeletionTakesThePhalanxChildrenAndTheirTwins() {
        ArtemisBridge bridge = install();
        int parent = artemis.create();
        int child = artemis.create();
        world.setParent(bridge.entityOf(child), bridge.entityOf(parent));

        stepWith(() -> artemis.delete(parent));
        assertThat(world.size()).isZero();
        assertThat(bridge.entityOf(child)).isEqualTo(Entity.NONE);

        List<Integer> seenBySystems = new ArrayList<>();
        stepWith(() -> seenBySystems.add(artemisIds().length));
        assertThat(seenBySystems).containsExactly(0);
        assertThat(world.size()).isZero();
    }

    @Test
    void anArtemisSystemMayEditThePhalanxWorld() {
        ArtemisBridge bridge = installWithHealthBothWays();
        long victim = world.spawn(new Health(1));

        stepWith(() -> {
            world.destroy(victim);
            world.spawn(new Health(2));
        });
        world.step();

        assertThat(artemisIds()).hasSize(1);
        assertThat(old(artemisIds()[0], OldHealth.class).points).isEqualTo(2);
        assertThat(world.query(Aspect.all()).toArray()).containsExactly(bridge.entityOf(artemisIds()[0]));
    }

    @Test
    void artemisListenersStillSeeTheComponentsAndTheTwinOfWhatIsDeleted() {
        ArtemisBridge bridge = installWithHealthBothWays();
        long destroyed = world.spawn(new Health(1));
        long deleted = world.spawn(new Health(2));
        world.step();
        List<String> seen = new ArrayList<>();
        onRemoved(id -> seen.add(old(id, OldHealth.class).points + " " + bridge.entityOf(id)));

        world.destroy(destroyed);
        stepWith(() -> artemis.delete(bridge.artemisIdOf(deleted)));

        assertThat(seen).containsExactly("1 " + Entity.NONE, "2 " + deleted);
        assertThat(world.size()).isZero();
    }

    @Test
    void aDeletionIsNotMissedWhenAnEarlierListenerThrows() {
        onRemoved(id -> {
            throw new IllegalStateException("no funerals");
        });
        ArtemisBridge bridge = install();
        int id = artemis.create();
        long entity = bridge.entityOf(id);

        assertThatThrownBy(() -> stepWith(() -> artemis.delete(id))).hasRootCauseMessage("no funerals");
        world.step();

        assertThat(world.isAlive(entity)).isFalse();
    }

    @Test
    void aProcessCallBehindTheBridgesBackMixesNothingUp() {
        ArtemisBridge bridge = installWithHealthBothWays();
        int id = createWithHealth(1);
        world.step();
        long first = bridge.entityOf(id);

        artemis.delete(id);
        artemis.process();
        assertThat(createWithHealth(2)).isEqualTo(id);
        world.set(first, new Health(9));
        world.step();

        assertThat(world.isAlive(first)).isFalse();
        assertThat(world.get(bridge.entityOf(id), Health.class)).isEqualTo(new Health(2));
    }

    @Test
    void localEntitiesHaveNoTwinsInAnyPhase() {
        ArtemisBridge bridge = ArtemisBridge.install(world, artemis, Phase.UPDATE)
                .toArtemis(Health.class, OldHealth.class, (health, old) -> old.points = health.points());
        long spark = world.spawnLocal(new Health(1));

        world.update(0.1f);

        assertThat(bridge.artemisIdOf(spark)).isEqualTo(NO_ID);
        assertThat(artemisIds()).isEmpty();
    }

    @Test
    void idsThatWereNeverInUseHaveNoTwins() {
        ArtemisBridge bridge = install();

        assertThat(List.of(NO_ID, 0, 3, 1_000_000)).map(bridge::entityOf).containsOnly(Entity.NONE);
        assertThat(bridge.artemisIdOf(Entity.NONE)).isEqualTo(NO_ID);
        assertThat(world.size()).isZero();
    }

    private void onRemoved(IntConsumer action) {
        artemis.getAspectSubscriptionManager()
                .get(com.artemis.Aspect.all())
                .addSubscriptionListener(new SubscriptionListener() {
                    @Override
                    public void inserted(IntBag ids) {}

                    @Override
                    public void removed(IntBag ids) {
                        for (int i = 0; i < ids.size(); i++) {
                            action.accept(ids.get(i));
                        }
                    }
                });
    }
}
