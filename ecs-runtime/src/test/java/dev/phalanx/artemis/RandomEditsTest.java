package dev.phalanx.artemis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Watch;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Random edits on both sides of a bridge, against a model of who wrote last. */
class RandomEditsTest extends Fixtures {
    /** One thing, as each side should have it. A health of null is no component. */
    private static final class Thing {
        long entity = Entity.NONE;
        int id = ArtemisBridge.NO_ID;
        Integer agreed;
        Integer inPhalanx;
        Integer inArtemis;
        boolean destroyed;
        boolean deleted;
    }

    private final ArtemisBridge bridge = installWithHealthBothWays();
    private final Watch watch = clearedWatchOf(Health.class);
    private final List<Thing> things = new ArrayList<>();
    private Random random;

    @Property(tries = 150, seed = "1")
    void bothSidesEndEachStepWithTheLaterWrite(@ForAll long seed) {
        new RandomEditsTest().run(seed);
    }

    private void run(long seed) {
        random = new Random(seed);
        for (int step = 0; step < 30; step++) {
            for (int edits = random.nextInt(12); edits > 0; edits--) {
                if (random.nextBoolean()) {
                    editPhalanx(someThing(true));
                } else {
                    editArtemis(someThing(false));
                }
            }
            things.forEach(RandomEditsTest::expectPush);
            watch.clear();
            stepWith(() -> {
                for (int edits = random.nextInt(6); edits > 0; edits--) {
                    editArtemis(someThing(false));
                }
            });
            check();
        }
    }

    private Thing someThing(boolean forPhalanx) {
        if (!things.isEmpty() && random.nextInt(5) > 0) {
            return things.get(random.nextInt(things.size()));
        }
        Thing thing = new Thing();
        if (forPhalanx) {
            thing.entity = world.spawn();
        } else {
            thing.id = artemis.create();
        }
        things.add(thing);
        return thing;
    }

    private void editPhalanx(Thing thing) {
        if (thing.destroyed) {
            return;
        }
        long entity = entityOf(thing);
        int choice = random.nextInt(10);
        if (choice < 5) {
            // Few values, so that writes of an old value are common.
            thing.inPhalanx = random.nextInt(3);
            world.set(entity, new Health(thing.inPhalanx));
        } else if (choice < 7) {
            thing.inPhalanx = null;
            world.remove(entity, Health.class);
        } else if (choice < 9) {
            world.touch(entity);
        } else {
            thing.destroyed = world.destroy(entity);
        }
    }

    private void editArtemis(Thing thing) {
        if (thing.deleted || (thing.destroyed && thing.id == ArtemisBridge.NO_ID)) {
            return;
        }
        int id = idOf(thing);
        int choice = random.nextInt(10);
        if (choice < 6) {
            thing.inArtemis = random.nextInt(3);
            artemis.edit(id).create(OldHealth.class).points = thing.inArtemis;
        } else if (choice < 8) {
            thing.inArtemis = null;
            artemis.edit(id).remove(OldHealth.class);
        } else {
            thing.deleted = true;
            artemis.delete(id);
        }
    }

    private static void expectPush(Thing thing) {
        thing.deleted |= thing.destroyed;
        if (!Objects.equals(thing.inPhalanx, thing.agreed)) {
            thing.inArtemis = thing.inPhalanx;
        }
    }

    private void check() {
        assertThat(things).noneMatch(thing -> thing.deleted && world.isAlive(thing.entity));
        things.removeIf(thing -> thing.deleted);
        assertThat(world.size()).isEqualTo(things.size());
        assertThat(artemisIds())
                .containsExactlyInAnyOrder(things.stream().mapToInt(this::idOf).toArray());
        assertThat(world.query(Aspect.all()).toArray())
                .containsExactlyInAnyOrder(
                        things.stream().mapToLong(this::entityOf).toArray());
        things.forEach(this::check);
    }

    private void check(Thing thing) {
        assertThat(bridge.entityOf(thing.id)).isEqualTo(thing.entity);
        assertThat(bridge.artemisIdOf(thing.entity)).isEqualTo(thing.id);
        Health health = world.find(thing.entity, Health.class);
        OldHealth old = old(thing.id, OldHealth.class);
        assertThat(health == null ? null : health.points()).isEqualTo(thing.inArtemis);
        assertThat(old == null ? null : old.points).isEqualTo(thing.inArtemis);
        boolean woken = watch.added().contains(thing.entity)
                || watch.changed().contains(thing.entity)
                || watch.removed().contains(thing.entity);
        assertThat(woken).isEqualTo(!Objects.equals(thing.inPhalanx, thing.inArtemis));
        thing.inPhalanx = thing.inArtemis;
        thing.agreed = thing.inArtemis;
    }

    private long entityOf(Thing thing) {
        if (thing.entity == Entity.NONE) {
            thing.entity = bridge.entityOf(thing.id);
        }
        return thing.entity;
    }

    private int idOf(Thing thing) {
        if (thing.id == ArtemisBridge.NO_ID) {
            thing.id = bridge.artemisIdOf(thing.entity);
        }
        return thing.id;
    }
}
