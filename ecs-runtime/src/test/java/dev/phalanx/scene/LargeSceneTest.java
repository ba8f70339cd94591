package dev.phalanx.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A few changes among many behaviours are worked in one by one. The result must be that of a fresh look at all. */
class LargeSceneTest {
    private final World world = new World();
    private final Scene scene = Scene.install(world);
    private final GameObject level = scene.object(world.spawn());
    private final List<Actor> actors = new ArrayList<>();
    private final List<Actor> updated = new ArrayList<>();

    interface News {}

    record Hit(int damage) implements News {}

    private final class Actor extends Behaviour {
        final GameObject home;
        boolean dismissed;

        Actor(GameObject home) {
            this.home = home;
            actors.add(this);
            home.addBehaviour(this);
        }

        @Override
        protected void onUpdate(float delta) {
            updated.add(this);
        }
    }

    static IntStream seeds() {
        return IntStream.range(0, 12);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void editsAndRollbacksKeepTheTreeOrderAndEveryLife(int seed) {
        Random random = new Random(seed);
        for (int i = 0; i < 150; i++) {
            new Actor(spawnBelow(random.nextInt(3) == 0 ? level : pick(random), false));
        }
        List<Snapshot> past = new ArrayList<>(List.of(world.snapshot()));
        for (int turn = 0; turn < 120; turn++) {
            for (int edits = random.nextInt(5); edits > 0; edits--) {
                edit(random, seed % 2 == 0);
            }
            if (random.nextBoolean()) {
                past.add(world.snapshot());
            } else if (random.nextBoolean()) {
                past.subList(Math.max(1, past.size() - random.nextInt(3)), past.size())
                        .clear();
                world.restore(past.get(past.size() - 1));
                checkLives();
            }
            if (random.nextInt(3) > 0) {
                checkPass();
            }
        }
    }

    @Test
    void aSnapshotFromAnAbandonedBranchCanBeRestoredTwice() {
        List<GameObject> objects =
                Stream.generate(() -> spawnBelow(level, false)).limit(9).toList();
        GameObject loner = scene.object(world.spawn());
        objects.forEach(Actor::new);
        Snapshot trunk = world.snapshot();
        Snapshot branch = world.snapshot();
        Actor late = new Actor(loner);
        world.update(0);
        world.restore(trunk);
        world.restore(branch);
        world.restore(branch);

        assertThat(late.lifecycle()).isEqualTo(Lifecycle.RUNNING);
        loner.destroy();
        assertThat(late.lifecycle()).isEqualTo(Lifecycle.FINISHED);
    }

    @Test
    void aRollbackEndsTheBehavioursOfLaterObjectsInTreeOrder() {
        List<GameObject> objects =
                Stream.generate(() -> spawnBelow(level, false)).limit(20).toList();
        objects.forEach(Actor::new);
        Snapshot before = world.snapshot();
        List<Integer> finished = new ArrayList<>();
        for (int index : List.of(7, 2, 11)) {
            spawnBelow(objects.get(index), false)
                    .addBehaviourAndRun(new FuncBehaviour("late").doOnFinish(self -> finished.add(index)));
        }

        world.restore(before);

        assertThat(finished).containsExactly(2, 7, 11);
    }

    @Test
    void manyHandlersOnOneBehaviourEachGetAMessageOnceAndInOrder() {
        Actor actor = new Actor(level);
        List<Integer> heard = new ArrayList<>();
        List<Consumer<Message<?>>> handlers = IntStream.range(0, 40)
                .<Consumer<Message<?>>>mapToObj(number -> message -> heard.add(number))
                .toList();
        for (int i = 0; i < handlers.size(); i++) {
            Class<?> type = i % 3 == 0 ? News.class : Hit.class;
            actor.subscribe(type, handlers.get(i));
        }
        handlers.forEach(handler -> actor.subscribe(Hit.class, handler));
        world.update(0);

        scene.send(new Hit(1));
        assertThat(heard).isEqualTo(IntStream.range(0, 40).boxed().toList());

        heard.clear();
        actor.unsubscribe(Hit.class);
        actor.subscribe(Hit.class, handlers.get(1));
        actor.subscribe(News.class, handlers.get(3));
        scene.send(new Hit(1));
        assertThat(heard).containsExactly(0, 3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 33, 36, 39, 1);
    }

    @Test
    void aNestedMessageDoesNotMakeAHandlerHearTheOuterOneTwice() {
        List<Integer> heard = new ArrayList<>();
        Consumer<Message<?>> handler = message -> {
            int damage = ((Hit) message.payload()).damage();
            heard.add(damage);
            if (damage > 0) {
                scene.send(new Hit(damage - 1));
            }
        };
        Actor actor = new Actor(level);
        actor.subscribe(Hit.class, handler);
        actor.subscribe(News.class, handler);
        world.update(0);

        scene.send(new Hit(2));

        assertThat(heard).containsExactly(2, 1, 0);
    }

    @Test
    void cancellingMostDelayedCallsLeavesTheOthersInOrder() {
        List<Integer> delays = new ArrayList<>(IntStream.range(0, 100).boxed().toList());
        Collections.shuffle(delays, new Random(1));
        List<Integer> ran = new ArrayList<>();
        List<DelayedCall> calls = delays.stream()
                .map(delay -> scene.callWithDelay(delay / 1000f, () -> ran.add(delay)))
                .toList();
        for (int i = 0; i < calls.size(); i++) {
            assertThat(delays.get(i) % 25 == 0 || calls.get(i).cancel()).isTrue();
        }

        world.update(0.1f);

        assertThat(ran).containsExactly(0, 25, 50, 75);
        assertThat(calls).noneMatch(DelayedCall::cancel);
    }

    @Test
    void aSupplierThatChangesItsBuilderAffectsOnlyLaterBuilds() {
        GameObjectBuilder builder = scene.builder();
        builder.withBehaviour(() -> {
            builder.withTag("later").with(new Hit(1));
            return new FuncBehaviour("meddler");
        });

        GameObject first = builder.build();

        assertThat(first.tags()).isEmpty();
        assertThat(first.has(Hit.class)).isFalse();
        assertThat(builder.build().tags()).containsExactly("later");
    }

    private void edit(Random random, boolean moves) {
        GameObject object = pick(random);
        GameObject parent = object.parent();
        switch (object.equals(level) ? 0 : random.nextInt(10)) {
            case 0, 1 -> new Actor(object);
            case 2, 3 -> new Actor(spawnBelow(object, random.nextInt(4) == 0));
            case 4 -> {
                Actor actor = actors.get(random.nextInt(actors.size()));
                actor.dismissed = true;
                actor.finish();
            }
            case 5 -> object.detach();
            case 6 ->
                subtree(level).filter(each -> !each.isAttached()).findFirst().ifPresent(GameObject::attach);
            case 7 -> {
                object.setParent(null);
                object.setParent(moves && random.nextBoolean() ? level : parent);
            }
            default -> {
                if (object.children().isEmpty()) {
                    object.destroy();
                }
            }
        }
        actors.removeIf(actor -> actor.dismissed || (!actor.home.isAlive() && !actor.hasOwner()));
    }

    private void checkLives() {
        for (Actor actor : actors) {
            Lifecycle awake = actor.home.isAlive() && actor.home.isAttached() ? Lifecycle.RUNNING : Lifecycle.DETACHED;
            assertThat(actor.lifecycle())
                    .isIn(actor.home.isAlive() ? List.of(Lifecycle.NEW, awake) : List.of(Lifecycle.FINISHED));
        }
        actors.removeIf(actor -> !actor.hasOwner());
    }

    private void checkPass() {
        updated.clear();
        world.update(0);
        checkLives();
        List<?> inTreeOrder = subtree(level)
                .filter(GameObject::isAttached)
                .flatMap(object -> object.behaviours().stream())
                .toList();
        assertThat(updated).isEqualTo(inTreeOrder);
    }

    private GameObject spawnBelow(GameObject parent, boolean local) {
        GameObject child = scene.object(local || Entity.isLocal(parent.id()) ? world.spawnLocal() : world.spawn());
        child.setParent(parent);
        return child;
    }

    private GameObject pick(Random random) {
        List<GameObject> all = subtree(level).toList();
        return all.get(random.nextInt(all.size()));
    }

    private static Stream<GameObject> subtree(GameObject object) {
        return Stream.concat(Stream.of(object), object.children().stream().flatMap(LargeSceneTest::subtree));
    }
}
