package dev.phalanx.save;

import static dev.phalanx.save.Saves.bytes;
import static dev.phalanx.save.Saves.in;
import static dev.phalanx.save.Saves.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.SystemHandle;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A system's clock, watch sets and events follow its name and the types that it reads, in a later version too. */
class SystemStateTest {
    record Pay(int gold) {}

    record Ping(int count) {}

    private static final SaveFormat FORMAT = Saves.format("pay", Pay.class, "ping", Ping.class);

    private final List<String> heard = new ArrayList<>();
    private final World old = new World();
    private final World world = new World();

    @Test
    void aLambdaThatIsAddedBeforeAnotherTakesNoneOfItsEvents() {
        old.addSystem(Phase.FIXED, reading("payer", Pay.class));
        old.send(new Pay(100));
        world.addSystem(Phase.FIXED, reading("pinger", Ping.class));
        world.addSystem(Phase.FIXED, reading("payer", Pay.class));

        loadAndStep();

        assertThat(heard).containsExactly("payer Pay[gold=100]");
    }

    @Test
    void aSystemThatReadsMoreTypesNowKeepsTheEventsOfTheOldOnes() {
        old.addSystem(Phase.FIXED, reading("both", Pay.class));
        old.send(new Pay(100));
        world.addSystem(Phase.FIXED, reading("both", Ping.class, Pay.class));

        loadAndStep();

        assertThat(heard).containsExactly("both Pay[gold=100]");
    }

    @Test
    void watchesFollowTheirComponents() {
        old.addSystem(Phase.FIXED, watching(Pay.class));
        old.spawn(new Pay(1), new Ping(1));
        old.step();
        old.spawn(new Pay(2), new Ping(2));
        world.addSystem(Phase.FIXED, watching(Ping.class));
        world.addSystem(Phase.FIXED, watching(Pay.class));
        heard.clear();

        loadAndStep();

        assertThat(heard).containsExactly("Ping added 2", "Pay added 1");
    }

    @Test
    void clocksFollowTheirPeriods() {
        old.addExclusiveSystem(Phase.FIXED, delta -> {}).every(1);
        IntStream.range(0, 59).forEach(step -> old.step());
        world.addExclusiveSystem(Phase.FIXED, delta -> heard.add("new")).every(0.5f);
        world.addExclusiveSystem(Phase.FIXED, delta -> heard.add("old")).every(1);

        loadAndStep();

        assertThat(heard).containsExactly("old");
    }

    @Test
    void twinsThatCannotBeToldApartAreRefusedUntilTheNewOneHasAName() {
        old.addSystem(Phase.FIXED, reading("old", Pay.class));
        old.send(new Pay(100));
        SystemHandle twin = world.addSystem(Phase.FIXED, reading("new", Pay.class));
        world.addSystem(Phase.FIXED, reading("old", Pay.class));

        assertThat(refusal(this::loadAndStep))
                .hasMessageContainingAll("a lambda in SystemStateTest", "names of their own");

        twin.remove();
        world.addSystem(Phase.FIXED, "audit", reading("new", Pay.class));
        loadAndStep();
        assertThat(heard).containsExactly("old Pay[gold=100]");
    }

    /** It is from a world with the payer alone, which had yet to read a Pay of 100. */
    @Test
    void inAFileOfFormat1TheEventsTellWhoseTheyAre() throws IOException {
        world.addSystem(Phase.FIXED, reading("pinger", Ping.class));
        world.addSystem(Phase.FIXED, reading("payer", Pay.class));

        try (InputStream in = getClass().getResourceAsStream("payer-1.save")) {
            FORMAT.load(world, in);
        }
        world.step();

        assertThat(heard).containsExactly("payer Pay[gold=100]");
    }

    private void loadAndStep() {
        FORMAT.load(world, in(bytes(FORMAT, old)));
        world.step();
    }

    private Function<SystemContext, EntitySystem> reading(String label, Class<?>... types) {
        return context -> {
            List<Inbox<?>> inboxes =
                    Stream.of(types).<Inbox<?>>map(context::inbox).toList();
            return delta -> inboxes.forEach(inbox -> inbox.forEach(event -> heard.add(label + " " + event)));
        };
    }

    private Function<SystemContext, EntitySystem> watching(Class<?> type) {
        return context -> {
            Watch watch = context.watch(Aspect.all(type));
            return delta ->
                    heard.add(type.getSimpleName() + " added " + watch.added().size());
        };
    }
}
