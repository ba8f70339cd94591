package dev.phalanx.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

/** Behaviours made of lambdas. */
class FuncBehaviourTest extends ScriptFixture {

    @Test
    void lambdasAddUpAndFollowTheLifeCycle() {
        FuncBehaviour func = new FuncBehaviour("lamp");
        for (String n : new String[] {"1", "2"}) {
            func.doOnRemove(say("remove" + n))
                    .doOnFinish(say("finish" + n))
                    .doOnDetach(say("detach" + n))
                    .doOnUpdate((self, delta) -> log.add("update" + n + "=" + delta))
                    .doOnFixedUpdate(4, (self, delta) -> log.add("fixed" + n + "=" + delta))
                    .doOnAttach(say("attach" + n))
                    .doOnInit(
                            self -> log.add(self.name() + n + "@" + self.owner().name()));
        }
        hero.addBehaviour(func);
        assertThat(update())
                .isEqualTo("lamp1@hero lamp2@hero attach1 attach2 fixed1=0.25 fixed2=0.25 update1=0.25 update2=0.25");
        hero.detach();
        hero.attach();
        assertThat(heard()).isEqualTo("detach1 detach2 attach1 attach2");
        assertThat(hero.findBehaviour("lamp")).isSameAs(func);
        hero.destroy();
        assertThat(heard()).isEqualTo("finish1 finish2 detach1 detach2 remove1 remove2");
    }

    @Test
    void handlersAddUpAndBeginAfreshInEachLife() {
        FuncBehaviour func = new FuncBehaviour("ear")
                .doOnMessageOnce(Hit.class, (self, hit) -> log.add("once"))
                .doOnMessage(Hit.class, (self, message) -> log.add("any"))
                .doOnMessageIf(Hit.class, hit -> hit.payload().damage() > 1, (self, hit) -> log.add("hard"))
                .doOnMessageIf(
                        Hit.class,
                        (self, hit) -> hit.payload().damage() > self.owner().state(),
                        (self, hit) -> hit.respond("ouch"));
        hero.setState(2);
        for (int life = 0; life < 2; life++) {
            hero.addBehaviourAndRun(func);
            assertThat(scene.send(new Hit(1)).responses()).isEmpty();
            assertThat(scene.send(new Hit(3)).responses()).containsExactly("ouch");
            func.finish();
            scene.send(new Hit(3));
            assertThat(heard()).isEqualTo("once any any hard");
        }
    }

    @Test
    void aOnceHandlerIsSpentBeforeItRuns() {
        hero.addBehaviourAndRun(new FuncBehaviour("ear").doOnMessageOnce(Hit.class, (self, hit) -> {
            log.add("once");
            scene.send(new Hit(2));
        }));
        scene.send(new Hit(1));
        assertThat(heard()).isEqualTo("once");
    }

    @Test
    void lambdasMayBeGivenWhileItIsQueuedStartingOrRunning() {
        FuncBehaviour func = hero.addBehaviour(new FuncBehaviour("late"));
        func.doOnMessage(Hit.class, (self, hit) -> log.add("queued"));
        func.doOnInit(self -> self.doOnMessage(Hit.class, (again, hit) -> log.add("starting")));
        func.doOnUpdate((self, delta) -> self.doOnUpdate((again, later) -> log.add("more")));
        assertThat(updates(3)).containsExactly("", "more", "more more");
        func.doOnMessage(Hit.class, (self, hit) -> log.add("running"));
        scene.send(new Hit(1));
        assertThat(heard()).isEqualTo("queued starting running");
    }

    @Test
    void aDurationCountsItsOwnUpdatesInEachLife() {
        FuncBehaviour func = helper("f").duration(0.5f).doOnUpdate((self, delta) -> log.add("u"));
        hero.addBehaviour(func);
        assertThat(update()).isEqualTo("+f u");
        hero.detach();
        assertThat(updates(3)).containsOnly("");
        hero.attach();
        assertThat(updates(2)).containsExactly("u -f", "");
        hero.addBehaviour(func);
        assertThat(updates(3)).containsExactly("+f u", "u -f", "");
        assertThatIllegalArgumentException().isThrownBy(() -> func.duration(-1)).withMessageContaining("duration");
    }

    @Test
    void onRealTimeItEndsInAPause() {
        world.time().setSpeed(0);
        hero.addBehaviour(helper("f").realTime().duration(0.5f).doOnUpdate((self, delta) -> log.add("" + delta)));
        assertThat(updates(2)).containsExactly("+f 0.25", "0.25 -f");
    }

    @Test
    void aLambdaThatEndsItLeavesOutTheRest() {
        hero.addBehaviour(helper("a").doOnInit(Behaviour::finish).doOnInit(say("never")));
        hero.addBehaviour(
                helper("b").doOnUpdate((self, delta) -> self.finish()).doOnUpdate((self, delta) -> log.add("never")));
        assertThat(update()).isEqualTo("+a -a +b -b");
    }

    @Test
    void aTeardownCompletesAndADurationHoldsThoughLambdasThrow() {
        FuncBehaviour func = new FuncBehaviour("frail")
                .duration(FRAME)
                .doOnUpdate((self, delta) -> fail("first"))
                .doOnFinish(self -> fail("second"))
                .doOnFinish(say("finish"))
                .doOnRemove(say("remove"));
        hero.addBehaviour(func);
        assertThatThrownBy(this::update).hasMessageContainingAll("frail", "hero", "first");
        assertThat(update()).isEqualTo("finish remove");
    }

    private static void fail(String message) {
        throw new IllegalStateException(message);
    }
}
