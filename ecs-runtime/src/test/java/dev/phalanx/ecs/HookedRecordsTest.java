package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** An object that a hook frees may lie anywhere inside a record. */
class HookedRecordsTest {
    @Transient
    static final class Native {
        boolean freed;
    }

    record Body(float mass, Native handle) {}

    record Rig(List<Body> bodies) {}

    private final List<Native> added = new ArrayList<>();

    @ParameterizedTest
    @EnumSource(names = {"ALWAYS", "NEVER"})
    void everyWayToReplaceTheObjectFreesIt(LoopCompilation compilation) {
        World world = hooked(World.builder().compileLoops(compilation));
        long entity = world.spawn(new Body(1, new Native()));
        Mapper<Body> bodies = world.mapper(Body.class);
        RefField<Native> handle = bodies.refField(Body::handle);
        Query all = world.query(Aspect.all(Body.class));
        List<Runnable> ways = List.of(
                () -> world.set(entity, new Body(1, new Native())),
                () -> bodies.set(entity, new Body(1, new Native())),
                () -> handle.set(entity, new Native()),
                () -> handle.setIfChanged(entity, new Native()),
                () -> all.forEach(row -> bodies.set(row, new Body(1, new Native()))),
                () -> all.forEach(row -> handle.set(row, new Native())),
                () -> all.forEachParallel(row -> handle.set(row, new Native())),
                () -> {
                    world.commands().set(entity, new Body(1, new Native()));
                    world.step();
                });

        for (Runnable way : ways) {
            Native old = handle.get(entity);
            added.clear();
            way.run();
            assertThat(old.freed).isTrue();
            assertThat(added).containsExactly(handle.get(entity)).noneMatch(fresh -> fresh.freed);
        }
        assertThatIllegalStateException()
                .isThrownBy(() -> all.forEachChunk(handle::write))
                .withMessageContainingAll("Body.handle", "onRemove");
    }

    @Test
    void aRecordThatKeepsItsObjectOrGetsItsFirstRunsNoHook() {
        World world = hooked(World.builder());
        long entity = world.spawn(new Body(1, null));
        Native handle = new Native();
        added.clear();

        world.set(entity, new Body(1, handle));
        world.set(entity, new Body(2, handle));

        assertThat(added).isEmpty();
        assertThat(handle.freed).isFalse();
        world.destroy(entity);
        assertThat(handle.freed).isTrue();
    }

    @Test
    void droppingSomeObjectsAndKeepingOthersIsRefused() {
        World world = new World();
        world.onRemove(Rig.class, (entity, rig) -> rig.bodies().forEach(body -> body.handle().freed = true));
        Body kept = new Body(1, new Native());
        Rig rig = new Rig(List.of(kept, new Body(1, new Native())));
        long entity = world.spawn(rig);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.set(entity, new Rig(List.of(kept))))
                .withMessageContainingAll("Rig", "Native", "separate components");

        assertThat(world.get(entity, Rig.class)).isEqualTo(rig);
        assertThat(kept.handle().freed).isFalse();
        world.set(entity, new Rig(List.of()));
        assertThat(rig.bodies()).allMatch(body -> body.handle().freed);
    }

    @Test
    void noRestoreBringsBackAFreedObject() {
        World refusing = hooked(World.builder());
        refusing.spawn(new Body(1, new Native()));
        assertThatIllegalStateException()
                .isThrownBy(refusing::snapshot)
                .withMessageContainingAll("Body.handle", "copier(Native.class");

        World world = hooked(World.builder().copier(Native.class, handle -> new Native()));
        long entity = world.spawn(new Body(1, new Native()));
        Snapshot snapshot = world.snapshot();
        for (int round = 0; round < 2; round++) {
            Native before = world.get(entity, Body.class).handle();
            added.clear();
            world.restore(snapshot);
            assertThat(before.freed).isTrue();
            assertThat(added)
                    .containsExactly(world.get(entity, Body.class).handle())
                    .noneMatch(handle -> handle.freed);
        }
    }

    private World hooked(World.Builder builder) {
        World world = builder.build();
        world.onAdd(Body.class, (entity, body) -> added.add(body.handle()));
        world.onRemove(Body.class, (entity, body) -> body.handle().freed = true);
        return world;
    }
}
