package dev.phalanx.bench.ordinary.common;

import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.World;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A world with default settings, made after other systems have run. */
final class PhalanxSimulation implements Simulation {
    private final World world = PhalanxParts.warmedWorld(World.builder().seed(PeerRandom.SEED));
    private final Set<Class<?>> types;

    PhalanxSimulation(Versions versions, List<List<Record>> start) {
        types = Leaf.typesOf(start);
        versions.phalanx(
                world,
                start.stream()
                        .mapToLong(entity -> world.spawn(entity.toArray()))
                        .toArray());
    }

    @Override
    public void step() {
        world.step();
    }

    @Override
    public List<Map<String, Object>> entities() {
        return Arrays.stream(world.query(Aspect.all()).toArray())
                .mapToObj(id -> Leaf.valuesOf(
                        types.stream().map(type -> world.find(id, type)).filter(Objects::nonNull)))
                .toList();
    }
}
