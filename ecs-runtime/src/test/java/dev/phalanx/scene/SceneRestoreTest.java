package dev.phalanx.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.rollback.Rollback;
import dev.phalanx.save.SaveFormat;
import dev.phalanx.spatial.SpatialTypes;
import dev.phalanx.spatial.Transform;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A scene under snapshots, saves and rollback. */
class SceneRestoreTest extends SceneFixture {
    private static final SaveFormat FORMAT = SaveFormat.builder()
            .type("health", Health.class)
            .include(SpatialTypes.SAVED)
            .build();

    private final GameObject ship = object("ship");

    @Test
    void attributesAreRewoundAndBehavioursWhoseOwnerIsGoneEnd() {
        GameObject lost = object("lost");
        lost.setAttribute(ARMOUR, 1);
        running(lost, "lost");
        ship.setAttribute(ARMOUR, 1);
        Runnable goBack = keep(false);
        lost.destroy();
        ship.setAttribute(ARMOUR, 2);
        ship.addTag("later");
        running(ship, "kept");
        GameObject shot = object("shot");
        shot.setAttribute(ARMOUR, 3);
        running(
                shot,
                new Probe("gone")
                        .on("remove", self -> log.add("alive " + self.owner().isAlive())));
        overhear(Object.class);
        List<String> inbox = inbox(Phase.RENDER, Object.class);
        log.clear();

        goBack.run();
        update();

        expect("gone.finish", "gone.detach", "gone.remove", "alive false", "SceneRestored stage", "kept.update");
        assertThat(inbox).containsExactly("SceneRestored stage");
        assertThat(ship.attribute(ARMOUR)).isEqualTo(1);
        assertThat(ship.tags()).isEmpty();
        assertThat(lost.attribute(ARMOUR)).isEqualTo(1);
        assertThat(lost.behaviours()).isEmpty();
    }

    @Test
    void anIdThatIsHandedOutAgainInheritsNothing() {
        Snapshot before = world.snapshot();
        GameObject first = object("first");
        first.setAttribute(ARMOUR, 1);
        running(first, "a");
        world.restore(before);
        log.clear();

        GameObject second = object("second");
        update();

        assertThat(second).isEqualTo(first);
        assertThat(second.attributes()).isEmpty();
        expect();
    }

    @Test
    void survivorsFollowTheRestoredTreeAndStillHearOfTheirOwnersDeath() {
        GameObject gun = child(ship, "gun");
        GameObject box = object("box");
        long plain = world.spawn(new Health(1));
        long before = world.spawn(new Health(1));
        box.detach();
        Runnable goBack = keep(false);
        box.attach();
        gun.setParent(null);
        running(gun, "g");
        running(ship, "s");
        running(box, "b");
        running(scene.object(plain), "p");
        gun.detach();
        log.clear();

        goBack.run();
        expect("g.attach", "b.detach");
        update();
        expect("s.update", "g.update", "p.update");

        world.destroy(before);
        world.destroy(plain);
        expect("p.finish", "p.detach", "p.remove");
    }

    @Test
    void aLocalObjectKeepsItsBehavioursUnlessItsParentIsGone() {
        Snapshot before = world.snapshot();
        GameObject label = scene.object(world.spawnLocal());
        GameObject trail = scene.object(world.spawnLocal());
        ship.addChild(label);
        object("shot").addChild(trail);
        running(label, "label");
        running(trail, "trail");
        overhear(Object.class);
        log.clear();

        world.restore(before);
        update();

        expect("trail.finish", "trail.detach", "trail.remove", "SceneRestored stage", "label.update");
    }

    @Test
    void behavioursCanBePutBackWhenTheSceneIsRestored() {
        Snapshot checkpoint = world.snapshot();
        handle(SceneRestored.class, message -> scene.findByName("ship").addBehaviour(new Probe("new")));
        running(ship, "old").owner().destroy();
        log.clear();

        world.restore(checkpoint);
        update();

        expect("new.init", "new.attach", "new.update");
    }

