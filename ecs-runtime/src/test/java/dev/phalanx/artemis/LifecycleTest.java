package dev.phalanx.artemis;

import static dev.phalanx.artemis.ArtemisBridge.NO_ID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.WorldListener;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Pairs whose Phalanx side is detached, pinned or edited in bulk, or has hooks and listeners. */
class LifecycleTest extends Fixtures {
    private final ArtemisBridge bridge = installWithHealthBothWays();

    @Test
    void nothingCrossesWhileDetachedAndAllOfItAfterwards() {
        long written = world.spawn(new Health(1));
        long stripped = world.spawn(new Health(2));
        long writtenByArtemis = world.spawn(new Health(3));
        world.setParent(stripped, written);
        world.setParent(writtenByArtemis, written);
        world.step();

        world.detach(written);
        world.step();
        world.set(written, new Health(10));
        world.remove(stripped, Health.class);
        stepWith(() -> oldHealthOf(writtenByArtemis).points = 30);
        assertThat(oldHealthOf(written).points).isEqualTo(1);
        assertThat(oldHealthOf(stripped).points).isEqualTo(2);
        assertThat(world.get(writtenByArtemis, Health.class)).isEqualTo(new Health(3));

        world.attach(written);
        world.step();
        assertThat(oldHealthOf(written).points).isEqualTo(10);
        assertThat(oldHealthOf(stripped)).isNull();
        assertThat(world.get(writtenByArtemis, Health.class)).isEqualTo(new Health(30));
    }

    @Test
    void deletionsCrossWhileDetached() {
        long root = world.spawn();
        long child = world.spawn();
        long deleted = world.spawn();
        world.setParent(child, root);
        world.step();
        world.detach(root);
        world.detach(deleted);
        world.step();
        assertThat(artemisIds()).hasSize(3);

        world.destroy(root);
        stepWith(() -> artemis.delete(bridge.artemisIdOf(deleted)));

        assertThat(artemisIds()).isEmpty();
        assertThat(world.size()).isZero();
    }

    @Test
    void anEntityDetachedFromBirthReachesArtemisWhenAttached() {
        long spare = world.spawn(new Health(1));
        world.detach(spare);
        world.step();
        assertThat(artemisIds()).isEmpty();

        world.attach(spare);
        world.step();

        assertThat(oldHealthOf(spare).points).isEqualTo(1);
    }

    @Test
    void clearingDeletesEveryTwinAndTheNextLevelStartsClean() {
        createWithHealth(1);
        long detached = world.spawn(new Health(2));
        world.step();
        world.detach(detached);
        world.step();
        bridge.artemisIdOf(world.spawn(new Health(3)));

        world.clear();
        long next = world.spawn(new Health(4));
        world.step();

        assertThat(artemisIds()).containsExactly(bridge.artemisIdOf(next));
        assertThat(oldHealthOf(next).points).isEqualTo(4);
        assertThat(world.size()).isEqualTo(1);
    }

    @Test
    void aPinnedEntityKeepsItsTwinThroughClear() {
        long stage = world.spawn(new Health(1));
        world.extensions().pin(stage);
        world.step();
        int id = bridge.artemisIdOf(stage);

        world.clear();
        world.set(stage, new Health(2));
        world.step();

        assertThat(artemisIds()).containsExactly(id);
        assertThat(old(id, OldHealth.class).points).isEqualTo(2);
    }

    @Test
    void aPinnedEntityOutlivesItsTwinAndGetsANewOne() {
        long stage = world.spawn(new Health(1));
        world.extensions().pin(stage);
        createWithHealth(2);
        world.step();

        stepWith(() -> {
            for (int id : artemisIds()) {
                artemis.delete(id);
            }
        });
        world.step();

        assertThat(world.size()).isEqualTo(1);
        assertThat(artemisIds()).containsExactly(bridge.artemisIdOf(stage));
        assertThat(oldHealthOf(stage).points).isEqualTo(1);
    }

    @Test
    void hooksRunOncePerArtemisAdditionAndRemoval() {
        List<String> log = new ArrayList<>();
        world.onAdd(
                Health.class, (entity, health) -> log.add("+" + health.points() + "@" + bridge.artemisIdOf(entity)));
        world.onRemove(Health.class, (entity, health) -> log.add("-" + health.points()));
        int stripped = createWithHealth(1);
        int deleted = createWithHealth(2);

        world.step();
        stepWith(() -> old(stripped, OldHealth.class).points = 3);
        stepWith(() -> artemis.edit(stripped).remove(OldHealth.class));
        stepWith(() -> artemis.delete(deleted));

        assertThat(log).containsExactly("+1@" + stripped, "+2@" + deleted, "-3", "-2");
    }

