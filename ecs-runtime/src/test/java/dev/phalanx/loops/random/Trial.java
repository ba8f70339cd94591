package dev.phalanx.loops.random;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.LoopCompilation;
import dev.phalanx.ecs.LoopStatus;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.SystemException;
import dev.phalanx.ecs.SystemHandle;
import dev.phalanx.ecs.World;
import dev.phalanx.loops.random.Parts.All;
import dev.phalanx.loops.random.Parts.Box;
import dev.phalanx.loops.random.Parts.Cell;
import dev.phalanx.loops.random.Parts.Frozen;
import dev.phalanx.loops.random.Parts.Lit;
import dev.phalanx.loops.random.Parts.Mode;
import dev.phalanx.loops.random.Parts.Odd;
import dev.phalanx.loops.random.Parts.Pos;
import dev.phalanx.loops.random.Parts.Shield;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector2f;

/** Runs a random system for some steps in a seeded world, and changes what a compiled loop assumes in between. */
final class Trial {
    private static final int STEPS = 5;

    /** All that the run has shown. */
    final List<String> record;

    final List<LoopStatus> loops;

    private final SplittableRandom random;
    private final World world;
    private final List<Long> entities = new ArrayList<>();
    private final int rowsPerGap;
    private Scenario scenario;

    Trial(Class<?> type, long seed, LoopCompilation compilation) {
        random = new SplittableRandom(seed);
        world = World.builder()
                .compileLoops(compilation)
                .seed(seed)
                .outsideChecksum(Cell.class)
                .copier(Cell.class, Cell::copy)
                .build();
        rowsPerGap = List.of(2, 6, 25).get(random.nextInt(3));
        populate(60 + random.nextInt(120));
        SystemHandle system = world.addSystem(Phase.FIXED, context -> {
            scenario = create(type, context);
            return scenario::pass;
        });
        record = scenario.log;
        Snapshot first = world.snapshot();
        for (int step = 0; step < STEPS; step++) {
            switch (random.nextInt(10)) {
                case 0, 1, 2 -> scenario.openWatch(random.nextInt());
                case 3 -> scenario.closeWatch();
                case 4 -> scenario.reassign(random.nextInt());
                case 5 -> populate(100);
                case 6 -> world.restore(first);
                case 7 -> world.trim();
                default -> {}
            }
            step();
        }
        loops = system.loops();
    }

    private Scenario create(Class<?> type, SystemContext context) {
        if (random.nextInt(5) > 0) {
            context.world();
        }
        Aspect aspect = Aspect.all(Pos.class, All.class);
        aspect = random.nextBoolean() ? aspect.exclude(Frozen.class) : aspect;
        aspect = random.nextInt(6) == 0 ? aspect.and(Shield.class) : aspect;
        try {
            return (Scenario) type.getConstructors()[0].newInstance(world, context, aspect);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    private void step() {
        try {
            world.step();
        } catch (SystemException e) {
            record.add(e.getCause() + " at " + Scenario.gameFrames(e.getCause()));
            record.add("suppressed " + e.getCause().getSuppressed().length);
        }
        scenario.readWatches();
        record.add(world.checksum() + " " + scenario.fields());
        for (long entity : world.query(Aspect.all(Cell.class)).toArray()) {
            scenario.log(world.get(entity, Cell.class));
        }
    }

    private void populate(int count) {
        for (int n = 0; n < count; n++) {
            long target = entities.isEmpty() ? 0 : entities.get(random.nextInt(entities.size()));
            int number = random.nextInt(100);
            long entity = world.spawn(
                    new Pos(number - 20, random.nextInt(50)),
                    new All(
                            number % 2 == 0,
                            (byte) (100 + number),
                            (short) (32_700 + number),
                            (char) number,
                            random.nextInt(1000),
                            random.nextLong(),
                            number / 4.0,
                            Mode.values()[number % 3],
                            number % 5 == 0 ? "a" : "b",
                            target),
                    new Odd(number),
                    new Box(new Pos(n, 1), new Vector2f(number, 2), new Vector2f(3, n)));
            entities.add(entity);
            if (random.nextInt(3) == 0) {
                world.set(entity, new Shield(number % 13));
            }
            if (random.nextInt(4) == 0) {
                world.set(entity, new Cell(number));
            }
            if (random.nextInt(3) == 0) {
                world.set(entity, new Lit());
            }
            // Only some tables get gaps.
            if (random.nextInt(rowsPerGap) == 0 && !world.has(entity, Cell.class)) {
                world.set(entity, new Frozen());
            }
            if (n % 30 == 7) {
                world.addTag(entity, "few");
            }
        }
    }
}
