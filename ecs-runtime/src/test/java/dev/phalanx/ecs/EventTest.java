package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class EventTest {
    interface Noise {}

    record Bang(int number) implements Noise {}

    private final World world = new World();
    private final List<String> log = new ArrayList<>();

    private SystemHandle reader(Phase phase, String name, Function<SystemContext, Inbox<?>> open) {
        return world.addSystem(phase, context -> {
            Inbox<?> inbox = open.apply(context);
            return delta -> inbox.forEach(event -> log.add(name + ((Bang) event).number()));
        });
    }

    private void sendEachStep() {
        world.addSystem(Phase.FIXED, context -> {
            Outbox<Bang> bangs = context.outbox(Bang.class);
            Time time = context.time();
            return delta -> bangs.send(new Bang((int) time.stepCount() + (time.isReplay() ? 100 : 0)));
        });
    }

    @Test
    void everyInboxGetsEachEventOnceInOrderWhateverItsPhase() {
        reader(Phase.INPUT, "input", context -> context.inbox(Bang.class));
        sendEachStep();
        reader(Phase.FIXED, "fixed", context -> context.inbox(Noise.class));
        reader(Phase.RENDER, "render", context -> context.confirmedInbox(Bang.class));

        world.update(2 / 60f);
        world.send(new Bang(9));
        world.send("nobody reads this");
        world.update(0);
        world.update(0);

        assertThat(String.join(" ", log)).isEqualTo("fixed0 fixed1 render0 render1 input0 input1 input9 render9");
    }

    @Test
    void aSystemThatIsOffMissesNothingAndItsOwnEventsComeNextTime() {
        SystemHandle echo = world.addSystem(Phase.FIXED, context -> {
            Inbox<Bang> inbox = context.inbox(Bang.class);
            World own = context.world();
            return delta -> {
                inbox.forEach(bang -> own.send(new Bang(bang.number() + 1)));
                log.add("size " + inbox.size());
            };
        });
        echo.setEnabled(false);
        world.send(new Bang(1));
        world.step();
        world.send(new Bang(2));
        echo.setEnabled(true);

        world.step();
        world.step();

        assertThat(log).containsExactly("size 2", "size 2");
    }

    @Test
    void tapsSeeAllEventsAndReadersCanBeAskedFor() {
        Registration tap = world.extensions().events().tap(event -> log.add("tap " + event));
        assertThat(world.extensions().events().hasReader(Bang.class)).isFalse();
        SystemHandle reader = reader(Phase.UPDATE, "", context -> context.inbox(Noise.class));
        assertThat(world.extensions().events().hasReader(Bang.class)).isTrue();
        reader.remove();
        assertThat(world.extensions().events().hasReader(Bang.class)).isFalse();

        world.send("a");
        tap.close();
        world.send("b");

        assertThat(log).containsExactly("tap a");
    }

    @Test
    void anEventCanGoToTheFixedInboxesAlone() {
        Extensions extensions = world.extensions();
        extensions.events().tap(event -> log.add("tap"));
        reader(Phase.UPDATE, "frame ", context -> context.inbox(Bang.class));
        assertThat(extensions.events().hasFixedReader(Bang.class)).isFalse();
        reader(Phase.FIXED, "step ", context -> context.inbox(Noise.class));
        assertThat(extensions.events().hasFixedReader(Bang.class)).isTrue();
        assertThat(extensions.events().hasFixedReader(String.class)).isFalse();

        extensions.events().sendToFixed(new Bang(1));
        world.update(1 / 60f);

        assertThat(log).singleElement().asString().startsWith("step ");
    }

    @Test
    void aConfirmedInboxGetsOnlyTheFinalTimeline() {
        sendEachStep();
        reader(Phase.RENDER, "", context -> context.confirmedInbox(Bang.class));
        StepGate gate = world.extensions().gateSteps(step -> true);

        world.update(3 / 60f);
        gate.confirm(0);
        gate.replay(1);
        gate.replay(2);
        gate.confirm(1);
        world.update(0);
        assertThat(log).containsExactly("0", "101");
        assertThatThrownBy(() -> gate.replay(1)).hasMessageContainingAll("step 1", "first unconfirmed step is 2");
        assertThatThrownBy(() -> gate.confirm(3)).hasMessageContaining("has not ended");

        gate.close();
        world.update(0);
        assertThat(log).containsExactly("0", "101", "102");

        world.extensions().gateSteps(step -> true);
        assertThatThrownBy(() -> gate.step(() -> {})).hasMessage("cannot run a step: the step gate is closed");
        assertThatThrownBy(() -> gate.replay(3)).hasMessage("cannot replay a step: the step gate is closed");
        assertThatThrownBy(() -> gate.confirm(2)).hasMessage("cannot confirm a step: the step gate is closed");
    }

    @Test
    void aGateStallsStepsAndMayReplayBeforeOne() {
        sendEachStep();
        reader(Phase.RENDER, "", context -> context.inbox(Bang.class));
        Iterator<Boolean> answers = List.of(true, false, true).iterator();
        StepGate[] gate = new StepGate[1];
        gate[0] = world.extensions().gateSteps(step -> {
            boolean go = answers.next();
            if (go && step == 1) {
                gate[0].replay(0);
            }
            return go;
        });

        world.update(3 / 60f);

        assertThat(log).containsExactly("0", "100", "1");
        assertThat(world.time().stepCount()).isEqualTo(2);
        assertThatThrownBy(() -> world.extensions().gateSteps(step -> true)).hasMessageContaining("already");
    }

    @Test
    void confirmingEarlierStepsDoesNotLetUnrepeatableWorkEdit() {
        StepGate gate = world.extensions().gateSteps(step -> true);
        world.update(1 / 60f);
        world.addExclusiveSystem(
                Phase.FIXED,
                delta -> world.extensions().runUnrepeatable(() -> {
                    gate.confirm(0);
                    world.spawn();
                }));

        assertThatThrownBy(() -> world.update(1 / 60f)).hasStackTraceContaining("a rollback would undo it");
        assertThat(world.size()).isZero();
    }
}
