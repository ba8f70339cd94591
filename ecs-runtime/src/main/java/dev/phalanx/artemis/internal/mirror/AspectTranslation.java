package dev.phalanx.artemis.internal.mirror;

import com.artemis.ComponentTypeFactory;
import com.artemis.utils.BitVector;
import dev.phalanx.ecs.Aspect;
import java.util.ArrayList;
import java.util.List;

/** Restates an Artemis aspect over the Phalanx types that mirror its components. */
public record AspectTranslation(
        com.artemis.World artemis, com.artemis.Aspect.Builder builder, ComponentMirrors mirrors) {
    public Aspect result() {
        // A builder hides its classes, but the built aspect shows their numbers.
        com.artemis.Aspect built = builder.build(artemis);
        Aspect aspect = Aspect.all();
        for (List<Class<?>> choices : counterparts(built.getAllSet())) {
            aspect = choices.size() == 1 ? aspect.and(choices.get(0)) : aspect.one(choices.toArray(Class<?>[]::new));
        }
        if (!built.getOneSet().isEmpty()) {
            aspect = aspect.one(allCounterparts(built.getOneSet()));
        }
        return aspect.exclude(allCounterparts(built.getExclusionSet()));
    }

    private Class<?>[] allCounterparts(BitVector numbers) {
        return counterparts(numbers).stream().flatMap(List::stream).toArray(Class<?>[]::new);
    }

    private List<List<Class<?>>> counterparts(BitVector numbers) {
        ComponentTypeFactory types = artemis.getComponentManager().getTypeFactory();
        List<List<Class<?>>> perType = new ArrayList<>();
        for (int number = numbers.nextSetBit(0); number >= 0; number = numbers.nextSetBit(number + 1)) {
            Class<?> artemisType = types.getTypeFor(number).getType();
            List<Class<?>> choices = mirrors.counterpartsOf(artemisType);
            if (choices.isEmpty()) {
                throw new IllegalArgumentException(builder + " names " + artemisType.getSimpleName()
                        + ", which is not mirrored; give it to fromArtemis or toArtemis first");
            }
            perType.add(choices);
        }
        return perType;
    }
}
