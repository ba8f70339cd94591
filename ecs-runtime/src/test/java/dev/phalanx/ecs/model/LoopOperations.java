package dev.phalanx.ecs.model;

import static dev.phalanx.ecs.model.Expect.require;
import static dev.phalanx.ecs.model.Expect.requireEqual;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.model.Parts.Health;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** Queries, and loops whose bodies make further operations. */
final class LoopOperations {
    private final Trial trial;
    private final Dice dice;
    private final Model model;
    private final RowOperations rows;

    LoopOperations(Trial trial) {
        this.trial = trial;
        dice = trial.dice;
        model = trial.model;
        rows = new RowOperations(trial);
    }

    void offer() {
        trial.offer(3, () -> new Loop("forEach").forEach());
        trial.offer(1, () -> new Loop("forEachWhile").forEachWhile());
        trial.offer(2, () -> new Loop("forEachChunk").forEachChunk());
        trial.offer(1, () -> new Loop("forEach with one edit for all").editEach());
        trial.offer(2, this::query);
        // Inside a loop a query moves no row, so it hides nothing.
        trial.offer(5, () -> {
            if (model.inLoop()) {
                query();
            }
        });
    }

    private void query() {
        Rule rule = trial.pickRule();
        trial.note("query", rule);
        trial.comparison.checkQuery(rule);
    }

    private final class Loop {
        private final Rule rule = trial.pickRule();
        private final Query query = trial.world.query(rule.aspect());
        private final Turns turns = new Turns(rule::matches, this::matchesAtStart);
        private int length;
        private boolean stopped;

        Loop(String kind) {
            trial.note(kind, rule);
        }

        void forEach() {
            run(() -> query.forEach(row -> inBody(() -> visit(row))));
        }

        void forEachWhile() {
            run(() -> {
                boolean finished = query.forEachWhile(row -> {
                    inBody(() -> {
                        require(!stopped, "the loop goes on after false", rule);
                        visit(row);
                        stopped = dice.oneIn(length + 1);
                    });
                    return !stopped;
                });
                inBody(() -> requireEqual(finished, !stopped, "the result", "forEachWhile"));
            });
        }

        void forEachChunk() {
            run(() -> query.forEachChunk(chunk -> inBody(() -> visit(chunk))));
        }

        /** Moves or writes many rows in one flush. */
        void editEach() {
            Object value = Parts.anyValue(dice);
            int kind = dice.below(4);
            int spared = dice.pick(List.of(2, 10, 1000));
            run(() -> query.forEach(row -> inBody(() -> {
                ModelEntity entity = turns.take(row.entity());
                if (dice.oneIn(spared)) {
                    return;
                }
                if (kind == 0) {
                    rows.edit(row, entity);
                } else if (kind == 1) {
                    trial.note("remove", value.getClass(), "from", entity);
                    trial.agenda.callSingleEdit(
                            () -> trial.world.remove(entity.id, value.getClass()),
                            () -> model.remove(entity, value.getClass()));
                } else {
                    trial.note("set", value, "on", entity);
                    trial.agenda.callSingleEdit(
                            () -> trial.world.set(entity.id, value), () -> model.set(entity, value));
                }
            })));
        }

        private List<ModelEntity> matchesAtStart() {
            List<ModelEntity> order = trial.comparison.checkQuery(rule);
            length = order.size();
            return order;
        }

        private void run(Runnable loop) {
            model.beginLoop();
            RuntimeException thrown = trial.agenda.call(loop);
            if (thrown == null && !stopped) {
                turns.end();
                turns.requireNoneMissed();
            }
            model.endLoop();
            requireEqual(trial.world.extensions().inLoop(), model.inLoop(), "inLoop", "the world");
        }

        private void inBody(Runnable code) {
            trial.within(Trial.Scope.LOOP, code);
        }

        private void visit(Row row) {
            ModelEntity entity = turns.take(row.entity());
            rows.visit(row, entity, length);
        }

        private void visit(Chunk chunk) {
            require(chunk.size() > 0, "a chunk is empty", rule);
            List<ModelEntity> members = Arrays.stream(chunk.entities(), chunk.from(), chunk.to())
                    .mapToObj(turns::take)
                    .toList();
            requireEqual(
                    chunk.hasParents(), members.stream().anyMatch(entity -> entity.parent != null), "hasParents", rule);
            if (rule.requires(Health.class)) {
                useColumn(chunk, members);
            }

            Iterator<ModelEntity> expected = members.iterator();
            for (Row row : chunk) {
                ModelEntity entity = expected.next();
                requireEqual(row.stillMatches(), rule.matches(entity), "stillMatches", entity);
                rows.visit(row, entity, length);
            }
            require(!expected.hasNext(), "a chunk has too few rows", rule);
        }

        private void useColumn(Chunk chunk, List<ModelEntity> members) {
            boolean writing = dice.oneIn(2);
            trial.note(writing ? "write the chunk" : "read the chunk", members);
            int[] column = writing ? trial.comparison.points.write(chunk) : trial.comparison.points.read(chunk);
            for (int index = chunk.from(); index < chunk.to(); index++) {
                ModelEntity entity = members.get(index - chunk.from());
                requireEqual(column[index], entity.get(Health.class).points(), "points by chunk", entity);
                if (writing) {
                    column[index] += dice.below(2);
                    model.set(entity, new Health(column[index]));
                }
            }
        }
    }
}
