package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Listeners that hear of chosen entities, and the other extension points that scenes need. */
class FollowerTest {
    record Health(int points) {}

    private final World world = new World();
    private final Extensions extensions = world.extensions();
    private final List<String> log = new ArrayList<>();
    private LongConsumer onDestroying = entity -> {};

    private final Follower follower = extensions.addFollower(new WorldListener() {
        @Override
        public void spawned(long entity) {
            log.add("spawned " + Entity.slot(entity));
        }

        @Override
        public void destroying(long entity) {
            log.add("destroying " + Entity.slot(entity));
            onDestroying.accept(entity);
        }

        @Override
        public void parentChanged(long entity, long oldParent, long newParent) {
            log.add("moved " + Entity.slot(entity));
        }

        @Override
        public void detached(long entity) {
            log.add("detached " + Entity.slot(entity));
        }

        @Override
        public void tagChanged(long entity, String tag, boolean present) {
            log.add("tagged " + Entity.slot(entity));
        }

        @Override
        public void clearing() {
            log.add("clearing " + world.size());
        }

        @Override
        public void cleared() {
            log.add("cleared " + world.size());
        }
    });

    private final long plain = world.spawn(new Health(1));
    private final long followed = world.spawn(new Health(1));

    @Test
    void itHearsOfTheTreeEditsAndTheDeathOfThoseThatItFollows() {
        assertThat(follower.follow(followed)).isTrue();
        for (long entity : new long[] {plain, followed}) {
            world.addTag(entity, "tag");
            world.detach(entity);
        }
        world.setParent(followed, plain);
        world.destroy(plain);

        assertThat(log).containsExactly("detached 1", "moved 1", "destroying 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> follower.follow(followed))
                .withMessageContaining("destroyed");
    }

    @Test
    void aRunOfDeathsDoesNotCarryOffTheTiedAmongThem() {
        long[] ids =
                LongStream.range(0, 40).map(i -> world.spawn(new Health(1))).toArray();
        follower.follow(ids[10]);
        world.setName(ids[20], "named");
        world.setParent(plain, ids[30]);
        extensions.pin(ids[39]);

        Arrays.stream(ids, 0, 39).forEach(world::destroy);

        assertThatIllegalStateException().isThrownBy(() -> world.destroy(ids[39]));
        assertThat(log).containsExactly("destroying 12");
        assertThat(world.query(Aspect.all()).toArray()).containsExactlyInAnyOrder(followed, ids[39]);
        world.spawnMany(Template.of(), 40);
        assertThat(world.findByName("named")).isEqualTo(Entity.NONE);
    }

    @Test
    void itHearsOfAClearOnBothSidesWhomeverItFollows() {
        world.clear();

        assertThat(log).containsExactly("clearing 2", "cleared 0");
    }

    @Test
    void followingAllCanBeSwitchedOnAndOff() {
        follower.followAll(true);
        world.addTag(world.spawn(), "tag");
        follower.followAll(false);
        world.addTag(world.spawn(), "tag");

        assertThat(log).containsExactly("spawned 2", "tagged 2");
    }

    @Test
    void itHearsNoMoreOnceItHasUnfollowedOrIsClosed() {
        follower.follow(plain);
        follower.follow(followed);

        follower.unfollow(plain);
        world.destroy(plain);
        follower.close();
        world.destroy(followed);

        assertThat(log).isEmpty();
    }

    @Test
    void itFollowsThroughARestoreButNotToTheNextHolderOfAnId() {
        Snapshot before = world.snapshot();
        long future = world.spawn(new Health(1));
        follower.follow(followed);
        follower.follow(future);

        world.restore(before);
        assertThat(world.spawn(new Health(1))).isEqualTo(future);
        world.query(Aspect.all(Health.class)).destroyAll();

        assertThat(log).containsExactly("destroying 1");
    }

    @Test
    void itIsTooLateToFollowWhatHasBeenAnnounced() {
        world.setParent(followed, plain);
        follower.follow(followed);
        onDestroying = entity -> log.add("in time " + follower.follow(plain));

        world.destroy(plain);

        assertThat(log).containsExactly("destroying 1", "in time false");
    }

    @Test
    void itIsToldAgainOfADeathThatItRepeats() {
        follower.follow(followed);
        onDestroying = entity -> {
            onDestroying = again -> log.add("alive " + world.isAlive(again));
            world.destroy(entity);
        };

        world.destroy(followed);

        assertThat(log).containsExactly("destroying 1", "destroying 1", "alive true");
    }

    @Test
    void aTaskAfterAnEditWaitsForItsHooksAndOutsideOneRunsNow() {
        world.onRemove(Health.class, (entity, health) -> log.add("hook"));
        follower.follow(followed);
        onDestroying = entity -> extensions.afterEdit(() -> {
            log.add("alive " + world.isAlive(entity));
            throw new ArithmeticException("task");
        });

        assertThatThrownBy(() -> world.destroy(followed)).hasMessage("task");
        extensions.afterEdit(() -> log.add("now"));

        assertThat(log).containsExactly("destroying 1", "hook", "alive false", "now");
    }

    @Test
    void editsThatCountAsOneShareAnEndEvenIfTheyFail() {
        world.onRemove(Health.class, (entity, health) -> log.add("hook"));

        assertThatThrownBy(() -> extensions.asOneEdit(() -> {
                    extensions.afterEdit(() -> log.add("after"));
                    world.destroy(plain);
                    world.destroy(followed);
                    log.add("made");
                    throw new ArithmeticException("edits");
                }))
                .hasMessage("edits");

        assertThat(log).containsExactly("made", "hook", "hook", "after");
        assertThat(extensions.isIdle()).isTrue();
    }

    @Test
    void aTaskHearsOfInboxesThatOpenAndClose() {
        extensions
                .events()
                .onReadersChanged(() -> log.add("read " + extensions.events().hasReader(Health.class)));

        world.addSystem(Phase.UPDATE, context -> {
                    context.inbox(Record.class);
                    return delta -> {};
                })
                .remove();

        assertThat(log).containsExactly("read true", "read false");
    }

    @Test
    void oneEntityIsMatchedWithItsLatestEditsEvenInALoop() {
        Query healthy = world.query(Aspect.all(Health.class));
        long bare = world.spawn();

        healthy.forEachWhile(row -> {
            world.set(bare, new Health(1));
            world.remove(followed, Health.class);
            long born = world.spawn(new Health(1));
            world.destroy(plain);
            LongStream.of(bare, followed, born, plain)
                    .forEach(entity -> log.add("" + extensions.matches(entity, healthy)));
            return false;
        });

        assertThat(log).containsExactly("true", "false", "true", "false");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> extensions.matches(bare, new World().query(Aspect.all())));
    }

