package dev.phalanx.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Outbox;
import dev.phalanx.ecs.Phase;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Who gets a message, and when. */
class SceneMessageTest extends SceneFixture {
    interface Harm {}

    record Burn() implements Harm {}

    private final GameObject tower = object("tower");
    private final GameObject wall = object("wall");

    @Test
    void aMessageKnowsItsSenderAndSource() {
        tower.addTag("enemy");
        Probe a = running(tower, "a");
        List<Message<Hit>> got = new ArrayList<>();
        handle(Hit.class, got::add);

        Message<Hit> own = a.send(new Hit(1));
        Message<Hit> plain = scene.send(new Hit(2));

        assertThat(got).containsExactly(own, plain);
        assertThat(own.payload()).isEqualTo(new Hit(1));
        assertThat(own.sender()).isSameAs(a);
        assertThat(own.source()).isEqualTo(tower);
        assertThat(own.from(Aspect.all().tag("enemy"))).isTrue();
        assertThat(own.from(Aspect.all().tag("friend"))).isFalse();
        assertThat(own.responses()).isEmpty();
        assertThat(plain.sender()).isNull();
        assertThat(plain.source()).isNull();
        assertThat(plain.from(Aspect.all())).isFalse();
    }

    @Test
    void receiversGoAsTheySubscribedWhateverTheTypeAndNeverTheSender() {
        Probe a = running(tower, "a");
        Probe b = running(tower, "b");
        Probe c = running(wall, "c");
        Probe all = running(wall, "all");
        Probe sender = running(wall, new Probe("sender").hearing(Burn.class, Object.class));
        all.subscribe(Object.class);
        c.subscribe(Harm.class);
        a.subscribe(Burn.class);
        b.subscribe(Harm.class);

        sender.send(new Burn());

        expect("c.got Burn", "a.got Burn", "b.got Burn", "all.got Burn");
    }

    @Test
    void aReceiverGetsAMessageOnceHoweverManyOfItsSubscriptionsMatch() {
        running(tower, new Probe("a").hearing(Burn.class, Burn.class, Harm.class, Object.class));

        scene.send(new Burn());

        expect("a.got Burn");
    }

    @Test
    void unsubscribingUndoesHandlersAndOnMessage() {
        Probe a = running(tower, new Probe("a").hearing(Hit.class, Ping.class));
        a.subscribe(Hit.class, message -> log.add("handler " + message.payload().damage()));
        scene.send(new Hit(1));
        expect("a.got Hit 1", "handler 1");

        a.unsubscribe(Hit.class);
        scene.send(new Hit(2));
        scene.send(new Ping());
        expect("a.got Ping");
    }

    @Test
    void anAspectChoosesTheOwnersAsTheyAreAtTheirTurn() {
        tower.set(new Health(1));
        running(object("moat"), new Probe("m").hearing(Hit.class));
        Probe a = running(tower, new Probe("a").hearing(Hit.class).on("got", self -> wall.set(new Health(1))));
        running(wall, new Probe("b").hearing(Hit.class));

        scene.send(new Hit(1), Aspect.all(Health.class));
        a.send(new Hit(2), Aspect.all().exclude(Health.class));

        expect("a.got Hit 1", "b.got Hit 1", "m.got Hit 2");
    }

    @Test
    void onlyThoseSubscribedAtTheSendAndRunningAtTheirTurnGetIt() {
        Probe a = running(tower, new Probe("a").hearing(Ping.class));
        Probe quitter = running(tower, new Probe("quitter").hearing(Ping.class));
        Probe ended = running(tower, new Probe("ended").hearing(Ping.class));
        running(wall, new Probe("asleep").hearing(Ping.class));
        Probe joiner = running(tower, "joiner");
        running(tower, new Probe("z").hearing(Ping.class));
        a.once("got", self -> {
            quitter.unsubscribe(Ping.class);
            ended.finish();
            wall.detach();
            joiner.subscribe(Ping.class);
            log.clear();
        });

        scene.send(new Ping());
        expect("z.got Ping");
        scene.send(new Ping());
        expect("a.got Ping", "z.got Ping", "joiner.got Ping");
    }

    @Test
    void aSendInAHandlerIsDeliveredBeforeTheOuterGoesOn() {
        running(tower, new Probe("a").hearing(Hit.class).on("got", self -> self.send(new Ping())));
        running(wall, new Probe("b").hearing(Hit.class, Ping.class));

        scene.send(new Hit(1));

        expect("a.got Hit 1", "b.got Ping", "b.got Hit 1");
    }

    @Test
    void sixtyFourSendsMayBeNestedAndTheErrorNamesOnlyTheCycle() {
        handle(Ping.class, message -> scene.send(new Hit(64)));
        handle(Hit.class, message -> {
            if (message.payload().damage() > 1) {
                scene.send(new Hit(message.payload().damage() - 1));
            }
        });

        assertThatThrownBy(() -> scene.send(new Ping()))
                .hasRootCauseInstanceOf(IllegalStateException.class)
                .hasMessageContaining("nested, of Hit;");
        assertThat(scene.send(new Hit(64)).payload()).isEqualTo(new Hit(64));
    }

