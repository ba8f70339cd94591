package dev.phalanx.rollback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Each;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.LoopCompilation;
import dev.phalanx.ecs.OutsideChecksum;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.SystemHandle;
import dev.phalanx.ecs.World;
import dev.phalanx.scene.Attribute;
import dev.phalanx.scene.Behaviour;
import dev.phalanx.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** No edit is accepted and then silently undone by a correction. */
class EditsBetweenStepsTest {
    record Gold(int coins) {}

    record Move(List<Integer> keys) {}

    @OutsideChecksum
    record Zoom(int level) {}

    private final World world =
            World.builder().compileLoops(LoopCompilation.ALWAYS).build();
    private final Scene scene = Scene.install(world);
    private final long hero = world.spawn(new Gold(0), new Zoom(1));
    private final IntField coins = world.mapper(Gold.class).intField(Gold::coins);
    private final Query rich = world.query(Aspect.all(Gold.class));
    private final Rollback<Move> rollback =
            Rollback.of(world, 8, (step, move) -> coins.add(hero, move.keys().size()));

    @Test
    void eachEditIsRefusedWhileAStepIsUnconfirmedAndKeptOnceAllAreConfirmed() {
        world.addSystem(Phase.FIXED, "payer", context -> {
            context.inbox(Gold.class);
            return delta -> {};
        });
        List<Runnable> edits = List.of(
                () -> world.set(hero, new Gold(100)),
                () -> coins.add(hero, 1),
                () -> rich.forEach(row -> coins.add(row, 1)),
                () -> rich.forEachParallel(row -> coins.add(row, 1)),
                () -> rich.forEachChunk(coins::write),
                () -> rich.setAll(new Gold(7)),
                () -> world.spawn(new Zoom(1)),
                () -> world.addTag(hero, "rich"),
                () -> world.setName(hero, "ann"),
                () -> world.setResource(new Gold(1)),
                () -> world.random().nextLong(),
                () -> world.send(new Gold(1)),
                () -> scene.object(hero).setAttribute(Attribute.of("gems"), 1),
                () -> world.remove(hero, Zoom.class));

        for (Runnable edit : edits) {
            advance();
            long checksum = world.checksum();
            assertThatIllegalStateException()
                    .isThrownBy(edit::run)
                    .withMessageContainingAll("rollback would undo", "input");
            assertThat(world.checksum()).isEqualTo(checksum);

            rollback.confirm(rollback.nextStep() - 1);
            edit.run();
            advance();
            checksum = world.checksum();
            rollback.correct(rollback.nextStep() - 1, new Move(List.of(2)));
            rollback.catchUp();
            assertThat(world.checksum()).isEqualTo(checksum);
        }
    }

    @Test
    void localEntitiesAndWhatIsOutsideTheChecksumStayFree() {
        advance();
        long spark = world.spawnLocal(new Gold(1));
        world.setParent(spark, hero);
        world.addTag(spark, "spark");
        Query sparks = world.query(Aspect.all(Gold.class).tag("spark"));

        sparks.forEach(row -> coins.add(row, 1));
        rich.forEach(row -> {
            if (Entity.isLocal(row.entity())) {
                coins.add(row, 1);
            }
        });
        world.set(hero, new Zoom(2));
        world.send(new Gold(1));

        assertThat(coins.get(spark)).isEqualTo(3);
        assertThat(world.get(hero, Zoom.class).level()).isEqualTo(2);
        sparks.destroyAll();
        assertThat(world.isAlive(spark)).isFalse();
    }

    @Test
    void aSystemOfAnotherPhaseAndABehaviourInAStepAreRefusedToo() {
        advance();
        SystemHandle system = world.addSystem(Phase.UPDATE, Each.update((Gold gold) -> new Gold(100)));
        assertThatThrownBy(() -> world.update(0)).hasMessageContaining("rollback would undo");
        system.remove();

        scene.object(hero)
                .addBehaviour(new Behaviour() {
                    @Override
                    protected void onFixedUpdate(float delta) {
                        owner().set(new Gold(100));
                    }
                })
                .fixedFrequency(60);
        assertThatThrownBy(this::advance).hasMessageContaining("rollback would undo");
        assertThat(coins.get(hero)).isEqualTo(2);
    }

    @Test
    void aRewindKeepsTheRefusalAndARestoreOrClearStartsOver() {
        Snapshot start = world.snapshot();
        advance();
        advance();
        rollback.rewindTo(1);
        assertThatIllegalStateException().isThrownBy(world::spawn);

        world.restore(start);
        world.spawn();
        advance();
        world.clear();
        long newcomer = world.spawn();

        assertThatThrownBy(() -> rollback.correct(0, new Move(List.of())))
                .hasMessageContaining("oldest step that is kept is 1");
        assertThat(world.isAlive(newcomer)).isTrue();
    }

    @Test
    void anInputThatItsCallerReusesIsReplayedAsItWas() {
        Move reused = new Move(new ArrayList<>(List.of(1)));
        advance();
        rollback.advance(reused);
        reused.keys().clear();

        rollback.correct(0, new Move(List.of(1, 2)));
        rollback.catchUp();

        assertThat(coins.get(hero)).isEqualTo(3);
    }

    private void advance() {
        rollback.advance(new Move(List.of(1)));
    }
}
