package dev.phalanx.bench.ordinary.tables;

import dev.phalanx.bench.ordinary.common.Columns;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** The ten loops of one gauge and its ability, each over the kinds of entity that have what it needs. */
final class BareVillage {
    /** The arrays of one kind of entity; those of a component that it lacks are empty. */
    private static final class Kind {
        final int size;
        final float[] x;
        final float[] value;
        final float[] max;
        final float[] rate;
        final float[] fill;
        final float[] shown;
        final float[] left;
        final float[] period;
        final float[] readiness;

        Kind(Columns table, Class<?> gauge, Class<?> ability) {
            size = table.size;
            x = table.floats("Position.x");
            value = column(table, gauge, "value");
            max = column(table, gauge, "max");
            rate = column(table, gauge, "rate");
            fill = column(table, gauge, "fill");
            shown = column(table, gauge, "shown");
            left = column(table, ability, "left");
            period = column(table, ability, "period");
            readiness = column(table, ability, "readiness");
        }

        private static float[] column(Columns table, Class<?> type, String field) {
            return table.has(type) ? table.floats(type.getSimpleName() + "." + field) : new float[0];
        }
    }

    private final Kind[] withGauge;
    private final Kind[] withAbility;
    private final Kind[] withBoth;

    BareVillage(List<Columns> tables, Class<?> gauge, Class<?> ability) {
        Function<Predicate<Columns>, Kind[]> select = test -> tables.stream()
                .filter(test)
                .map(table -> new Kind(table, gauge, ability))
                .toArray(Kind[]::new);
        withGauge = select.apply(table -> table.has(gauge));
        withAbility = select.apply(table -> table.has(ability));
        withBoth = select.apply(table -> table.has(gauge) && table.has(ability));
    }

    void run(float delta) {
        tick(delta);
        spend();
        rewind();
        ready();
        regenerate(delta);
        drain(delta);
        cap();
        refill();
        measure();
        ease(delta);
    }

    private void tick(float delta) {
        for (Kind kind : withAbility) {
            float[] left = kind.left;
            for (int i = 0, size = kind.size; i < size; i++) {
                left[i] -= delta;
            }
        }
    }

    private void spend() {
        for (Kind kind : withBoth) {
            float[] value = kind.value;
            float[] left = kind.left;
            for (int i = 0, size = kind.size; i < size; i++) {
                if (left[i] <= 0) {
                    value[i] -= Village.COST;
                }
            }
        }
    }

    private void rewind() {
        for (Kind kind : withAbility) {
            float[] left = kind.left;
            float[] period = kind.period;
            for (int i = 0, size = kind.size; i < size; i++) {
                if (left[i] <= 0) {
                    left[i] += period[i];
                }
            }
        }
    }

    private void ready() {
        for (Kind kind : withAbility) {
            float[] readiness = kind.readiness;
            float[] left = kind.left;
            float[] period = kind.period;
            for (int i = 0, size = kind.size; i < size; i++) {
                readiness[i] = 1 - left[i] / period[i];
            }
        }
    }

    private void regenerate(float delta) {
        for (Kind kind : withGauge) {
            float[] value = kind.value;
            float[] rate = kind.rate;
            for (int i = 0, size = kind.size; i < size; i++) {
                value[i] += rate[i] * delta;
            }
        }
    }

    private void drain(float delta) {
        for (Kind kind : withGauge) {
            float[] value = kind.value;
            float[] x = kind.x;
            for (int i = 0, size = kind.size; i < size; i++) {
                if (x[i] < Village.SWAMP_EDGE) {
                    value[i] -= Village.SWAMP_DRAIN * delta;
                }
            }
        }
    }

    private void cap() {
        for (Kind kind : withGauge) {
            float[] value = kind.value;
            float[] max = kind.max;
            for (int i = 0, size = kind.size; i < size; i++) {
                value[i] = Math.min(value[i], max[i]);
            }
        }
    }

    private void refill() {
        for (Kind kind : withGauge) {
            float[] value = kind.value;
            float[] max = kind.max;
            for (int i = 0, size = kind.size; i < size; i++) {
                if (value[i] <= 0) {
                    value[i] = max[i];
                }
            }
        }
    }

    private void measure() {
        for (Kind kind : withGauge) {
            float[] fill = kind.fill;
            float[] value = kind.value;
            float[] max = kind.max;
            for (int i = 0, size = kind.size; i < size; i++) {
                fill[i] = value[i] / max[i];
            }
        }
    }

    private void ease(float delta) {
        for (Kind kind : withGauge) {
            float[] shown = kind.shown;
            float[] fill = kind.fill;
            for (int i = 0, size = kind.size; i < size; i++) {
                shown[i] += (fill[i] - shown[i]) * Village.BAR_EASE * delta;
            }
        }
    }
}
