package dev.phalanx.save;

import static dev.phalanx.save.Saves.bytes;
import static dev.phalanx.save.Saves.in;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.EntityId;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.SystemHandle;
import dev.phalanx.ecs.Transient;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.WorldListener;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a load does to the world that takes it. */
class LoadTest {
    record Health(int points) {}

    record Target(@EntityId long entity) {}

    record Level(int number) {}

    record Weather(String sky) {}

    record Ping(int number) {}

    @Transient
    record Device(int port) {}

    @Transient
    record Plugged() {}

    private static final SaveFormat FORMAT =
            Saves.format("health", Health.class, "target", Target.class, "level", Level.class, "ping", Ping.class);

    private final World saved = new World();
    private final World world = new World();
    private final List<String> log = new ArrayList<>();

    @Test
    void watchesHooksAndListenersSeeTheDifference() {
        long kept = saved.spawn(new Health(1));
        long changed = saved.spawn(new Health(2));
        saved.destroy(saved.spawn());
        long come = saved.spawn(new Health(3));
        world.spawn(new Health(1));
        world.spawn(new Health(9));
        long gone = world.spawn(new Health(8));
        Watch watch = world.watch(Aspect.all(Health.class)).changesOf(Health.class);
        watch.clear();
        world.onAdd(Health.class, (entity, health) -> log.add("+" + health.points() + " " + world.isRestoring()));
        world.onRemove(Health.class, (entity, health) -> log.add("-" + health.points()));
        world.extensions().addListener(new WorldListener() {
            @Override
            public void loaded() {
                log.add("loaded " + world.addTag(kept, "seen"));
            }
        });
        load();

        assertThat(watch.added().toArray()).containsExactly(come);
        assertThat(watch.changed().toArray()).containsExactly(changed);
        assertThat(watch.removed().toArray()).containsExactly(gone);
        assertThat(watch.lastValue(gone, Health.class)).isEqualTo(new Health(8));
        assertThat(log).containsExactly("-8", "+3 true", "loaded true");
    }

    @Test
    void localEntitiesStayUnlessTheirParentIsGone() {
        saved.spawn();
        long menu = world.spawnLocal(new Health(1));
        long[] bars = {world.spawnLocal(), world.spawnLocal()};
        Arrays.stream(bars).forEach(bar -> world.setParent(bar, world.spawn()));
        load();

        assertThat(LongStream.of(menu, bars[0], bars[1]).mapToObj(world::isAlive))
                .containsExactly(true, true, false);
    }

    @Test
    void resourcesAreReplacedButForTransientOnesAndThoseThatTheFileCouldNotKnow() {
        saved.setResource(new Health(1));
        Stream.of(new Health(2), new Level(2), new Weather("rain"), new Device(2), new StringBuilder("mine"))
                .forEach(world::setResource);
        Saves.builder("weather", Weather.class).include(FORMAT).build().load(world, in(bytes(FORMAT, saved)));

        assertThat(world.resource(Health.class)).isEqualTo(new Health(1));
        assertThat(world.findResource(Level.class)).isNull();
        assertThat(world.resource(Weather.class)).isEqualTo(new Weather("rain"));
        assertThat(world.resource(Device.class)).isEqualTo(new Device(2));
        assertThat(world.resource(StringBuilder.class)).hasToString("mine");
    }

    @Test
    void aSystemThatTheFileDoesNotKnowSeesTheLoadAsEditsAndLosesItsOldEvents() {
        long entity = saved.spawn(new Health(1));
        world.addSystem(Phase.FIXED, context -> {
            Watch watch = context.watch(Aspect.all(Health.class));
            Inbox<Ping> pings = context.inbox(Ping.class);
            return delta -> log.add(watch.added() + " " + pings.size());
        });
        world.send(new Ping(1));
        load();
        world.step();

        assertThat(log).containsExactly("[" + entity + "] 0");
    }

    @Test
    void namedSystemsGetTheirEventsBackInAnyOrderAndOneThatIsNewlyNamedKeepsItsOwn() {
        Function<String, Function<SystemContext, EntitySystem>> listener = name -> context -> {
            Inbox<Ping> pings = context.inbox(Ping.class);
            return delta -> log.add(name + " " + pings.size());
        };
        saved.addSystem(Phase.FIXED, "early", listener.apply("early"));
        saved.send(new Ping(1));
        saved.addSystem(Phase.FIXED, listener.apply("nameless"));
        saved.send(new Ping(2));
        saved.addSystem(Phase.FIXED, "late", listener.apply("late"));
        saved.send(new Ping(3));
        for (String name : List.of("late", "named since", "early")) {
            world.addSystem(Phase.FIXED, name, listener.apply(name));
        }
        load();
        world.step();

        assertThat(log).containsExactly("late 1", "named since 2", "early 3");
    }