    @Test
    void theHandlerOfADeathMayRestoreTheDead() {
        GameObject gun = child(ship, "gun");
        gun.setAttribute(ARMOUR, 1);
        Snapshot checkpoint = world.snapshot();
        handle(ObjectRemoved.class, message -> world.restore(checkpoint));
        handle(SceneRestored.class, message -> gun.addBehaviour(new Probe("new")));

        ship.destroy();
        update();

        expect("new.init", "new.attach", "new.update");
        assertThat(gun.attribute(ARMOUR)).isEqualTo(1);
    }

    @Test
    void aBehaviourMayRestoreInTheMiddleOfAPass() {
        Snapshot before = world.snapshot();
        running(scene.stage(), "g").once("update", self -> world.restore(before));
        running(object("shot"), "gone");
        running(ship, "kept");

        update();

        expect("g.update", "gone.finish", "gone.detach", "gone.remove", "kept.update");
    }

    @Test
    void aRestoresHookMayNotChangeBehavioursAndReachesOnlyThoseThatStay() {
        Snapshot before = world.snapshot();
        GameObject shot = object("shot");
        shot.set(new Health(1));
        running(shot, new Probe("gone").hearing(Ping.class));
        running(ship, new Probe("kept").hearing(Ping.class));
        world.onRemove(Health.class, (entity, health) -> {
            scene.send(new Ping());
            ship.addBehaviour(new Probe("refused"));
        });

        assertThatThrownBy(() -> world.restore(before)).hasMessageContainingAll("addBehaviour", "SceneRestored");

        expect("kept.got Ping", "gone.finish", "gone.detach", "gone.remove");
    }

    @Test
    void theStageOutlastsARestoreToBeforeTheSceneAndALoadOfAWorldWithoutOne() {
        World late = new World();
        Snapshot empty = late.snapshot();
        Scene installed = Scene.install(late);
        Probe global = installed.addGlobalBehaviourAndRun(new Probe("g"));
        installed.setGlobalAttribute(ARMOUR, 1);
        World plain = new World();
        plain.spawn(new Health(7));

        late.restore(empty);
        FORMAT.load(late, new ByteArrayInputStream(saved(plain)));

        assertThat(late.extensions().isPinned(installed.stage().id())).isTrue();
        assertThat(installed.stage().componentTypes()).isEmpty();
        assertThat(installed.globalAttribute(ARMOUR)).isEqualTo(1);
        assertThat(global.lifecycle()).isEqualTo(Lifecycle.RUNNING);
        assertThat(installed.query(Aspect.all()))
                .map(object -> object.get(Health.class))
                .containsExactly(new Health(7));
    }

    @Test
    void aMergeIsToldAsSpawnsAndBringsNoSecondStage() {
        child(ship, "gun");
        ship.setAttribute(ARMOUR, 1);
        running(ship, "a");
        byte[] file = saved(world);
        overhear(Object.class);
        log.clear();

        FORMAT.merge(world, new ByteArrayInputStream(file));
        update();

        expect("ObjectAdded ship", "ObjectAdded gun", "a.update");
        assertThat(world.size()).isEqualTo(5);
        assertThat(scene.findAllByName("ship"))
                .map(object -> object.findAttribute(ARMOUR))
                .containsExactly(1, 1);
    }

    @Test
    void behavioursTransientAttributesAndUnreadMessagesAreInNoChecksumOrSave() {
        inbox(Phase.FIXED, Object.class);
        long checksum = world.checksum();
        byte[] file = saved(world);

        ship.setAttribute(Attribute.ofTransient("thread"), Thread.currentThread());
        running(ship, "a");
        scene.callWithDelay(1, () -> {});

        assertThat(world.checksum()).isEqualTo(checksum);
        assertThat(saved(world)).isEqualTo(file);
    }

