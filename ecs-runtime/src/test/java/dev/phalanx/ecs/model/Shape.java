package dev.phalanx.ecs.model;

import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.model.Parts.Body;
import dev.phalanx.ecs.model.Parts.Caption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A {@link Template} and what it holds. */
record Shape(
        Template template,
        List<Object> values,
        List<String> tags,
        List<Integer> flags,
        int state,
        List<Shape> children) {

    static Shape random(Dice dice) {
        return random(dice, dice.oneIn(4) ? 2 : 0);
    }

    /** The shape of an entity that is spawned from values alone. */
    static Shape of(List<Object> values) {
        return new Shape(Template.of(), values, List.of(), List.of(), 0, List.of());
    }

    int size() {
        return 1 + children.stream().mapToInt(Shape::size).sum();
    }

    @Override
    public String toString() {
        return values + " tags " + tags + " flags " + flags + " state " + state + " children " + children;
    }

    private static Shape random(Dice dice, int levelsBelow) {
        // Half are plain records, which have the shortest ways to spawn.
        boolean plain = dice.oneIn(2);
        Template template = Template.of();
        List<Object> values = new ArrayList<>();
        for (Object value : Parts.someValues(dice)) {
            if (value instanceof Caption caption) {
                Caption constant = new Caption(caption.width(), Parts.TEMPLATE_TEXT);
                template = template.with(constant);
                values.add(constant);
            } else if (value instanceof Body body) {
                if (!plain && dice.oneIn(2)) {
                    template = template.with(Body.class, () -> body);
                    values.add(body);
                }
            } else if (!plain || !Parts.isMarker(value.getClass())) {
                template = template.with(value);
                values.add(value);
            }
        }

        if (!plain && dice.oneIn(2)) {
            Parts.Bag bag = new Parts.Bag(List.of(dice.below(10)));
            template = template.with(bag.mutableCopy());
            values.add(bag);
        }
        List<String> tags = plain ? List.of() : dice.some(Parts.TAGS);
        List<Integer> flags = plain ? List.of() : dice.some(Parts.FLAGS);
        int state = plain ? 0 : dice.pick(Parts.STATES);
        List<Shape> children = Stream.generate(() -> random(dice, levelsBelow - 1))
                .limit(levelsBelow == 0 ? 0 : dice.below(3))
                .toList();
        for (String tag : tags) {
            template = template.withTag(tag);
        }
        for (int flag : flags) {
            template = template.withFlag(flag);
        }
        for (Shape child : children) {
            template = template.withChild(child.template);
        }
        return new Shape(template.withState(state), values, tags, flags, state, children);
    }
}
