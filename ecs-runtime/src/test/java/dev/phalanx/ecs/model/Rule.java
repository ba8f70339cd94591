package dev.phalanx.ecs.model;

import dev.phalanx.ecs.Aspect;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** An {@link Aspect} and what it means. */
final class Rule {
    /** A condition on an entity that is taken to have these components with fields. */
    private interface Term {
        boolean holds(ModelEntity entity, Set<Class<?>> columns);
    }

    /** The components that a match has or may have. */
    final Set<Class<?>> included = new HashSet<>();

    private final Set<Class<?>> required = new HashSet<>();
    private final List<Term> wanted = new ArrayList<>();
    private final List<Term> unwanted = new ArrayList<>();
    private Aspect aspect = Aspect.all();

    static Rule random(Dice dice) {
        Rule rule = new Rule();
        // Each subject is drawn once, so that no term contradicts another.
        List<Class<?>> types = new ArrayList<>(Parts.TYPES);
        if (dice.oneIn(2)) {
            rule.and(types.remove(0));
        }
        for (int terms = dice.below(3); terms > 0; terms--) {
            Class<?> type = types.remove(dice.below(types.size()));
            switch (dice.below(3)) {
                case 0 -> rule.and(type);
                case 1 -> rule.exclude(type);
                default -> rule.one(type, types.remove(dice.below(types.size())));
            }
        }
        if (dice.oneIn(5)) {
            rule.askOfTags(dice.below(3), dice.pick(Parts.TAGS), dice.pick(Parts.TAGS));
        }
        if (dice.oneIn(6)) {
            rule.askOfFlags(dice.below(3), dice.pick(Parts.FLAGS), dice.pick(Parts.FLAGS));
        }
        if (dice.oneIn(5)) {
            rule.askOfState(dice.below(3), dice.pick(Parts.STATES), dice.pick(Parts.STATES));
        }
        return rule;
    }

    Aspect aspect() {
        return aspect;
    }

    boolean requires(Class<?> type) {
        return required.contains(type);
    }

    boolean matches(ModelEntity entity) {
        if (!entity.alive || !hasWanted(entity, entity.components.keySet())) {
            return false;
        }
        for (Term term : unwanted) {
            if (term.holds(entity, entity.components.keySet())) {
                return false;
            }
        }
        return entity.isAttached();
    }

    /** Until the outermost loop ends, no query gains an entity through a spawn or an added component with fields. */
    boolean isFound(ModelEntity entity) {
        return matches(entity) && !entity.spawnedInLoop && hasWanted(entity, entity.columns());
    }

    @Override
    public String toString() {
        return aspect.toString();
    }

    private boolean hasWanted(ModelEntity entity, Set<Class<?>> columns) {
        for (Term term : wanted) {
            if (!term.holds(entity, columns)) {
                return false;
            }
        }
        return true;
    }

    private static Term has(Class<?> type) {
        return Parts.isMarker(type)
                ? (entity, columns) -> entity.has(type)
                : (entity, columns) -> columns.contains(type);
    }

    private void and(Class<?> type) {
        aspect = aspect.and(type);
        wanted.add(has(type));
        included.add(type);
        required.add(type);
    }

    private void exclude(Class<?> type) {
        aspect = aspect.exclude(type);
        unwanted.add(has(type));
    }

    private void one(Class<?> first, Class<?> second) {
        aspect = aspect.one(first, second);
        Term hasFirst = has(first);
        Term hasSecond = has(second);
        wanted.add((entity, columns) -> hasFirst.holds(entity, columns) || hasSecond.holds(entity, columns));
        included.add(first);
        included.add(second);
    }

    private void askOfTags(int form, String first, String second) {
        ask(
                form,
                List.of(aspect.tag(first), aspect.anyTag(first, second), aspect.withoutTag(first, second)),
                entity -> entity.tags.contains(first),
                entity -> entity.tags.contains(second));
    }

    private void askOfFlags(int form, int first, int second) {
        ask(
                form,
                List.of(aspect.flag(first), aspect.anyFlag(first, second), aspect.withoutFlag(first, second)),
                entity -> entity.flags.contains(first),
                entity -> entity.flags.contains(second));
    }

    private void askOfState(int form, int first, int second) {
        ask(
                form,
                List.of(aspect.state(first), aspect.anyState(first, second), aspect.withoutState(first, second)),
                entity -> entity.state == first,
                entity -> entity.state == second);
    }

    /** The forms ask for the first label, for either, and for neither. */
    private void ask(int form, List<Aspect> forms, Predicate<ModelEntity> first, Predicate<ModelEntity> second) {
        aspect = forms.get(form);
        Predicate<ModelEntity> test = form == 0 ? first : first.or(second);
        (form == 2 ? unwanted : wanted).add((entity, columns) -> test.test(entity));
    }
}