    @Test
    void behavioursGetNoUpdatesOrMessagesFromReplayedSteps() {
        Rollback<Integer> rollback = Rollback.of(world, 8, (step, damage) -> {
            ship.setState(damage);
            world.send(new Hit(damage));
            scene.send(new Ping());
        });
        running(ship, new Probe("a").hearing(Object.class)).fixedFrequency(8);
        List<String> inbox = inbox(Phase.FIXED, StateChanged.class);
        rollback.advance(1);
        expect("a.got StateChanged ship 0 1", "a.got Ping", "a.got Hit 1", "a.fixed(0.125)");
        ship.addBehaviour(new Probe("queued"));

        rollback.correct(0, 2);
        rollback.catchUp();
        expect("a.got SceneRestored stage");
        assertThat(inbox).containsExactly("StateChanged ship 0 1", "StateChanged ship 0 2");

        update();
        expect("queued.init", "queued.attach", "a.got BehaviourAdded ship queued", "a.update", "queued.update");
    }

    @Test
    void aFixedInboxHearsOfARestoreOnlyIfItAsksForJustThat() {
        List<String> all = inbox(Phase.FIXED, Object.class);
        List<String> restores = inbox(Phase.FIXED, SceneRestored.class);
        ship.addTag("unread");
        Snapshot before = world.snapshot();

        world.step();
        world.restore(before);
        world.step();

        assertThat(all).containsExactly("TagAdded ship unread", "TagAdded ship unread");
        assertThat(restores).containsExactly("SceneRestored stage");
    }

    @Test
    void anOwnerThatAReplayDestroysStillEndsItsBehaviours() {
        Rollback<Boolean> rollback = Rollback.of(world, 8, (step, hit) -> {
            if (hit) {
                ship.destroy();
            }
        });
        running(ship, "a");
        rollback.advance(false);

        rollback.correct(0, true);
        rollback.catchUp();

        expect("a.finish", "a.detach", "a.remove");
    }

    /** One peer has watching behaviours all over its entities, and rolls back; the other has none, and does not. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void watchingBehavioursChangeNoChecksumAndNoOrder(int seed) {
        Scene bare = battle(seed);
        Scene watched = battle(seed);
        Rollback<Integer> rollback = Rollback.of(watched.world(), 8, (step, input) -> {});
        Random random = new Random(seed);
        Attribute<Integer> seen = Attribute.ofTransient("seen");

        for (int step = 0; step < 150; step++) {
            for (GameObject object : watched.query(Aspect.all())) {
                if (random.nextInt(20) == 0) {
                    object.setAttribute(seen, step);
                    object.addBehaviour(seed % 2 == 0 ? new Probe("a").hearing(Object.class) : new Probe("a"));
                }
            }
            bare.world().step();
            rollback.advance(0);
            if (step > 5 && random.nextInt(4) == 0) {
                rollback.correct(step - random.nextInt(5), step);
                rollback.catchUp();
            }

            assertThat(watched.world().checksum())
                    .as("step %d", step)
                    .isEqualTo(bare.world().checksum());
            assertThat(watched.world().query(Aspect.all()).toArray())
                    .isEqualTo(bare.world().query(Aspect.all()).toArray());
        }
        assertThat(log).contains("a.remove");
    }

    private static Scene battle(int seed) {
        World world = World.builder().seed(seed).build();
        Scene scene = Scene.install(world);
        Template soldier = Template.of(new Health(1));
        Query all = world.query(Aspect.all(Health.class));
        Query marked = world.query(Aspect.all().tag("marked"));
        world.addSystem(Phase.FIXED, context -> {
            context.world();
            return delta -> {
                world.spawnMany(soldier, world.random().nextInt(8));
                world.spawn(soldier);
                all.forEach(row -> {
                    switch (world.random().nextInt(20)) {
                        case 0 -> world.destroy(row.entity());
                        case 1 -> world.addTag(row.entity(), "marked");
                        case 2 -> world.set(row.entity(), Transform.at(1, 1));
                        case 3 -> world.setParent(world.spawn(soldier), row.entity());
                        default -> {}
                    }
                });
                marked.destroyAll();
                if (world.random().nextInt(40) == 0) {
                    all.destroyAll();
                }
            };
        });
        return scene;
    }

    private Runnable keep(boolean byFile) {
        Snapshot snapshot = world.snapshot();
        byte[] file = saved(world);
        return byFile ? () -> FORMAT.load(world, new ByteArrayInputStream(file)) : () -> world.restore(snapshot);
    }

    private static byte[] saved(World world) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        FORMAT.save(world, out);
        return out.toByteArray();
    }
}
