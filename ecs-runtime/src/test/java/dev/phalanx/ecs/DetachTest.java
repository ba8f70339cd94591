package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Fixtures.Health;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class DetachTest {
    private final World world = new World();
    private final Query all = world.query(Aspect.all());
    private final long root = world.spawn(new Health(1));
    private final long mid = world.spawn(new Health(2));
    private final long leaf = world.spawn(new Health(3));

    DetachTest() {
        world.setParent(mid, root);
        world.setParent(leaf, mid);
    }

    @Test
    void aDetachedSubtreeIsRemovedForQueriesAndWatchesButKeepsItsData() {
        Watch watch = world.watch(Aspect.all(Health.class));
        watch.clear();

        world.detach(mid);
        world.set(leaf, new Health(9));

        assertThat(all.toArray()).containsExactly(root);
        assertThat(watch.removed().toArray()).containsExactly(mid, leaf);
        assertThat(watch.lastValue(leaf, Health.class)).isEqualTo(new Health(3));
        assertThat(world.parent(mid)).isEqualTo(root);
        assertThat(world.isAttached(leaf)).isFalse();

        watch.clear();
        world.attach(mid);

        assertThat(watch.added().toArray()).containsExactly(mid, leaf);
        assertThat(world.get(leaf, Health.class)).isEqualTo(new Health(9));
    }

    @Test
    void whatWasDetachedItselfStaysSoWhenAnAncestorReturns() {
        world.detach(leaf);
        world.detach(root);
        assertThat(world.attach(mid)).isFalse();

        world.attach(root);

        assertThat(all.toArray()).containsExactly(root, mid);
    }

    @Test
    void aNewParentHidesOrShows() {
        long shelf = world.spawn();
        world.detach(shelf);

        world.setParent(mid, shelf);
        assertThat(all.toArray()).containsExactly(root);

        world.setParent(leaf, Entity.NONE);
        assertThat(all.toArray()).containsExactly(root, leaf);
    }

    @Test
    void aLoopSkipsWhatIsDetachedBeforeItsTurn() {
        List<Long> visited = new ArrayList<>();
        all.forEach(row -> {
            visited.add(row.entity());
            world.detach(mid);
        });
        assertThat(visited).containsExactly(root);
    }

    @Test
    void aChainOfAHundredThousandIsDetachedAnnouncedAndDestroyed() {
        long last = leaf;
        for (int i = 0; i < 100_000; i++) {
            long next = world.spawn();
            world.setParent(next, last);
            last = next;
        }
        AtomicInteger announced = new AtomicInteger();
        world.extensions().addListener(new WorldListener() {
            @Override
            public void destroying(long entity) {
                announced.incrementAndGet();
            }
        });

        world.detach(root);
        assertThat(all.count()).isZero();
        world.destroy(root);

        assertThat(announced).hasValue(100_003);
        assertThat(world.size()).isZero();
    }
}
