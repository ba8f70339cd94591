package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.type.KeepRules;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.List;

/**
 * Finds out whether a shrinker ran without our keep rules, by looking at a record whose shape is known. A game's own
 * records cannot show that: one that has lost its names or its marks would work, and write saves that are wrong.
 */
final class ShrinkerCheck {
    private static boolean passed;

    @SuppressWarnings("UnusedVariable") // only reflection looks at it
    private record Sample(@EntityId long link, List<String> names) {}

    private ShrinkerCheck() {}

    static void requireKeepRules() {
        if (passed) {
            return;
        }
        KeepRules.requireIntact(Sample.class);
        RecordComponent[] fields = Sample.class.getRecordComponents();
        if (fields.length != 2 || !fields[0].getName().equals("link")) {
            throw KeepRules.lacks(Sample.class, "the names of its fields");
        }
        if (!fields[0].isAnnotationPresent(EntityId.class)) {
            throw KeepRules.lacks(Sample.class, "its annotations");
        }
        if (!(fields[1].getAccessor().getGenericReturnType() instanceof ParameterizedType)) {
            throw KeepRules.lacks(Sample.class, "its generic types");
        }
        passed = true;
    }
}