    @Test
    void whatAHookWritesDuringAPullIsNoEcho() {
        world.onAdd(Health.class, (entity, health) -> world.set(entity, new Health(Math.min(health.points(), 100))));
        int id = createWithHealth(250);

        world.step();
        world.step();

        assertThat(old(id, OldHealth.class).points).isEqualTo(100);
        assertThat(world.get(bridge.entityOf(id), Health.class)).isEqualTo(new Health(100));
    }

    @Test
    void aHookMayDestroyWhatIsBeingPulled() {
        world.onAdd(Health.class, (entity, health) -> {
            if (health.points() == 0) {
                world.destroy(entity);
            }
        });
        createWithHealth(0);
        int survivor = createWithHealth(1);

        world.step();
        world.step();

        assertThat(artemisIds()).containsExactly(survivor);
        assertThat(world.size()).isEqualTo(1);
    }

    @Test
    void aHookMayTakeTheIdThatArtemisHasJustFreed() {
        int id = createWithHealth(1);
        world.step();
        long first = bridge.entityOf(id);
        List<Long> wrecks = new ArrayList<>();
        world.onRemove(Health.class, (entity, health) -> {
            assertThat(bridge.artemisIdOf(entity)).isEqualTo(NO_ID);
            wrecks.add(bridge.entityOf(createWithHealth(0)));
        });

        stepWith(() -> artemis.delete(id));
        world.step();

        assertThat(wrecks).containsExactly(bridge.entityOf(id)).doesNotContain(first, Entity.NONE);
        assertThat(world.get(wrecks.get(0), Health.class)).isEqualTo(new Health(0));
    }

    @Test
    void aHookThatThrowsLosesNoOtherDeletion() {
        world.onRemove(Health.class, (entity, health) -> {
            if (health.points() == 1) {
                throw new IllegalStateException("still in use");
            }
        });
        int first = createWithHealth(1);
        int second = createWithHealth(2);
        world.step();

        assertThatThrownBy(() -> stepWith(() -> {
                    artemis.delete(first);
                    artemis.delete(second);
                }))
                .hasRootCauseMessage("still in use");
        world.step();

        assertThat(world.size()).isZero();
        assertThat(artemisIds()).isEmpty();
    }

    @Test
    void aListenerThatLooksUpANewTwinMakesNoSecondOne() {
        int id = createWithHealth(1);
        List<Number> found = new ArrayList<>();
        world.extensions().addListener(new WorldListener() {
            @Override
            public void spawned(long entity) {
                found.add(bridge.artemisIdOf(entity));
                found.add(bridge.entityOf(id));
            }
        });

        world.step();
        world.step();

        assertThat(found).containsExactly(NO_ID, Entity.NONE);
        assertThat(artemisIds()).containsExactly(id);
        assertThat(world.size()).isEqualTo(1);
    }

    @Test
    void aTwinMadeDuringAnEntitysDeathGoesToo() {
        List<Integer> ids = new ArrayList<>();
        world.extensions().addListener(new WorldListener() {
            @Override
            public void destroying(long entity) {
                ids.add(bridge.artemisIdOf(entity));
            }
        });

        world.destroy(world.spawn());
        world.step();

        assertThat(ids).containsExactly(0);
        assertThat(artemisIds()).isEmpty();
    }

    @Test
    void closingTheWorldLeavesArtemisAloneAndLetsHooksLookUp() {
        int id = createWithHealth(1);
        world.step();
        List<Integer> found = new ArrayList<>();
        world.onRemove(Health.class, (entity, health) -> found.add(bridge.artemisIdOf(entity)));

        world.close();
        artemis.process();

        assertThat(found).containsExactly(NO_ID);
        assertThat(artemisIds()).containsExactly(id);
    }

    @Test
    void bulkEditsCross() {
        world.spawnMany(Template.of(new Health(1), new Frozen()), 2);
        world.spawnMany(Template.of(new Health(1), new Heat(0)), 3);
        world.spawnMany(Template.of(new Health(1)), 4);
        world.step();

        world.query(Aspect.all(Health.class)).setAll(new Health(7));
        world.query(Aspect.all(Frozen.class)).removeAll(Health.class);
        world.query(Aspect.all(Heat.class)).destroyAll();
        world.step();

        assertThat(Arrays.stream(artemisIds()).mapToObj(id -> old(id, OldHealth.class)))
                .map(old -> old == null ? 0 : old.points)
                .containsExactlyInAnyOrder(0, 0, 7, 7, 7, 7);
    }

    private OldHealth oldHealthOf(long entity) {
        return old(bridge.artemisIdOf(entity), OldHealth.class);
    }
}