    @Test
    void theTreeCanBeWalkedLinkByLink() {
        long local = world.spawnLocal();
        world.setParent(local, plain);
        world.setParent(followed, plain);
        world.detach(plain);

        assertThat(extensions.firstChild(plain)).isEqualTo(local);
        assertThat(extensions.nextSibling(local)).isEqualTo(followed);
        assertThat(List.of(
                        extensions.nextSibling(followed), extensions.nextSibling(plain), extensions.firstChild(local)))
                .containsOnly(Entity.NONE);
        assertThat(extensions.isDetachedItself(plain)).isTrue();
        assertThat(extensions.isDetachedItself(followed)).isFalse();
    }

    @Test
    void ranksOrderSiblingsThroughEditsAndRestores() {
        long parent = world.spawn();
        long[] children = {world.spawn(), world.spawnLocal(), world.spawn(), world.spawn()};
        Runnable check = () -> assertThat(Arrays.stream(world.children(parent)).mapToInt(extensions::siblingRank))
                .hasSize(4)
                .isSorted()
                .doesNotHaveDuplicates();
        Arrays.stream(children).forEach(child -> world.setParent(child, parent));
        Snapshot before = world.snapshot();
        check.run();

        world.setParent(children[0], Entity.NONE);
        assertThat(extensions.siblingRank(children[0])).isZero();
        world.setParent(children[0], parent);
        check.run();

        world.restore(before);
        check.run();
    }
}