    @Test
    void aNewLambdaDoesNotCostTheNextItsEvents() {
        saved.addSystem(Phase.FIXED, context -> {
            Inbox<Ping> pings = context.inbox(Ping.class);
            return delta -> log.add("old " + pings.size());
        });
        saved.send(new Ping(1));
        world.addSystem(Phase.FIXED, context -> delta -> log.add("new")).every(10);
        world.addSystem(Phase.FIXED, context -> {
            Inbox<Ping> pings = context.inbox(Ping.class);
            return delta -> log.add("pings " + pings.size());
        });
        load();
        world.step();

        assertThat(log).containsExactly("pings 1");
    }

    @Test
    void aPinThatBothHaveTakesTheFilesComponentsAndKeepsItsTransientOnes() {
        long pin = pinned(saved, new Health(1), new Device(1));
        long child = saved.spawn(new Health(2));
        saved.setParent(child, pin);
        pinned(world, new Level(9), new Device(9), new Plugged());
        load();

        assertThat(world.componentTypes(pin)).containsExactly(Device.class, Health.class, Plugged.class);
        assertThat(world.get(pin, Device.class)).isEqualTo(new Device(9));
        assertThat(world.extensions().isPinned(pin)).isTrue();
        assertThat(world.children(pin)).containsExactly(child);
        assertThat(world.checksum()).isEqualTo(saved.checksum());
    }

    @Test
    void anEntityInTheSlotOfANewPinGetsAnotherIdAndItsLinksFollow() {
        long hero = saved.spawn(new Health(7));
        long dead = saved.spawn();
        long dog = saved.spawn(new Target(hero));
        long mourner = saved.spawn(new Target(dead));
        saved.destroy(dead);
        saved.setParent(dog, hero);
        saved.setName(hero, "hero");
        saved.setResource(new Target(hero));
        long[] pins = {pinned(world, new Level(1)), pinned(world, new Level(2))};
        world.setName(pins[0], "stage");
        load();

        long moved = world.findByName("hero");
        assertThat(pins).containsExactly(hero, dead);
        assertThat(world.findByName("stage")).isEqualTo(pins[0]);
        assertThat(world.componentTypes(pins[0])).containsExactly(Level.class);
        assertThat(world.get(moved, Health.class)).isEqualTo(new Health(7));
        assertThat(List.of(
                        world.get(dog, Target.class).entity(),
                        world.parent(dog),
                        world.resource(Target.class).entity()))
                .containsOnly(moved);
        assertThat(world.get(mourner, Target.class).entity()).isEqualTo(Entity.NONE);
        assertThat(Entity.slot(world.spawn())).isEqualTo(5);
    }

    @Test
    void aPinBeyondTheFilesSlotsLeavesTheIdsToComeAsTheyWere() {
        saved.spawn();
        IntStream.range(0, 3).forEach(i -> world.spawn());
        long pin = pinned(world);
        load();

        assertThat(world.size()).isEqualTo(2);
        assertThat(IntStream.range(0, 3).map(i -> Entity.slot(world.spawn()))).containsExactly(1, 2, 4);
        assertThat(world.isAlive(pin)).isTrue();
    }

    @Test
    void itIsRefusedInALoopAHookAndAFixedStepButWorksFromAnUpdateSystem() {
        long entity = saved.spawn(new Health(1));
        world.spawn(new Health(2));
        world.onAdd(Level.class, (added, level) -> load());
        world.addSystem(Phase.UPDATE, context -> {
            context.world();
            return delta -> load();
        });
        SystemHandle fixed = world.addSystem(Phase.FIXED, context -> {
            context.world();
            return delta -> load();
        });

        assertThatThrownBy(() -> world.query(Aspect.all()).forEach(row -> load()))
                .hasMessageContaining("load cannot be called inside a loop");
        assertThatThrownBy(() -> world.query(Aspect.all()).forEach(row -> bytes(FORMAT, world)))
                .hasMessageContaining("save cannot be called inside a loop");
        assertThatThrownBy(() -> world.set(entity, new Level(1))).hasMessageContaining("inside a hook");
        assertThatThrownBy(world::step).hasMessageContaining("middle of a fixed step");
        assertThat(world.get(entity, Health.class)).isEqualTo(new Health(2));
        fixed.remove();
        world.update(0);
        assertThat(world.checksum()).isEqualTo(saved.checksum());
    }

    private static long pinned(World world, Object... components) {
        long entity = world.spawn(components);
        world.extensions().pin(entity);
        return entity;
    }

    private void load() {
        FORMAT.load(world, in(bytes(FORMAT, saved)));
    }
}
