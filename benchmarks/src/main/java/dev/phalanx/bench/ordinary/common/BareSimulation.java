package dev.phalanx.bench.ordinary.common;

import dev.phalanx.bench.common.Motion;
import java.util.List;
import java.util.Map;

/** A loop and the arrays that it asked for. */
final class BareSimulation implements Simulation {
    private final List<Columns> tables;
    private final Step step;

    /** In a field, so that the JIT takes it for no more of a constant than the others' delta. */
    private final float delta;

    BareSimulation(Versions versions, List<List<Record>> start) {
        BareWorld world = new BareWorld(start);
        step = versions.bare(world);
        tables = world.tables();
        delta = Motion.DELTA;
    }

    @Override
    public void step() {
        step.run(delta);
    }

    @Override
    public List<Map<String, Object>> entities() {
        return tables.stream().flatMap(Columns::entities).toList();
    }
}
