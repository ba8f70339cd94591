package dev.phalanx.artemis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Commands;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemException;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** The bridge as a system: time, order, aspects, failures and closing. */
class ArtemisBridgeTest extends Fixtures {
    static class Unbuildable extends Component {}

    @Test
    void artemisGetsTheSystemsDelta() {
        ArtemisBridge.install(world, artemis, Phase.UPDATE);
        world.time().setSpeed(0.5f);

        world.update(0.25f);

        assertThat(artemis.getDelta()).isEqualTo(0.125f);
    }

    @Test
    void itIsOrderedAndSwitchedLikeAnySystem() {
        ArtemisBridge bridge = installWithHealthBothWays();
        List<String> order = new ArrayList<>();
        world.addSystem(Phase.FIXED, context -> delta -> order.add("phalanx")).before(ArtemisBridge.class);
        stepWith(() -> order.add("artemis"));
        assertThat(order).containsExactly("phalanx", "artemis");

        bridge.system().setEnabled(false);
        long entity = world.spawn(new Health(4));
        world.step();
        assertThat(artemisIds()).isEmpty();

        bridge.system().setEnabled(true);
        world.step();
        assertThat(old(bridge.artemisIdOf(entity), OldHealth.class).points).isEqualTo(4);
    }

    @Test
    void commandsOfAnEarlierSystemReachArtemisInTheSameStep() {
        long victim = world.spawn(new Health(1));
        world.addSystem(Phase.FIXED, context -> {
            Commands commands = context.commands();
            return delta -> {
                commands.destroy(victim);
                commands.spawn(new Health(2));
            };
        });
        installWithHealthBothWays();
        List<Integer> seen = new ArrayList<>();

        stepWith(() -> Arrays.stream(artemisIds()).forEach(id -> seen.add(old(id, OldHealth.class).points)));

        assertThat(seen).containsExactly(2);
    }

    @Test
    void parallelWorkFindsPairsAndIsRefusedNewOnes() {
        ArtemisBridge bridge = install();
        long paired = world.spawn();
        int pairedId = bridge.artemisIdOf(paired);
        long unpaired = world.spawn();
        int unpairedId = artemis.create();
        List<ThrowingCallable> refused = List.of(
                () -> bridge.artemisIdOf(unpaired),
                () -> bridge.entityOf(unpairedId),
                () -> bridge.fromArtemis(OldHealth.class, Health.class, old -> new Health(0)),
                () -> bridge.toArtemis(Health.class, OldHealth.class, (health, old) -> {}));
        List<Long> found = new ArrayList<>();
        world.addSystem(Phase.FIXED, context -> delta -> {
                    found.add(bridge.entityOf(bridge.artemisIdOf(paired)));
                    refused.forEach(call -> assertThatIllegalStateException()
                            .isThrownBy(call)
                            .withMessageContainingAll("the bridge cannot", "parallel work", "context.world()"));
                })
                .before(ArtemisBridge.class);

        world.step();

        assertThat(found).containsExactly(paired);
        assertThat(artemisIds()).containsExactlyInAnyOrder(pairedId, unpairedId, bridge.artemisIdOf(unpaired));
    }

    @Test
    void whatThreadsWriteReachesArtemis() {
        try (World threaded = World.builder().threads(3).build()) {
            threaded.spawnMany(Template.of(new Health(0)), 20_000);
            ArtemisBridge bridge = ArtemisBridge.install(threaded, artemis, Phase.FIXED)
                    .toArtemis(Health.class, OldHealth.class, (health, old) -> old.points = health.points());
            threaded.step();
            threaded.addSystem(Phase.FIXED, context -> {
                        IntField points = context.write(Health.class).intField(Health::points);
                        Query all = context.query(Aspect.all(Health.class));
                        return delta -> all.forEachParallel(row -> points.set(row, bridge.artemisIdOf(row.entity())));
                    })
                    .before(ArtemisBridge.class);

            threaded.step();

            assertThat(Arrays.stream(artemisIds()))
                    .hasSize(20_000)
                    .allMatch(id -> old(id, OldHealth.class).points == id);
        }
    }

    @Test
    void aspectsAreTranslatedThroughMirrorsOfEitherWay() {
        ArtemisBridge bridge = installWithHealthBothWays()
                .fromArtemis(OldHeat.class, Heat.class, old -> new Heat((float) old.degrees))
                .toArtemis(Frozen.class, OldFrozen.class, (frozen, old) -> {});

        assertThat(bridge.aspectOf(com.artemis.Aspect.all())).isEqualTo(Aspect.all());
        assertThat(bridge.aspectOf(
                        com.artemis.Aspect.all(OldHealth.class, OldHeat.class).exclude(OldFrozen.class)))
                .isEqualTo(Aspect.all(Health.class, Heat.class).exclude(Frozen.class));
        assertThat(bridge.aspectOf(com.artemis.Aspect.one(OldHealth.class).one(OldFrozen.class)))
                .isEqualTo(Aspect.all().one(Health.class, Frozen.class));
    }

