package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Fixtures.Frozen;
import dev.phalanx.ecs.Fixtures.Health;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class CommandsTest {
    record Target(@EntityId long entity) {}

    record Aim(Vector2f at, Target target) {}

    private final World world = new World();

    /** Runs one step of a system that gives these commands. */
    private void give(Consumer<Commands> orders) {
        SystemHandle handle = world.addSystem(Phase.FIXED, context -> {
            Commands commands = context.commands();
            return delta -> orders.accept(commands);
        });
        try {
            world.step();
        } finally {
            handle.remove();
        }
    }

    @Test
    void everyCommandTakesAPlaceholder() {
        give(commands -> {
            long parent = commands.spawn(
                    Template.of(new Health(1), new Frozen()).withTag("old").withFlag(2));
            long child = commands.spawnLocal(new Target(parent));
            commands.setName(parent, "parent");
            commands.setParent(child, parent);
            commands.set(parent, new Aim(new Vector2f(), new Target(child)));
            commands.set(parent, CharSequence.class, "text");
            commands.remove(parent, Frozen.class);
            commands.addTag(parent, "new");
            commands.removeTag(parent, "old");
            commands.setFlag(parent, 1);
            commands.clearFlag(parent, 2);
            commands.setState(parent, -3);
            commands.detach(parent);
            commands.detach(child);
            commands.attach(parent);
            commands.destroy(commands.spawn());
            assertThat(world.size()).isZero();
        });

        long parent = world.findByName("parent");
        long child = world.children(parent)[0];
        assertThat(world.size()).isEqualTo(2);
        assertThat(Entity.isLocal(child) && !world.isAttached(child)).isTrue();
        assertThat(world.get(child, Target.class).entity()).isEqualTo(parent);
        assertThat(world.get(parent, Aim.class).target().entity()).isEqualTo(child);
        assertThat(world.componentTypes(parent)).containsExactly(Aim.class, CharSequence.class, Health.class);
        assertThat(world.tags(parent)).containsExactly("new");
        assertThat(world.flags(parent)).containsExactly(1);
        assertThat(world.state(parent)).isEqualTo(-3);
    }

    @Test
    void theNextSystemSeesThem() {
        long entity = world.spawn();
        List<Integer> seen = new ArrayList<>();
        world.addSystem(Phase.FIXED, context -> {
            Commands commands = context.commands();
            return delta -> {
                commands.spawn();
                commands.touch(entity);
            };
        });
        world.addSystem(Phase.FIXED, context -> {
            Query all = context.query(Aspect.all());
            Watch watch = context.watch(Aspect.all());
            return delta -> seen.add(10 * all.count() + watch.changed().size());
        });

        world.step();
        world.step();

        assertThat(seen).containsExactly(20, 31);
    }

    @Test
    void aVectorIsCopiedWhenTheCommandIsGiven() {
        long entity = world.spawn();
        give(commands -> {
            Vector2f scratch = new Vector2f(1, 2);
            commands.set(entity, new Aim(scratch, new Target(Entity.NONE)));
            scratch.set(9, 9);
        });
        assertThat(world.get(entity, Aim.class).at()).isEqualTo(new Vector2f(1, 2));
    }

    @Test
    void slipsFailAtTheCall() {
        record Wrong(@EntityId int entity) {}
        long entity = world.spawn();
        AtomicLong stale = new AtomicLong();
        give(commands -> stale.set(commands.spawn()));

        give(commands -> {
            long fresh = commands.spawn();
            assertThatThrownBy(() -> commands.destroy(stale.get())).hasMessageContaining("placeholder");
            assertThatThrownBy(() -> commands.spawn(new Target(stale.get()))).hasMessageContaining("placeholder");
            assertThatThrownBy(() -> world.get(fresh, Health.class)).hasMessageContaining("placeholder");
            assertThatThrownBy(() -> Template.of(new Target(fresh))).hasMessageContaining("commands().set");
            assertThatThrownBy(() -> commands.destroy(7)).hasMessageContaining("no entity id");
            assertThatThrownBy(() -> commands.setFlag(entity, 200)).hasMessageContaining("no flag 200");
            assertThatThrownBy(() -> commands.spawn(new Health(1), new Health(2)))
                    .hasMessageContaining("two Health");
            assertThatThrownBy(() -> commands.set(entity, new Aim(null, null))).hasMessageContaining("is null");
            assertThatThrownBy(() -> commands.set(entity, new Wrong(1))).hasMessageContaining("must be a long");
        });
        assertThat(world.size()).isEqualTo(3);
    }

    @Test
    void aFailureLosesNoOtherCommand() {
        world.onAdd(Health.class, (entity, value) -> {
            throw new ArithmeticException("hook");
        });

        assertThatThrownBy(() -> give(commands -> {
                    commands.setName(commands.spawn(new Health(1)), "made");
                    throw new IllegalStateException("system");
                }))
                .isInstanceOf(SystemException.class)
                .hasRootCauseMessage("system");
        assertThat(world.findAllByName("made")).hasSize(1);
    }

    @Test
    void outsideASystemTheyFollowAParallelLoopOrPrecedeTheNextSystem() {
        Fixtures.spawnHealths(world, 100);
        Commands commands = world.commands();

        world.query(Aspect.all()).forEachParallel(row -> commands.destroy(row.entity()));
        assertThat(world.size()).isZero();

        commands.spawn();
        assertThat(world.size()).isZero();
        world.step();
        assertThat(world.size()).isEqualTo(1);
    }

    @Test
    void commandsThatCauseEachOtherForEverAreStopped() {
        world.onAdd(Frozen.class, (entity, value) -> world.commands().remove(entity, Frozen.class));
        world.onRemove(Frozen.class, (entity, value) -> world.commands().set(entity, new Frozen()));

        assertThatThrownBy(() -> give(commands -> commands.spawn(new Frozen())))
                .hasMessageContaining("give the chain an end");
        world.step();
        assertThat(world.size()).isEqualTo(1);
    }

    @Test
    void aRecordUnderAnotherTypeHasItsLinksResolvedToo() {
        long entity = world.spawn();
        give(commands -> commands.set(entity, Record.class, new Target(commands.spawn(new Health(4)))));
        assertThat(world.get(((Target) world.get(entity, Record.class)).entity(), Health.class)
                        .points())
                .isEqualTo(4);
    }
}
