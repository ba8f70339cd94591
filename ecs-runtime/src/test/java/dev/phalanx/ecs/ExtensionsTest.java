package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.phalanx.ecs.Fixtures.Frozen;
import dev.phalanx.ecs.Fixtures.Health;
import dev.phalanx.ecs.Fixtures.Position;
import java.lang.reflect.Array;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExtensionsTest {
    private final World world = new World();
    private final Extensions extensions = world.extensions();
    private final List<String> log = new ArrayList<>();

    /** Logs each call with its arguments, entities by their slots. */
    private WorldListener recorder() {
        return (WorldListener) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {WorldListener.class}, (proxy, method, arguments) -> {
                    log.add(Stream.concat(
                                    Stream.of(method.getName()),
                                    Stream.ofNullable(arguments).flatMap(Arrays::stream))
                            .map(ExtensionsTest::spell)
                            .collect(Collectors.joining(" ")));
                    return null;
                });
    }

    private static String spell(Object argument) {
        if (argument instanceof Long entity) {
            return entity == Entity.NONE ? "none" : "#" + Entity.slot(entity);
        }
        return argument instanceof Class<?> type ? type.getSimpleName() : argument.toString();
    }

    private void onDestroying(LongConsumer action) {
        extensions.addListener(new WorldListener() {
            @Override
            public void destroying(long entity) {
                action.accept(entity);
            }
        });
    }

    @Test
    void aListenerHearsEachRealChangeOnce() {
        extensions.addListener(recorder());
        long entity = world.spawn(Template.of().withChild(Template.of()));
        for (int twice = 0; twice < 2; twice++) {
            world.addTag(entity, "t");
            world.setFlag(entity, 3);
            world.setState(entity, 4);
            world.query(Aspect.all().tag("t")).setAll(new Frozen());
            world.detach(entity);
        }
        world.attach(entity);
        world.clearFlag(entity, 3);
        world.clear();

        assertThat(log)
                .containsExactly(
                        "spawned #0",
                        "spawned #1",
                        "parentChanged #1 none #0",
                        "tagChanged #0 t true",
                        "flagChanged #0 3 true",
                        "stateChanged #0 0 4",
                        "markerChanged #0 Frozen true",
                        "detached #0",
                        "attached #0",
                        "flagChanged #0 3 false",
                        "clearing",
                        "destroying #0",
                        "destroying #1",
                        "cleared");
    }

    @Test
    void bulkEditsAreHeardEntityByEntityUntilTheListenerIsClosed() {
        Registration registration = extensions.addListener(recorder());
        world.spawnMany(Template.of(new Health(1)), 2);
        world.query(Aspect.all()).destroyAll();
        registration.close();
        world.spawn();

        assertThat(log).containsExactly("spawned #0", "spawned #1", "destroying #0", "destroying #1");
    }

    @Test
    void aWholeSubtreeIsReadableWhileItIsAnnounced() {
        long root = world.spawn(Template.of(new Health(1)).withChild(Template.of(new Health(2))));
        onDestroying(entity -> log.add(world.get(entity, Health.class).points() + " of " + world.size()));

        world.destroy(root);

        assertThat(log).containsExactly("1 of 2", "2 of 2");
    }

    @Test
    void whatAListenerDoesToADyingSubtreeIsAnnouncedOnceAndSavesNothing() {
        long root = world.spawn();
        long child = world.spawn();
        world.setParent(child, root);
        onDestroying(entity -> {
            if (entity == root) {
                world.setParent(child, Entity.NONE);
                world.setParent(world.spawn(), child);
                world.destroy(root);
            }
        });
        onDestroying(entity -> log.add(spell(entity) + world.isAlive(entity)));

        world.destroy(root);

        assertThat(log).containsExactly("#0true", "#1true", "#2true");
        assertThat(world.size()).isZero();
    }

    @Test
    void aListenerThatThrowsStopsNothing() {
        onDestroying(entity -> {
            throw new ArithmeticException("boom");
        });
        long entity = world.spawn();
        extensions.addListener(recorder());

        assertThatThrownBy(() -> world.destroy(entity)).hasMessage("boom");
        assertThat(log).containsExactly("destroying #0");
        assertThat(world.isAlive(entity)).isFalse();
    }

    @Test
    void endlessListenersAreStopped() {
        Registration breeder = extensions.addListener(new WorldListener() {
            @Override
            public void spawned(long entity) {
                catchThrowable(world::spawn);
                world.spawn();
            }
        });
        assertThatThrownBy(world::spawn).hasMessageContaining("listeners keep causing edits");
        breeder.close();
        world.clear();

        onDestroying(entity -> world.setParent(world.spawn(), entity));
        assertThatThrownBy(() -> world.destroy(world.spawn())).hasMessageContaining("listeners keep causing edits");
        assertThat(world.size()).isZero();
        assertThat(world.isAlive(world.spawn())).isTrue();
    }

    @Test
    void aTaskRunsAfterTheOutermostLoopWithTheRowsMoved() {
        Query all = world.query(Aspect.all());
        world.spawn();
        Registration task = extensions.onLoopEnd(() -> {
            all.forEach(row -> {});
            log.add(all.count() + " " + extensions.inLoop());
        });

        all.forEach(outer -> all.forEach(inner -> log.add("body " + (world.spawn() != 0 && extensions.inLoop()))));
        task.close();
        all.forEach(row -> {});

        assertThat(log).containsExactly("body true", "2 false");
    }

    @Test
    void aPinnedEntityOutlastsAllButClose() {
        long stage = world.spawn(new Health(1));
        long actor = world.spawn(new Health(2));
        world.setParent(actor, stage);
        extensions.pin(stage);
        Query all = world.query(Aspect.all());

        assertThatThrownBy(() -> world.destroy(stage)).hasMessageContainingAll(Entity.toString(stage), "pinned");
        assertThatThrownBy(() -> world.detach(stage)).hasMessageContaining("pinned");
        assertThatThrownBy(() -> world.setParent(stage, world.spawn())).hasMessageContaining("pinned");
        assertThatThrownBy(() -> extensions.pin(actor)).hasMessageContaining("have no parent");
        all.setAll(new Frozen());
        all.removeAll(Health.class);
        all.destroyAll();
        world.clear();

        assertThat(all.toArray()).containsExactly(stage);
        assertThat(world.componentTypes(stage)).containsExactly(Health.class);
        assertThat(extensions.isPinned(stage)).isTrue();
    }

    @Test
    void tablesShowWholeColumnsAndTheIndexShowsWhatComesNext() {
        record Link(@EntityId long to, Position at) {}
        long[] ids = Fixtures.spawnHealths(world, 3);
        world.set(ids[2], new Link(ids[0], new Position(3, 4)));
        world.destroy(ids[0]);
        world.destroy(ids[1]);

        TableView table = extensions.data().tables().get(0);
        IdIndex index = extensions.data().ids();

        assertThat(extensions.data().tables()).hasSize(1);
        assertThat(table.componentTypes()).containsExactly(Health.class, Link.class);
        assertThat(Arrays.copyOf(table.entities(), table.size())).containsExactly(ids[2]);
        assertThat(table.columns(Link.class))
                .map(column -> column.path() + " " + column.isLink() + " " + Array.get(column.values(), 0))
                .containsExactly("to true " + ids[0], "at.x false 3.0", "at.y false 4.0");
        assertThat(index.freeSlots()).containsExactly(1, 0);
        assertThat(IntStream.range(0, index.slotCount()).mapToLong(index::entityAt))
                .containsExactly(0L, 0L, ids[2]);
        assertThat(index.generationAt(1)).isEqualTo(2).isEqualTo(Entity.generation(world.spawn()));
    }

    @Test
    void aLaterListenerHearsInOrderWhatAnEarlierOneUndoesAndHooksComeLast() {
        extensions.addListener(new WorldListener() {
            @Override
            public void spawned(long entity) {
                world.addTag(entity, "x");
            }

            @Override
            public void tagChanged(long entity, String tag, boolean present) {
                if (present) {
                    world.removeTag(entity, tag);
                    world.destroy(entity);
                }
            }
        });
        extensions.addListener(recorder());
        world.onAdd(Health.class, (entity, value) -> log.add("hook"));

        world.spawn(new Health(1));

        assertThat(log)
                .containsExactly(
                        "spawned #0", "tagChanged #0 x true", "tagChanged #0 x false", "destroying #0", "hook");
    }

    @Test
    void aListenerThatThrowsLeavesTreesAndPlaceholdersWhole() {
        extensions.addListener(new WorldListener() {
            @Override
            public void spawned(long entity) {
                throw new ArithmeticException("boom");
            }
        });
        Template family = Template.of(new Health(1)).withChild(Template.of());

        assertThatThrownBy(() -> world.spawnMany(family, 3)).hasMessage("boom");
        world.commands().setName(world.commands().spawn(family), "queued");
        assertThatThrownBy(world::step).hasMessage("boom");

        assertThat(world.size()).isEqualTo(8);
        assertThat(world.children(world.findByName("queued"))).hasSize(1);
    }

    @Test
    void aTaskThatThrowsDoesNotHideTheLoopsOwnFailure() {
        world.spawn();
        extensions.onLoopEnd(() -> {
            throw new ArithmeticException("task");
        });

        assertThatThrownBy(() -> world.query(Aspect.all()).forEach(row -> {
                    throw new ArithmeticException("body");
                }))
                .hasMessage("body")
                .hasSuppressedException(new ArithmeticException("task"));
    }
}