    @Test
    void aHandlersFailureEndsTheDelivery() {
        running(tower, new Probe("a").hearing(Ping.class).failingIn("got"));
        running(wall, new Probe("b").hearing(Ping.class));

        assertThatThrownBy(() -> scene.send(new Ping()))
                .isInstanceOf(BehaviourException.class)
                .hasMessageContainingAll("behaviour a of", "\"tower\"", "handler of Ping");
        expect("a.got Ping");

        scene.send(new Ping());
        expect("a.got Ping", "b.got Ping");
    }

    @Test
    void messagesAndEventsReachBothSidesOnce() {
        List<String> fixed = inbox(Phase.FIXED, Hit.class);
        List<String> late = inbox(Phase.RENDER, Hit.class);
        handle(Hit.class, message -> {
            log.add(words(message.payload()) + " from " + message.sender());
            message.expire();
        });
        running(tower, "a").send(new Hit(1));
        world.send(new Hit(2));
        expect("Hit 1 from a");

        update();
        update();

        expect("Hit 2 from null", "a.update", "a.update");
        assertThat(fixed).isEqualTo(late).containsExactly("Hit 1", "Hit 2");
    }

    @Test
    void oneInstanceMayBeBothAMessageAndAnEvent() {
        Ping ping = new Ping();
        running(tower, new Probe("a").hearing(Ping.class).once("got", self -> world.send(ping)));

        scene.send(ping);
        world.step();
        world.step();

        expect("a.got Ping", "a.got Ping");
    }

    @Test
    void anOutboxOfAFixedStepIsHeardAtTheNextPass() {
        running(tower, new Probe("a").hearing(Hit.class));
        world.addSystem(Phase.FIXED, context -> {
            Outbox<Hit> hits = context.outbox(Hit.class);
            return delta -> hits.send(new Hit((int) world.time().stepCount()));
        });

        update();

        expect("a.got Hit 0", "a.got Hit 1", "a.update");
    }

    @Test
    void theEventsAfterOneThatFailsAreKept() {
        running(tower, new Probe("a").hearing(Hit.class).failingIn("got"));
        world.send(new Hit(1));
        world.send(new Hit(2));

        assertThatThrownBy(world::step).hasMessageContaining("handler of Hit");
        world.step();

        expect("a.got Hit 1", "a.got Hit 2");
    }

    @Test
    void whatIsAboutALocalEntitySkipsFixedInboxes() {
        List<String> fixed = inbox(Phase.FIXED, Object.class);
        List<String> late = inbox(Phase.RENDER, Object.class);
        GameObject spark = scene.object(world.spawnLocal());
        spark.setName("spark");
        running(spark, "a").send(new Ping());
        tower.addTag("lit");

        update();

        assertThat(late).containsExactly("ObjectAdded spark", "BehaviourAdded spark a", "Ping", "TagAdded tower lit");
        assertThat(fixed).containsExactly("TagAdded tower lit");
    }

    @Test
    void badMessagesAreRefused() {
        Probe a = running(tower, "a");

        assertThatNullPointerException().isThrownBy(() -> scene.send(null)).withMessageContaining("payload");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> a.subscribe(int.class))
                .withMessageContaining("box");
    }

    @Test
    void parallelWorkMayNotCallTheScene() {
        tower.set(new Health(1));
        Probe a = running(tower, new Probe("a").hearing(Ping.class));
        DelayedCall task = scene.callWithDelay(9, () -> {});
        GameObjectBuilder builder = scene.builder();
        List<Runnable> calls = List.of(
                () -> scene.send(new Ping()),
                () -> a.send(new Ping()),
                () -> a.subscribe(Hit.class),
                () -> a.unsubscribe(Ping.class),
                () -> a.fixedFrequency(1),
                a::finish,
                task::cancel,
                scene::clear,
                builder::build,
                tower::position,
                () -> scene.findByTag("any"),
                () -> scene.callWithDelay(0, () -> {}),
                () -> tower.setAttribute(ARMOUR, 1),
                () -> tower.findAttribute(ARMOUR),
                () -> tower.addBehaviour(new Probe("b")));
        List<Throwable> refusals = new ArrayList<>();
        Runnable tryAll = () -> calls.forEach(call -> refusals.add(catchThrowable(call::run)));
        world.addSystem(Phase.RENDER, context -> delta -> tryAll.run());

        world.query(Aspect.all(Health.class)).forEachParallel(row -> tryAll.run());
        update();

        assertThat(refusals)
                .hasSize(2 * calls.size())
                .allSatisfy(refusal -> assertThat(refusal)
                        .isInstanceOf(IllegalStateException.class)
                        .hasMessageContaining("in parallel work"));
        scene.send(new Ping());
        expect("a.update", "a.got Ping");
    }
}
