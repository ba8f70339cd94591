package dev.phalanx.widget;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Phase;
import dev.phalanx.scene.TagAdded;
import org.junit.jupiter.api.Test;

/** Posted and subscribed events. */
class WidgetEventsTest extends WidgetFixture {

    @Test
    void aPostForcesAnUpdateWhateverTheAnswerAndTheBudget() {
        mounted(plan("r", plan("a"), plan("b"), plan("c")));
        widgets.budget(0);
        probe("r").due = Due.SKIP;
        probe("a").due = Due.priority(9);
        probe("b").due = Due.priority(0);
        probe("c").due = Due.at(100);
        for (String name : new String[] {"c", "b", "r"}) {
            assertThat(probe(name).post(1)).isTrue();
        }
        assertThat(logged("event")).isEmpty();
        assertThat(tick("event", "update"))
                .containsExactly("event r 1", "update r", "event b 1", "update b", "event c 1", "update c", "update a");
    }

    @Test
    void whatIsPostedAfterIntakeWaitsATick() {
        mounted(plan("r", plan("a")));
        once("update r", r -> probe("a").post("down"));
        once("event a", a -> a.post("again"));
        assertThat(tick("event")).isEmpty();
        assertThat(tick("event")).containsExactly("event a down");
        assertThat(tick("event")).containsExactly("event a again");
    }

    @Test
    void theLatestOfAKeyKeepsItsPlaceAndWaitsForAnUpdate() {
        mounted(plan("r"));
        Probe r = probe("r");
        r.due = Due.SKIP;
        r.postLatest("x", 1);
        r.postLatest("y", 2);
        assertThat(tick("event", "update")).isEmpty();
        r.postLatest("x", 3);
        r.post(4);
        assertThat(tick("event", "update")).containsExactly("event r 3", "event r 2", "event r 4", "update r");
        r.postLatest("x", 5);
        r.due = Due.NOW;
        assertThat(tick("event")).containsExactly("event r 5");
    }

    @Test
    void anEventThatIsReplacedInEveryTickStillArrives() {
        mounted(plan("r", plan("a")));
        on("update r", r -> probe("a").postLatest("count", r.updateDeltas.size()));
        assertThat(tick("event")).isEmpty();
        assertThat(tick("event")).containsExactly("event a 1");
        assertThat(tick("event")).containsExactly("event a 2");
        probe("a").due = Due.SKIP;
        ticks(2);
        probe("a").due = Due.NOW;
        assertThat(tick("event")).containsExactly("event a 5");
    }

    @Test
    void past1024WaitingAPostIsRefusedButNoWorldEventIsLost() {
        mounted(plan("r"));
        Probe r = probe("r");
        r.subscribe(Tap.class);
        assertThat(r.postLatest("key", "old")).isTrue();
        for (int i = 1; i < 1024; i++) {
            assertThat(r.post(i)).isTrue();
        }
        assertThat(r.post("over")).isFalse();
        assertThat(r.postLatest("other", "over")).isFalse();
        assertThat(r.postLatest("key", "new")).isTrue();
        world.send(new Tap(1));
        assertThat(tick("event"))
                .hasSize(1025)
                .startsWith("event r new")
                .endsWith("event r 1023", "event r " + new Tap(1));
        assertThat(r.post("room")).isTrue();
    }

    @Test
    void subscriptionsMatchSubtypesOnceAndHeedTheirTests() {
        mounted(plan("r", plan("a")));
        probe("r").due = Due.SKIP;
        probe("r").subscribe(Number.class);
        probe("r").subscribe(Integer.class);
        probe("a").subscribeIf(Integer.class, number -> number > 1);
        world.send(1);
        scene.send(2);
        world.send(3.5);
        world.send("unheard");
        assertThat(tick("event")).containsExactly("event r 1", "event r 2", "event r 3.5", "event a 2");

        probe("r").unsubscribe(Number.class);
        world.send(4.5);
        world.send(5);
        assertThat(tick("event")).containsExactly("event r 5", "event a 5");
    }

    @Test
    void aSubscriptionGetsOnlyWhatIsSentAfterIt() {
        mounted(plan("r", plan("a")));
        probe("r").subscribe(Integer.class);
        world.send(1);
        probe("a").subscribe(Integer.class);
        world.send(2);
        assertThat(tick("event")).containsExactly("event r 1", "event r 2", "event a 2");
    }

    @Test
    void eventsOfEveryPhaseArriveInTheirFrameAndThoseOfTheTickInTheNext() {
        mounted(plan("r"));
        probe("r").subscribe(Phase.class);
        for (Phase phase : new Phase[] {Phase.INPUT, Phase.UPDATE}) {
            world.addSystem(phase, context -> {
                var outbox = context.outbox(Phase.class);
                return delta -> outbox.send(phase);
            });
        }
        once("update r", r -> world.send(Phase.RENDER));
        assertThat(tick("event")).containsExactly("event r INPUT", "event r UPDATE");
        assertThat(tick("event")).containsExactly("event r RENDER", "event r INPUT", "event r UPDATE");
    }

    @Test
    void theScenesBuiltInMessagesArriveThoughNobodyElseListens() {
        mounted(plan("r"));
        probe("r").subscribe(TagAdded.class);
        world.addTag(world.spawn(), "enemy");
        assertThat(tick("event")).singleElement().asString().contains("TagAdded", "enemy");
        assertThat(world.extensions().events().hasReader(TagAdded.class)).isTrue();
        world.destroy(probe("r").entity());
        assertThat(world.extensions().events().hasReader(TagAdded.class)).isFalse();
    }

    @Test
    void aTestMaySendSubscribeAndDestroy() {
        mounted(plan("r", plan("a"), plan("b"), plan("c")));
        probe("a").subscribeIf(Integer.class, number -> {
            world.send("echo");
            probe("c").subscribe(Integer.class);
            return world.destroy(probe("b").entity());
        });
        probe("b").subscribe(Integer.class);
        probe("c").subscribe(String.class);
        world.send(1);
        assertThat(tick("event", "unmount")).containsExactly("unmount b", "event a 1");
        assertThat(tick("event")).containsExactly("event c echo");
    }

    @Test
    void anUnmountedWidgetGetsNothing() {
        Root<Plan> root = mounted(plan("r"));
        probe("r").subscribe(Integer.class);
        probe("r").post(1);
        world.send(2);
        root.unmount();
        assertThat(tick()).containsExactly("unmount r");
        assertThat(probe("r").post(3)).isFalse();
        assertThat(probe("r").postLatest("key", 4)).isFalse();
    }
}
