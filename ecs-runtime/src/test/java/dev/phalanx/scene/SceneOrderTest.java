package dev.phalanx.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The order of starts and passes while old objects gain and lose behaviours, sleep and move. */
class SceneOrderTest extends SceneFixture {
    private static final int MANY = 100_000;

    private final List<Behaviour> started = new ArrayList<>();
    private final List<Behaviour> stepped = new ArrayList<>();
    private final List<Behaviour> updated = new ArrayList<>();

    private final class Recorder extends Behaviour {
        boolean timed;

        void time() {
            timed = true;
            fixedFrequency(2 / FRAME);
        }

        @Override
        protected void onInit() {
            started.add(this);
        }

        @Override
        protected void onFixedUpdate(float delta) {
            stepped.add(this);
        }

        @Override
        protected void onUpdate(float delta) {
            updated.add(this);
        }
    }

    static IntStream seeds() {
        return IntStream.range(0, 24);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void itIsAlwaysThatOfTheWorldsTree(int seed) {
        Random random = new Random(seed);
        GameObject root = object("root");
        List<GameObject> objects = new ArrayList<>(List.of(root));
        for (int i = 0; i < 120; i++) {
            // Every third tree has a branch that is too deep for comparisons.
            GameObject parent = seed % 3 == 0 && i < 50 ? objects.get(i) : objects.get(random.nextInt(i / 4 + 1));
            objects.add(child(parent, "object"));
        }
        Snapshot snapshot = world.snapshot();
        for (int frame = 0; frame < 150; frame++) {
            for (int edits = random.nextInt(6); edits > 0; edits--) {
                edit(objects, random);
            }
            if (frame % 40 == 20) {
                world.snapshot(snapshot);
            } else if (frame % 40 == 30) {
                world.restore(snapshot);
            }
            List<Behaviour> all =
                    shownBelow(root).flatMap(each -> each.behaviours().stream()).toList();
            List<Behaviour> queued = all.stream()
                    .filter(each -> each.lifecycle() == Lifecycle.NEW)
                    .toList();
            List<Behaviour> timed =
                    all.stream().filter(each -> ((Recorder) each).timed).toList();
            Stream.of(started, stepped, updated).forEach(List::clear);

            update();

            assertThat(started).isEqualTo(queued);
            assertThat(stepped)
                    .isEqualTo(Stream.concat(timed.stream(), timed.stream()).toList());
            assertThat(updated).isEqualTo(all);
        }
    }

    @Test
    void aChangeToOneOfManySleepingOrPlainSiblingsLeavesTheOthersAlone() {
        GameObject pool = object("pool");
        GameObject field = object("field");
        List<GameObject> spares = new ArrayList<>();
        List<GameObject> tiles = new ArrayList<>();
        for (int i = 0; i < MANY; i++) {
            spares.add(scene.builder()
                    .withParent(pool)
                    .withBehaviour(Recorder::new)
                    .build());
            tiles.add(scene.builder().withParent(field).build());
        }
        pool.detach();
        Random random = new Random(1);

        for (int frame = 0; frame < MANY / 2; frame++) {
            GameObject spare = spares.get(random.nextInt(MANY));
            field.addChild(spare);
            int tile = random.nextInt(MANY - 1);
            Behaviour later = tiles.get(tile + 1).addBehaviour(new Recorder());
            Behaviour sooner = tiles.get(tile).addBehaviour(new Recorder());
            updated.clear();
            update();
            assertThat(updated)
                    .isEqualTo(List.of(sooner, later, spare.behaviours().get(0)));
            sooner.finish();
            later.finish();
            pool.addChild(spare);
        }
    }

    @Test
    void aDeepTreeMayBeDetachedFromTheBottomUp() {
        List<GameObject> levels = Stream.iterate(
                        scene.stage(),
                        above -> scene.builder()
                                .withParent(above)
                                .withBehaviour(Recorder::new)
                                .build())
                .limit(MANY)
                .toList();

        for (int i = MANY - 1; i > 2; i--) {
            levels.get(i).detach();
        }
        levels.get(3).attach();
        update();

        assertThat(updated).isEqualTo(started.subList(0, 3));
    }

    private void edit(List<GameObject> objects, Random random) {
        GameObject object = objects.get(1 + random.nextInt(objects.size() - 1));
        GameObject other = objects.get(random.nextInt(objects.size()));
        Recorder own = object.findBehaviour(Recorder.class);
        int choice = random.nextInt(12);
        if (choice < 3) {
            object.addBehaviour(new Recorder());
        } else if (choice == 3 && object.isAttached()) {
            object.addBehaviourAndRun(new Recorder());
        } else if (choice < 7 && own != null) {
            own.finish();
        } else if (choice < 9 && own != null) {
            own.time();
        } else if (choice == 9) {
            object.detach();
        } else if (choice == 10) {
            objects.stream().filter(each -> random.nextBoolean()).forEach(GameObject::attach);
        } else if (Stream.iterate(other, at -> at != null, GameObject::parent).noneMatch(object::equals)) {
            other.addChild(object);
        }
    }

    private static Stream<GameObject> shownBelow(GameObject top) {
        return top.isAttached()
                ? Stream.concat(Stream.of(top), top.children().stream().flatMap(SceneOrderTest::shownBelow))
                : Stream.empty();
    }
}
