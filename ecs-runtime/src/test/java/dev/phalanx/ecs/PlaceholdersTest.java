package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaceholdersTest {
    record Ref(@EntityId long entity) {}

    record Squad(List<Ref> members, Ref[] reserve, Map<String, Ref> roles) {
        static Squad of(long entity) {
            return new Squad(List.of(new Ref(entity)), new Ref[] {new Ref(entity)}, Map.of("chief", new Ref(entity)));
        }

        Stream<Long> links() {
            return Stream.of(members.get(0), reserve[0], roles.get("chief")).map(Ref::entity);
        }
    }

    record Orc(int rank) {}

    private final World world = new World();
    private final Query orcs = world.query(Aspect.all(Orc.class));

    @Test
    void theyAreResolvedInElementsAtAnyDepth() {
        long boss = world.spawn();
        long orc = world.commands().spawn(new Orc(1));
        world.commands().set(boss, Squad.of(orc));
        world.commands().spawn(Squad.of(orc));

        world.step();

        assertThat(world.query(Aspect.all(Squad.class)).toArray()).hasSize(2);
        for (long holder : world.query(Aspect.all(Squad.class)).toArray()) {
            assertThat(world.get(holder, Squad.class).links()).containsOnly(orcs.first());
        }
    }

    @ParameterizedTest
    @CsvSource({"1, false", "1, true", "4, false", "4, true"})
    void eventsArriveResolvedAndInTheOrderSent(int threads, boolean exclusive) {
        try (World own = World.builder().threads(threads).build()) {
            own.spawnMany(Template.of(), 100);
            List<Object> heard = new ArrayList<>();
            own.addSystem(Phase.FIXED, context -> {
                if (exclusive) {
                    context.world();
                }
                Commands commands = context.commands();
                Outbox<Object> outbox = context.outbox(Object.class);
                Query all = context.query(Aspect.all());
                return delta -> all.forEachParallel(row -> {
                    int slot = Entity.slot(row.entity());
                    outbox.send(slot % 2 == 0 ? slot : Squad.of(commands.spawn(new Orc(slot))));
                });
            });
            own.addSystem(Phase.FIXED, context -> {
                Inbox<Object> inbox = context.inbox(Object.class);
                return delta -> inbox.forEach(heard::add);
            });

            own.step();

            assertThat(heard)
                    .map(event -> event instanceof Squad squad
                            ? own.get(squad.links().distinct().reduce(0L, Long::sum), Orc.class)
                                    .rank()
                            : (Integer) event)
                    .containsExactlyElementsOf(IntStream.range(0, 100).boxed().toList());
        }
    }

    @Test
    void whereNoneCanBeResolvedItIsRefused() {
        long boss = world.spawn();
        long orc = world.commands().spawn(new Orc(1));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.setResource(Squad.of(orc)))
                .withMessageContainingAll("Squad", "placeholder");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Template.of(Squad.of(orc)))
                .withMessageContaining("Squad");
        world.step();
        assertThatThrownBy(() -> world.commands().set(boss, Squad.of(orc))).hasMessageContaining("placeholder");
        assertThat(world.findResource(Squad.class)).isNull();
    }
}
