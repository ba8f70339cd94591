package dev.phalanx.ecs.model;

import dev.phalanx.ecs.Entity;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The model's edits that callbacks can interrupt. Each is called as a step, and puts its own steps on the agenda. */
final class LongEdits {
    private final Model model;
    private final Agenda agenda;
    private final Deque<Runnable> commands = new ArrayDeque<>();
    private int growingTrees;

    LongEdits(Model model, Agenda agenda) {
        this.model = model;
        this.agenda = agenda;
    }

    /** Whether a template's entities have yet to get their parents. */
    boolean isGrowingTree() {
        return growingTrees > 0;
    }

    /** Spawns a shape with its children, and hands over its root as soon as that exists. */
    void spawn(Shape shape, boolean local, Consumer<ModelEntity> made) {
        ModelEntity root = model.spawn(shape, local);
        made.accept(root);
        if (!shape.children().isEmpty()) {
            growingTrees++;
            agenda.next(() -> growingTrees--);
            agenda.nextForEach(shape.children(), child -> spawnChild(child, root));
        }
    }

    /** All of the subtrees is announced, with whatever the listener adds to them, before any of it goes. */
    void destroy(List<ModelEntity> roots) {
        Set<ModelEntity> untold = new LinkedHashSet<>();
        for (ModelEntity root : roots) {
            if (model.listening && root.alive) {
                root.subtree().stream().filter(entity -> !entity.deathAnnounced).forEach(untold::add);
            }
        }
        if (untold.isEmpty()) {
            roots.stream()
                    .filter(root -> root.alive)
                    .forEachOrdered(root -> root.subtree().forEach(model::kill));
            return;
        }
        agenda.next(() -> destroy(Stream.concat(roots.stream(), untold.stream()).toList()));
        agenda.nextForEach(List.copyOf(untold), entity -> {
            if (entity.alive && !entity.deathAnnounced) {
                entity.deathAnnounced = true;
                model.tell("destroying", entity.id);
            }
        });
    }

    /** Edits each entity that still matches at its turn and is not pinned, as one loop. */
    void editAll(Rule rule, List<ModelEntity> order, Consumer<ModelEntity> edit) {
        model.beginLoop();
        agenda.next(model::endLoop);
        agenda.nextForEach(order, entity -> {
            if (rule.matches(entity) && !entity.pinned) {
                agenda.next(() -> edit.accept(entity), agenda.editIsWhole);
            }
        });
    }

    void clear() {
        agenda.next(
                () -> destroyEach(entity -> !entity.pinned),
                () -> model.tell("cleared", Entity.NONE),
                agenda.editIsWhole);
    }

    void close() {
        destroyEach(entity -> true);
    }

    void queue(Runnable command) {
        commands.add(command);
    }

    int queuedCommands() {
        return commands.size();
    }

    void applyCommands() {
        if (!commands.isEmpty()) {
            agenda.next(commands.remove(), agenda.editIsWhole, this::applyCommands);
        }
    }

    /** Goes through the slots, and again if callbacks have spawned more. */
    private void destroyEach(Predicate<ModelEntity> due) {
        if (model.living.stream().anyMatch(due)) {
            agenda.next(
                    () -> destroyEach(due, model.ids(false)),
                    () -> destroyEach(due, model.ids(true)),
                    () -> destroyEach(due));
        }
    }

    private void destroyEach(Predicate<ModelEntity> due, ModelIds ids) {
        agenda.nextForEach(IntStream.range(0, ids.slotsUsed()).boxed().toList(), index -> {
            ModelEntity entity = model.byId.get(ids.latestAt(index));
            if (entity != null && entity.alive && due.test(entity)) {
                agenda.next(() -> destroy(List.of(entity)), agenda.editIsWhole);
            }
        });
    }

    private void spawnChild(Shape shape, ModelEntity parent) {
        if (parent.alive) {
            spawn(shape, parent.isLocal(), child -> agenda.next(() -> adopt(child, parent)));
        }
    }

    private void adopt(ModelEntity child, ModelEntity parent) {
        if (!parent.alive) {
            destroy(List.of(child));
        } else if (child.alive) {
            model.setParent(child, parent);
        }
    }
}
