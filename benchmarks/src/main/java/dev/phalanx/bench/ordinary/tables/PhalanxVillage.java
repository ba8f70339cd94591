package dev.phalanx.bench.ordinary.tables;

import dev.phalanx.bench.ordinary.common.Parts.Position;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;

/** The ten systems of one gauge and its ability, with handles made by path. */
final class PhalanxVillage {
    private final Class<?> gauge;
    private final Class<?> ability;

    PhalanxVillage(Class<?> gauge, Class<?> ability) {
        this.gauge = gauge;
        this.ability = ability;
    }

    void addTo(World world) {
        world.addSystem(Phase.FIXED, this::tick);
        world.addSystem(Phase.FIXED, this::spend);
        world.addSystem(Phase.FIXED, this::rewind);
        world.addSystem(Phase.FIXED, this::ready);
        world.addSystem(Phase.FIXED, this::regenerate);
        world.addSystem(Phase.FIXED, this::drain);
        world.addSystem(Phase.FIXED, this::cap);
        world.addSystem(Phase.FIXED, this::refill);
        world.addSystem(Phase.FIXED, this::measure);
        world.addSystem(Phase.FIXED, this::ease);
    }

    private EntitySystem tick(SystemContext context) {
        FloatField left = context.write(ability).floatField("left");
        Query query = context.query(Aspect.all(ability));
        return delta -> query.forEach(row -> left.add(row, -delta));
    }

    private EntitySystem spend(SystemContext context) {
        FloatField value = context.write(gauge).floatField("value");
        FloatField left = context.read(ability).floatField("left");
        Query query = context.query(Aspect.all(gauge, ability));
        return delta -> query.forEach(row -> {
            if (left.get(row) <= 0) {
                value.add(row, -Village.COST);
            }
        });
    }

    private EntitySystem rewind(SystemContext context) {
        FloatField left = context.write(ability).floatField("left");
        FloatField period = context.write(ability).floatField("period");
        Query query = context.query(Aspect.all(ability));
        return delta -> query.forEach(row -> {
            if (left.get(row) <= 0) {
                left.add(row, period.get(row));
            }
        });
    }

    private EntitySystem ready(SystemContext context) {
        FloatField readiness = context.write(ability).floatField("readiness");
        FloatField left = context.write(ability).floatField("left");
        FloatField period = context.write(ability).floatField("period");
        Query query = context.query(Aspect.all(ability));
        return delta -> query.forEach(row -> readiness.set(row, 1 - left.get(row) / period.get(row)));
    }

    private EntitySystem regenerate(SystemContext context) {
        FloatField value = context.write(gauge).floatField("value");
        FloatField rate = context.write(gauge).floatField("rate");
        Query query = context.query(Aspect.all(gauge));
        return delta -> query.forEach(row -> value.add(row, rate.get(row) * delta));
    }

    private EntitySystem drain(SystemContext context) {
        FloatField value = context.write(gauge).floatField("value");
        FloatField x = context.read(Position.class).floatField(Position::x);
        Query query = context.query(Aspect.all(gauge, Position.class));
        return delta -> query.forEach(row -> {
            if (x.get(row) < Village.SWAMP_EDGE) {
                value.add(row, -Village.SWAMP_DRAIN * delta);
            }
        });
    }

    private EntitySystem cap(SystemContext context) {
        FloatField value = context.write(gauge).floatField("value");
        FloatField max = context.write(gauge).floatField("max");
        Query query = context.query(Aspect.all(gauge));
        return delta -> query.forEach(row -> value.set(row, Math.min(value.get(row), max.get(row))));
    }

    private EntitySystem refill(SystemContext context) {
        FloatField value = context.write(gauge).floatField("value");
        FloatField max = context.write(gauge).floatField("max");
        Query query = context.query(Aspect.all(gauge));
        return delta -> query.forEach(row -> {
            if (value.get(row) <= 0) {
                value.set(row, max.get(row));
            }
        });
    }

    private EntitySystem measure(SystemContext context) {
        FloatField fill = context.write(gauge).floatField("fill");
        FloatField value = context.write(gauge).floatField("value");
        FloatField max = context.write(gauge).floatField("max");
        Query query = context.query(Aspect.all(gauge));
        return delta -> query.forEach(row -> fill.set(row, value.get(row) / max.get(row)));
    }

    private EntitySystem ease(SystemContext context) {
        FloatField shown = context.write(gauge).floatField("shown");
        FloatField fill = context.write(gauge).floatField("fill");
        Query query = context.query(Aspect.all(gauge));
        return delta ->
                query.forEach(row -> shown.add(row, (fill.get(row) - shown.get(row)) * Village.BAR_EASE * delta));
    }
}