    @Test
    void anUnmirroredTypeInAnAspectIsNamed() {
        ArtemisBridge bridge = installWithHealthBothWays();

        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        bridge.aspectOf(com.artemis.Aspect.all(OldHealth.class).exclude(OldHeat.class)))
                .withMessageContaining("names OldHeat, which is not mirrored");
    }

    @Test
    void badDeclarationsAreRefused() {
        ArtemisBridge bridge = installWithHealthBothWays();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> bridge.fromArtemis(OldHeat.class, Health.class, old -> new Health(0)))
                .withMessageContaining("Health already comes from OldHealth");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bridge.toArtemis(Health.class, OldHealth.class, (health, old) -> {}))
                .withMessageContaining("Health already goes to OldHealth");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bridge.toArtemis(Heat.class, Unbuildable.class, (heat, old) -> {}))
                .withMessageContainingAll("Unbuildable", "public constructor");
        assertThatNullPointerException()
                .isThrownBy(() -> bridge.toArtemis(Heat.class, OldHeat.class, null))
                .withMessage("the converter is null");
        assertThatThrownBy(() -> stepWith(() -> bridge.toArtemis(Heat.class, OldHeat.class, (heat, old) -> {})))
                .hasMessageContaining("bridge.toArtemis cannot be called from inside the bridge's update");
    }

    @Test
    void aConverterThatFailsOnWhatExistsIsRefusedWithNothingChanged() {
        createWithHealth(1);
        createWithHealth(0);
        ArtemisBridge bridge = install();

        assertThatIllegalStateException()
                .isThrownBy(() -> bridge.fromArtemis(
                        OldHealth.class, Health.class, old -> old.points == 0 ? null : new Health(old.points)))
                .withMessageContainingAll("from OldHealth to Health", "Artemis entity 1", "gave null");
        world.step();

        assertThat(world.query(Aspect.all(Health.class)).count()).isZero();
    }

    @Test
    void whatAFailedPushLeftBehindCrossesInTheNextStep() {
        ArtemisBridge bridge =
                install().toArtemis(Health.class, OldHealth.class, (health, old) -> old.points = 60 / health.points());
        long poisoned = world.spawn(new Health(0));
        long innocent = world.spawn(new Health(2));

        assertThatThrownBy(world::step)
                .isInstanceOf(SystemException.class)
                .hasMessageContainingAll("ArtemisBridge", "from Health to OldHealth", Entity.toString(poisoned))
                .hasRootCauseInstanceOf(ArithmeticException.class);
        assertThat(old(bridge.artemisIdOf(poisoned), OldHealth.class)).isNull();

        world.set(poisoned, new Health(3));
        world.step();
        assertThat(old(bridge.artemisIdOf(poisoned), OldHealth.class).points).isEqualTo(20);
        assertThat(old(bridge.artemisIdOf(innocent), OldHealth.class).points).isEqualTo(30);
    }

    @Test
    void whatAFailedPullLeftBehindCrossesInTheNextStep() {
        ArtemisBridge bridge = install().fromArtemis(OldHealth.class, Health.class, old -> new Health(60 / old.points));
        int poisoned = createWithHealth(0);
        int innocent = createWithHealth(2);
        assertThatThrownBy(world::step).hasMessageContaining("Artemis entity " + poisoned);

        artemis.delete(poisoned);
        world.step();

        assertThat(world.get(bridge.entityOf(innocent), Health.class)).isEqualTo(new Health(30));
        assertThat(world.size()).isEqualTo(1);
    }

    @Test
    void whatAnArtemisSystemDidBeforeItThrewCrossesInTheNextStep() {
        int written = createWithHealth(1);
        int deleted = createWithHealth(2);
        ArtemisBridge bridge = installWithHealthBothWays();
        long doomed = bridge.entityOf(deleted);

        assertThatThrownBy(() -> stepWith(() -> {
                    old(written, OldHealth.class).points = 10;
                    artemis.delete(deleted);
                    createWithHealth(3);
                    throw new IllegalStateException("out of fuel");
                }))
                .isInstanceOf(SystemException.class)
                .hasRootCauseMessage("out of fuel");
        world.step();

        assertThat(world.isAlive(doomed)).isFalse();
        assertThat(world.query(Aspect.all()).toArray())
                .hasSize(2)
                .containsOnly(bridge.entityOf(written), bridge.entityOf(2));
        assertThat(world.get(bridge.entityOf(written), Health.class)).isEqualTo(new Health(10));
    }

    @Test
    void anArtemisWorldHasOneBridgeAtATime() {
        install();
        World other = new World();
        assertThatIllegalStateException()
                .isThrownBy(() -> ArtemisBridge.install(other, artemis, Phase.UPDATE))
                .withMessageContaining("has a bridge already");

        world.close();
        assertThatIllegalStateException().isThrownBy(this::install).withMessageContaining("world is closed");
        artemis.create();
        ArtemisBridge.install(other, artemis, Phase.UPDATE);

        assertThat(other.size()).isEqualTo(1);
    }

    @Test
    void closingFinishesTheUpdateAndThenLeavesBothWorldsAlone() {
        int id = createWithHealth(1);
        ArtemisBridge bridge = installWithHealthBothWays();
        long entity = bridge.entityOf(id);

        stepWith(() -> {
            bridge.close();
            old(id, OldHealth.class).points = 2;
        });
        artemis.delete(id);
        artemis.process();
        stepWith(() -> createWithHealth(3));
        bridge.close();

        assertThat(world.get(entity, Health.class)).isEqualTo(new Health(2));
        assertThat(artemisIds()).isEmpty();
        assertThat(bridge.artemisIdOf(entity)).isEqualTo(ArtemisBridge.NO_ID);
        assertThat(bridge.entityOf(id)).isEqualTo(Entity.NONE);
        assertThatIllegalStateException()
                .isThrownBy(() -> bridge.toArtemis(Heat.class, OldHeat.class, (heat, old) -> {}))
                .withMessage("the Artemis bridge is closed");
    }
}
