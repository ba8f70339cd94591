package dev.phalanx.artemis;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Component;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.Watch;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class MirrorTest extends Fixtures {
    record Place(Vector2f at) {}

    record Target(long entity) {}

    static final class Tally {
        int count;
    }

    public static class OldPlace extends Component {
        final Vector2f at = new Vector2f();
    }

    public static class OldTarget extends Component {
        int id;
    }

    public static class OldVitals extends Component {
        int points;
        float degrees;
    }

    @Test
    void valuesGoBeforeProcessAndComeBackAfterIt() {
        ArtemisBridge bridge = installWithHealthBothWays();
        long entity = world.spawn(new Health(10));

        stepWith(() -> old(bridge.artemisIdOf(entity), OldHealth.class).points *= 2);

        assertThat(world.get(entity, Health.class)).isEqualTo(new Health(20));
    }

    @Test
    void onlyWhatWasWrittenIsCopiedToArtemis() {
        List<Integer> copied = new ArrayList<>();
        install().toArtemis(Health.class, OldHealth.class, (health, old) -> copied.add(health.points()));
        world.spawnMany(Template.of(new Health(1)), 1000);
        long hurt = world.spawn(new Health(5), new Frozen());
        world.step();
        assertThat(copied).hasSize(1001);
        copied.clear();

        world.step();
        IntField points = world.mapper(Health.class).intField(Health::points);
        world.query(Aspect.all(Health.class, Frozen.class)).forEach(row -> points.add(row, -1));
        world.step();
        world.set(hurt, new Health(4));
        world.step();

        assertThat(copied).as("one way, an equal value is sent again").containsExactly(4, 4);
    }

    @Test
    void additionsAndRemovalsCrossBothWays() {
        ArtemisBridge bridge = install()
                .toArtemis(Frozen.class, OldFrozen.class, (frozen, old) -> {})
                .fromArtemis(OldFrozen.class, Frozen.class, old -> new Frozen());
        long entity = world.spawn(new Frozen());
        int id = bridge.artemisIdOf(entity);
        world.step();
        assertThat(old(id, OldFrozen.class)).isNotNull();

        stepWith(() -> artemis.edit(id).remove(OldFrozen.class));
        assertThat(world.has(entity, Frozen.class)).isFalse();

        artemis.edit(id).create(OldFrozen.class);
        world.step();
        assertThat(world.has(entity, Frozen.class)).isTrue();

        world.remove(entity, Frozen.class);
        world.step();
        assertThat(old(id, OldFrozen.class)).isNull();
        assertThat(world.has(entity, Frozen.class)).isFalse();
    }

    @Test
    void aValueThatCameBackDoesNotOverwriteALaterArtemisWrite() {
        ArtemisBridge bridge = installWithHealthBothWays();
        int id = createWithHealth(1);
        stepWith(() -> old(id, OldHealth.class).points = 2);

        old(id, OldHealth.class).points = 3;
        world.touch(bridge.entityOf(id));
        world.step();

        assertThat(world.get(bridge.entityOf(id), Health.class)).isEqualTo(new Health(3));
    }

    @Test
    void phalanxCountsAsLaterWhenBothWriteBetweenSteps() {
        int id = createWithHealth(1);
        ArtemisBridge bridge = installWithHealthBothWays();

        world.set(bridge.entityOf(id), new Health(2));
        old(id, OldHealth.class).points = 3;
        world.step();

        assertThat(old(id, OldHealth.class).points).isEqualTo(2);
        assertThat(world.get(bridge.entityOf(id), Health.class)).isEqualTo(new Health(2));
    }

    @Test
    void anUnchangedArtemisValueWakesNoWatchAndOverwritesNothing() {
        int id = createWithHealth(1);
        artemis.edit(id).create(OldHeat.class);
        ArtemisBridge bridge = installWithHealthBothWays()
                .fromArtemis(OldHeat.class, Heat.class, old -> new Heat((float) old.degrees));
        Watch health = clearedWatchOf(Health.class);
        Watch heat = clearedWatchOf(Heat.class);
        world.step();
        assertThat(health.changed().size() + heat.changed().size()).isZero();

        stepWith(() -> world.set(bridge.entityOf(id), new Health(2)));
        health.clear();
        world.step();

        assertThat(old(id, OldHealth.class).points).isEqualTo(2);
        assertThat(health.changed().size()).isZero();
    }

    @Test
    void aLossyConversionCostsNeitherSideItsPrecision() {
        ArtemisBridge bridge = install()
                .fromArtemis(OldHeat.class, Heat.class, old -> new Heat((float) old.degrees))
                .toArtemis(Heat.class, OldHeat.class, (heat, old) -> old.degrees = Math.floor(heat.degrees()));
        long warmedByPhalanx = world.spawn(new Heat(0));
        OldHeat warmedByArtemis = artemis.edit(artemis.create()).create(OldHeat.class);
        double exact = 0;

        for (int i = 0; i < 10; i++) {
            world.set(
                    warmedByPhalanx,
                    new Heat(world.get(warmedByPhalanx, Heat.class).degrees() + 0.25f));
            stepWith(() -> warmedByArtemis.degrees += 0.1);
            exact += 0.1;
        }

        assertThat(world.get(warmedByPhalanx, Heat.class)).isEqualTo(new Heat(2.5f));
        assertThat(old(bridge.artemisIdOf(warmedByPhalanx), OldHeat.class).degrees)
                .isEqualTo(2);
        assertThat(warmedByArtemis.degrees).isEqualTo(exact);
    }

    @Test
    void theOtherWayMayBeDeclaredLaterWithoutLosingAWrite() {
        ArtemisBridge bridge =
                install().toArtemis(Heat.class, OldHeat.class, (heat, old) -> old.degrees = (int) heat.degrees());
        long entity = world.spawn(new Heat(1.5f));
        world.step();
        world.set(entity, new Heat(2.5f));

        bridge.fromArtemis(OldHeat.class, Heat.class, old -> new Heat((float) old.degrees));
        world.step();

        assertThat(world.get(entity, Heat.class)).isEqualTo(new Heat(2.5f));
        assertThat(old(bridge.artemisIdOf(entity), OldHeat.class).degrees).isEqualTo(2);
    }

    @Test
    void oneWayArtemisOwnsWhatItHasAndLeavesTheRestAlone() {
        int id = createWithHealth(1);
        ArtemisBridge bridge = install().fromArtemis(OldHealth.class, Health.class, old -> new Health(old.points));
        long own = world.spawn(new Health(5));

        world.set(bridge.entityOf(id), new Health(2));
        world.step();

        assertThat(world.get(bridge.entityOf(id), Health.class)).isEqualTo(new Health(1));
        assertThat(world.get(own, Health.class)).isEqualTo(new Health(5));
        assertThat(old(bridge.artemisIdOf(own), OldHealth.class)).isNull();
    }

    @Test
    void oneWayEveryKindOfPhalanxEditIsUndone() {
        int id = createWithHealth(7);
        ArtemisBridge bridge = install().fromArtemis(OldHealth.class, Health.class, old -> new Health(old.points));
        long entity = bridge.entityOf(id);
        IntField points = world.mapper(Health.class).intField(Health::points);
        List<Runnable> edits = List.of(
                () -> points.set(entity, 1),
                () -> world.query(Aspect.all(Health.class)).forEach(row -> points.add(row, 1)),
                () -> world.query(Aspect.all(Health.class)).setAll(new Health(2)),
                () -> world.remove(entity, Health.class),
                () -> {
                    world.remove(entity, Health.class);
                    world.set(entity, new Health(3));
                },
                () -> {
                    world.detach(entity);
                    world.step();
                    points.set(entity, 4);
                    world.step();
                    world.attach(entity);
                });
        for (Runnable edit : edits) {
            world.step();
            edit.run();
            world.step();
            assertThat(world.find(entity, Health.class)).isEqualTo(new Health(7));
        }
    }

    @Test
    void aConverterMayHandOverArtemissOwnVector() {
        ArtemisBridge bridge = install()
                .fromArtemis(OldPlace.class, Place.class, old -> new Place(old.at))
                .toArtemis(Place.class, OldPlace.class, (place, old) -> old.at.set(place.at()));
        long entity = world.spawn(new Place(new Vector2f(1, 1)));
        int id = bridge.artemisIdOf(entity);

        stepWith(() -> old(id, OldPlace.class).at.x++);
        stepWith(() -> old(id, OldPlace.class).at.y++);

        assertThat(world.get(entity, Place.class).at()).isEqualTo(new Vector2f(2, 2));
    }

    @Test
    void anObjectEditedInPlaceCrossesWhenTouchedAndIsNeverEchoed() {
        int id = createWithHealth(1);
        ArtemisBridge bridge = install()
                .toArtemis(Tally.class, OldHealth.class, (tally, old) -> old.points = tally.count)
                .fromArtemis(OldHealth.class, Tally.class, old -> {
                    Tally tally = new Tally();
                    tally.count = old.points;
                    return tally;
                });
        long entity = bridge.entityOf(id);
        world.step();
        old(id, OldHealth.class).points = 2;
        world.step();

        world.get(entity, Tally.class).count *= 10;
        world.touch(entity);
        world.step();

        assertThat(old(id, OldHealth.class).points).isEqualTo(20);
    }

    @Test
    void linksAreTranslatedInConverters() {
        ArtemisBridge bridge = install();
        bridge.fromArtemis(OldTarget.class, Target.class, old -> new Target(bridge.entityOf(old.id)))
                .toArtemis(Target.class, OldTarget.class, (to, old) -> old.id = bridge.artemisIdOf(to.entity()));
        long prey = world.spawn();
        long hunter = world.spawn(new Target(prey));
        world.step();
        OldTarget link = old(bridge.artemisIdOf(hunter), OldTarget.class);
        assertThat(link.id).isEqualTo(bridge.artemisIdOf(prey));

        stepWith(() -> artemis.delete(link.id));

        assertThat(world.get(hunter, Target.class)).isEqualTo(new Target(Entity.NONE));
    }

    @Test
    void anArtemisComponentSplitInTwoGoesWithTheLastPart() {
        ArtemisBridge bridge = install()
                .toArtemis(Health.class, OldVitals.class, (health, old) -> old.points = health.points())
                .toArtemis(Heat.class, OldVitals.class, (heat, old) -> old.degrees = heat.degrees())
                .fromArtemis(OldVitals.class, Health.class, old -> new Health(old.points))
                .fromArtemis(OldVitals.class, Heat.class, old -> new Heat(old.degrees));
        long entity = world.spawn(new Health(3), new Heat(37));
        int id = bridge.artemisIdOf(entity);
        stepWith(() -> old(id, OldVitals.class).degrees += old(id, OldVitals.class).points);
        assertThat(world.get(entity, Heat.class)).isEqualTo(new Heat(40));

        world.remove(entity, Health.class);
        world.step();
        assertThat(world.componentTypes(entity)).containsExactly(Heat.class);
        assertThat(bridge.aspectOf(com.artemis.Aspect.all(OldVitals.class)))
                .isEqualTo(Aspect.all().one(Health.class, Heat.class));

        world.remove(entity, Heat.class);
        world.step();
        assertThat(old(id, OldVitals.class)).isNull();
    }

    @Test
    void aComponentPushedToADeletedEntityDoesNotReachTheIdsNextOwner() {
        ArtemisBridge bridge = installWithHealthBothWays();
        int id = artemis.create();
        world.step();
        artemis.delete(id);
        world.set(bridge.entityOf(id), new Health(1));
        world.step();

        assertThat(artemis.create()).isEqualTo(id);
        world.step();

        assertThat(old(id, OldHealth.class)).isNull();
        assertThat(world.componentTypes(bridge.entityOf(id))).isEmpty();
    }
}
