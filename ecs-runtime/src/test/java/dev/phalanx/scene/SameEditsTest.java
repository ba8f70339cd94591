package dev.phalanx.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Watch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays the same random edits through the world and through handles. Neither behaviours nor systems can tell. */
class SameEditsTest {
    private static final int OBJECTS = 8;

    private record Edit(int kind, int subject, int other, int value) {}

    private static final class Side extends SceneFixture {
        final long[] ids = new long[OBJECTS];
        final List<Edit> due = new ArrayList<>();
        final List<String> inbox;

        Side(boolean byHandle, boolean inLoop) {
            Arrays.setAll(ids, index -> fresh());
            scene.stage().set(new Ping());
            overhear(Object.class);
            world.addSystem(Phase.UPDATE, context -> {
                Query once = context.world().query(Aspect.all(Ping.class));
                Runnable edits = () -> due.forEach(edit -> log.add("gave " + attempt(edit, byHandle)));
                return inLoop ? delta -> once.forEach(row -> edits.run()) : delta -> edits.run();
            });
            world.addSystem(Phase.RENDER, context -> {
                Watch watch =
                        context.watch(Aspect.all(Health.class).withoutTag("t0")).changesOf(Health.class);
                return delta -> log.add(Arrays.deepToString(new long[][] {
                    watch.added().toArray(),
                    watch.changed().toArray(),
                    watch.removed().toArray()
                }));
            });
            inbox = inbox(Phase.RENDER, Object.class);
            world.onRemove(Health.class, (entity, health) -> log.add("hook " + entity));
        }

        long fresh() {
            GameObject object = object("o" + log.size());
            if (log.size() % 3 != 0) {
                object.addBehaviour(new Probe(object.name()));
            }
            return object.id();
        }

        Object attempt(Edit edit, boolean byHandle) {
            if (!world.isAlive(ids[edit.subject()]) && edit.value() > 0) {
                ids[edit.subject()] = fresh();
            }
            try {
                return byHandle
                        ? byHandle(edit, scene.object(ids[edit.subject()]), scene.object(ids[edit.other()]))
                        : byWorld(edit, ids[edit.subject()], ids[edit.other()]);
            } catch (IllegalArgumentException | IllegalStateException refusal) {
                return refusal.toString();
            }
        }

        Object byWorld(Edit edit, long entity, long other) {
            return switch (edit.kind()) {
                case 0 -> world.destroy(entity);
                case 1 -> world.detach(entity);
                case 2, 3 -> world.attach(entity);
                case 4 -> world.addTag(entity, "t" + edit.value());
                case 5 -> world.removeTag(entity, "t" + edit.value());
                case 6 -> world.setFlag(entity, edit.value());
                case 7 -> world.clearFlag(entity, edit.value());
                case 8 -> world.remove(entity, Health.class);
                case 9 -> done(() -> world.set(entity, new Health(edit.value())));
                case 10 -> done(() -> world.setState(entity, edit.value()));
                case 11 -> done(() -> world.setParent(entity, other));
                case 12 -> done(() -> world.setParent(other, entity));
                case 13 -> done(() -> world.setParent(entity, Entity.NONE));
                case 14 -> done(() -> world.destroyChildren(entity));
                case 15 -> done(() -> world.touch(entity));
                default -> done(() -> world.setName(entity, "n" + edit.value()));
            };
        }

        Object byHandle(Edit edit, GameObject object, GameObject other) {
            return switch (edit.kind()) {
                case 0 -> object.destroy();
                case 1 -> object.detach();
                case 2, 3 -> object.attach();
                case 4 -> object.addTag("t" + edit.value());
                case 5 -> object.removeTag("t" + edit.value());
                case 6 -> object.setFlag(edit.value());
                case 7 -> object.clearFlag(edit.value());
                case 8 -> object.remove(Health.class);
                case 9 -> done(() -> object.set(new Health(edit.value())));
                case 10 -> done(() -> object.setState(edit.value()));
                case 11 -> done(() -> object.setParent(other));
                case 12 -> done(() -> object.addChild(other));
                case 13 -> done(() -> object.setParent(scene.stage()));
                case 14 -> done(object::destroyChildren);
                case 15 -> done(object::touch);
                default -> done(() -> object.setName("n" + edit.value()));
            };
        }

        private static String done(Runnable edit) {
            edit.run();
            return "nothing";
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void bothSidesSeeTheSame(int seed) {
        Random random = new Random(seed);
        Side byWorld = new Side(false, seed % 2 == 0);
        Side byHandle = new Side(true, seed % 2 == 0);

        for (int frame = 0; frame < 300; frame++) {
            List<Edit> edits = Stream.generate(() -> new Edit(
                            random.nextInt(17), random.nextInt(OBJECTS), random.nextInt(OBJECTS), random.nextInt(3)))
                    .limit(5)
                    .toList();
            for (Side side : List.of(byWorld, byHandle)) {
                side.due.clear();
                side.due.addAll(edits);
                side.update();
                side.log.add("sum " + side.world.checksum());
            }
        }

        assertThat(byHandle.log).isEqualTo(byWorld.log);
        assertThat(byHandle.inbox).isEqualTo(byWorld.inbox);
        assertThat(String.join("\n", byWorld.log))
                .contains(".detach", ".remove", "ObjectRemoved", "TagRemoved", "StateChanged", "hook", "cycle");
    }
}
