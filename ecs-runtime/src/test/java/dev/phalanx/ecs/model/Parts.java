package dev.phalanx.ecs.model;

import dev.phalanx.ecs.EntityId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What random entities are made of: a component of each kind of storage, and a few labels. */
final class Parts {
    static final List<Class<?>> TYPES =
            List.of(Health.class, Caption.class, Link.class, Body.class, Frozen.class, Burning.class);
    /** With {@link Bag}, which no aspect or hook asks for. */
    static final List<Class<?>> STORED_TYPES =
            Stream.<Class<?>>concat(TYPES.stream(), Stream.of(Bag.class)).toList();

    static final List<String> TAGS = List.of("red", "green", "blue");
    static final List<Integer> FLAGS = List.of(1, 64, 128);
    static final List<Integer> STATES = List.of(0, 1, -7, 1000);
    static final List<String> NAMES = List.of("ann", "bob", "cy");
    static final String TEMPLATE_TEXT = "from a template";

    record Health(int points) {}

    record Caption(double width, String text) {}

    record Link(@EntityId long target) {}

    /** A component and a resource. The world's list is changed in place; the model's is replaced. */
    record Bag(List<Integer> items) {
        Bag mutableCopy() {
            return new Bag(new ArrayList<>(items));
        }

        Bag with(int item) {
            return new Bag(Stream.concat(items.stream(), Stream.of(item)).toList());
        }
    }

    enum Weather {
        SUN,
        RAIN,
        SNOW
    }

    record Frozen() {}

    record Burning() {}

    /** Held by reference, and equal only to itself. */
    static final class Body {
        /** Shared with its copies. */
        final Object origin;

        Body() {
            this(new Object());
        }

        private Body(Object origin) {
            this.origin = origin;
        }

        Body copy() {
            return new Body(origin);
        }
    }

    private Parts() {}

    static boolean isMarker(Class<?> type) {
        return type == Frozen.class || type == Burning.class;
    }

    static Object valueOf(Class<?> type, Dice dice) {
        int number = dice.below(1000);
        if (type == Health.class) {
            return new Health(number);
        } else if (type == Caption.class) {
            return new Caption(number, "text " + number);
        } else if (type == Link.class) {
            return new Link(number);
        } else if (type == Body.class) {
            return new Body();
        }
        return type == Frozen.class ? new Frozen() : new Burning();
    }

    static Object anyValue(Dice dice) {
        return valueOf(dice.pick(TYPES), dice);
    }

    static List<Object> someValues(Dice dice) {
        return dice.some(TYPES).stream().map(type -> valueOf(type, dice)).toList();
    }
}
