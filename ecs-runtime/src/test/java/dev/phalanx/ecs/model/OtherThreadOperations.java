package dev.phalanx.ecs.model;

import static dev.phalanx.ecs.model.Expect.require;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.model.Parts.Frozen;
import dev.phalanx.ecs.model.Parts.Health;
import dev.phalanx.ecs.model.Parts.Weather;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.LongConsumer;

/** Edits from a thread that does not own the world. The model takes no step for them, so the checks show any trace. */
final class OtherThreadOperations {
    private static final ExecutorService OTHER = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "other");
        thread.setDaemon(true);
        return thread;
    });

    private final Trial trial;
    private final List<LongConsumer> edits;

    OtherThreadOperations(Trial trial) {
        this.trial = trial;
        World world = trial.world;
        Query all = world.query(Aspect.all());
        Mapper<Health> healths = world.mapper(Health.class);
        Mapper<Frozen> frozen = world.mapper(Frozen.class);
        IntField points = healths.intField(Health::points);
        edits = List.of(
                id -> world.spawn(new Health(1)),
                id -> world.spawn(trial.shapes.get(0).template()),
                id -> world.spawnLocal(),
                world::destroy,
                id -> world.set(id, new Health(1)),
                id -> healths.set(id, new Health(1)),
                healths::remove,
                id -> frozen.set(id, new Frozen()),
                frozen::remove,
                id -> points.set(id, -1),
                id -> world.addTag(id, "red"),
                id -> world.setName(id, "ann"),
                world::detach,
                id -> world.commands().destroy(id),
                id -> world.setResource(Weather.SNOW),
                id -> all.destroyAll(),
                id -> all.forEach(row -> {}),
                id -> world.clear(),
                id -> world.snapshot());
    }

    void offer() {
        trial.offer(2, () -> {
            int which = trial.dice.below(edits.size());
            ModelEntity entity = trial.pickEntity();
            trial.note("edit", which, "from another thread on", entity);
            Throwable thrown = CompletableFuture.supplyAsync(
                            () -> catchThrowable(() -> edits.get(which).accept(entity.id)), OTHER)
                    .join();
            require(
                    thrown instanceof IllegalStateException
                            && thrown.getMessage().contains("submit"),
                    "it was not refused",
                    String.valueOf(thrown));
        });
    }
}
