package dev.phalanx.ecs.model;

import static dev.phalanx.ecs.model.Expect.require;
import static dev.phalanx.ecs.model.Expect.requireEqual;

import dev.phalanx.ecs.StoreInvariants;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One seeded sequence of operations on a world and on its model. The seed decides everything. */
final class Trial {
    private static final int OPERATIONS = 1000;
    private static final int DEEPEST_NESTING = 4;
    private static final int MOST_NESTED_OPERATIONS = 40;
    private static final int SMALL_WORLD = 40;

    /** What an operation may be nested in. */
    enum Scope {
        LOOP,
        INIT,
        HOOK,
        LISTENER,
        SYSTEM,
        WATCH
    }

    private record Line(int depth, List<Object> words) {}

    final Dice dice;
    final Copying copying;
    final World world;
    final Model model = new Model();
    final Agenda agenda = new Agenda(model, this::areHooksHeld);
    final LongEdits longEdits = new LongEdits(model, agenda);
    final Comparison comparison;
    final List<Rule> rules;
    final List<Shape> shapes;
    /** About how many entities there should be. */
    final int population;

    private final long seed;
    private final SpawnOperations spawns;
    private final List<Runnable> menu = new ArrayList<>();
    private final List<Scope> scopes = new ArrayList<>();
    private final List<Line> history = new ArrayList<>();
    private @Nullable ModelEntity focus;
    private int operations;
    private int nestedLeft;

    Trial(long seed) {
        this.seed = seed;
        dice = new Dice(seed);
        copying = dice.pick(List.of(Copying.values()));
        world = copying.applyTo(World.builder()).threads(dice.oneIn(8) ? 3 : 1).build();
        world.claim();
        comparison = new Comparison(world, model);
        population = dice.pick(List.of(4, 12, 12, 30, 30, 100, 400));
        rules = Stream.generate(() -> Rule.random(dice)).limit(8).toList();
        shapes = Stream.generate(() -> Shape.random(dice))
                .limit(1 + dice.below(5))
                .toList();
        spawns = new SpawnOperations(this);
    }

    static int trialsFor(long operations) {
        return (int) Math.max(1, operations / OPERATIONS);
    }

    void run() {
        try {
            offerOperations();
            while (operations < OPERATIONS) {
                nestedLeft = MOST_NESTED_OPERATIONS;
                operate();
            }
            // It comes last, because the slots that it leaves behind slow every check.
            if (dice.oneIn(20)) {
                nestedLeft = MOST_NESTED_OPERATIONS;
                new Surge(this, spawns).run();
            }
            note("the last comparison");
            StoreInvariants.check(world, Parts.TEMPLATE_TEXT::equals);
            comparison.checkAllById();
            rules.forEach(comparison::checkQuery);
            close();
        } catch (RuntimeException | AssertionError e) {
            throw new AssertionError(report(e), e);
        }
    }

    /** Puts an operation on the menu, to be chosen about as often as its weight says. */
    void offer(int weight, Runnable operation) {
        // Lopsided menus reach states that even ones do not.
        menu.addAll(Collections.nCopies(weight * dice.pick(List.of(0, 1, 1, 1, 1, 1, 4)), operation));
    }

    void note(Object... words) {
        history.add(new Line(scopes.size(), Arrays.asList(words)));
    }

    boolean areHooksHeld() {
        return isIn(Scope.HOOK) || isIn(Scope.LISTENER) || isIn(Scope.INIT);
    }

    boolean isIn(Scope scope) {
        return scopes.contains(scope);
    }

    boolean isInCallback() {
        return isIn(Scope.HOOK) || isIn(Scope.LISTENER);
    }

    boolean isOutermost() {
        return scopes.isEmpty();
    }

    /** Runs code that the world has called. */
    void within(Scope scope, Runnable code) {
        scopes.add(scope);
        try {
            agenda.guarded(code);
        } finally {
            scopes.remove(scopes.size() - 1);
        }
    }

    /** Makes a few operations from inside a callback, many of them on its entity. */
    void operateNested(@Nullable ModelEntity subject) {
        for (int i = 1 + dice.below(3); i > 0 && nestedLeft > 0 && scopes.size() <= DEEPEST_NESTING; i--) {
            nestedLeft--;
            focus = subject == null ? focus : subject;
            operate();
        }
    }

    /** Mostly a living entity, and often the last one again, since faults hide in runs of edits. */
    ModelEntity pickEntity() {
        ModelEntity chosen = focus;
        if (model.living.isEmpty() || (!model.dead.isEmpty() && dice.oneIn(25))) {
            chosen = model.dead.get(model.dead.size() - 1 - dice.below(Math.min(20, model.dead.size())));
        } else if (chosen == null || !model.wasIssued(chosen) || !dice.oneIn(chosen.alive ? 3 : 10)) {
            chosen = dice.pick(model.living);
        }
        focus = chosen;
        return chosen;
    }

    void focusOn(ModelEntity entity) {
        focus = entity;
    }

    Rule pickRule() {
        return dice.oneIn(10) ? Rule.random(dice) : dice.pick(rules);
    }

    private void offerOperations() {
        // Any watch, hook or listener closes some fast paths, so many trials have none.
        boolean observed = !dice.oneIn(3);
        Edits edits = new Edits(this);
        CommandOperations commands = new CommandOperations(this, edits);
        spawns.offer();
        new EntityOperations(this, edits).offer();
        new LoopOperations(this).offer();
        BulkOperations bulk = new BulkOperations(this);
        bulk.offer();
        new ValueOperations(this, bulk).offer();
        new OtherThreadOperations(this).offer();
        new RefusedOperations(this).offer();
        commands.offer();
        new SnapshotOperations(this).offer();
        new SystemOperations(this, commands).offer(observed && dice.oneIn(3));
        if (observed) {
            new CallbackOperations(this).offer(dice.oneIn(2), dice.oneIn(3));
        }
        if (observed && !dice.oneIn(4)) {
            new WatchOperations(this).offer();
        }
    }

    private void operate() {
        operations++;
        dice.pick(menu).run();
        agenda.rethrowFault();

        if (!isInCallback() && !isIn(Scope.INIT)) {
            require(!model.hooks.isAnyOwed(), "hooks have not been called", model.hooks);
        }
        // None of these checks makes rows move.
        comparison.checkById(focus == null ? pickEntity() : focus);
        comparison.checkById(pickEntity());
        for (Class<?> type : List.of(Parts.Bag.class, Parts.Weather.class)) {
            requireEqual(world.findResource(type), model.resources.get(type), "a resource", type);
        }
        if (isOutermost() || model.living.size() < SMALL_WORLD) {
            StoreInvariants.check(world, Parts.TEMPLATE_TEXT::equals);
        }
        if (dice.oneIn(20 + model.living.size() / 2)) {
            comparison.checkAllById();
        }
    }

    private void close() {
        note("close");
        nestedLeft = 0;
        agenda.call(world::close, longEdits::close);
        require(!model.hooks.isAnyOwed(), "hooks have not been called", model.hooks);
        requireEqual(world.size(), 0, "the size", "a closed world");
    }

    private String report(Throwable failure) {
        StringBuilder text = new StringBuilder(failure + "\nRepeat with -Dtest=ModelTest -Dphalanx.seed=" + seed
                + ". It failed in operation " + operations + ", after:\n");
        int shown = Integer.getInteger("phalanx.history", 30);
        for (Line line : history.subList(Math.max(0, history.size() - shown), history.size())) {
            text.append("  ".repeat(1 + line.depth));
            line.words.forEach(word -> text.append(word).append(' '));
            text.append('\n');
        }
        return text.toString();
    }
}
