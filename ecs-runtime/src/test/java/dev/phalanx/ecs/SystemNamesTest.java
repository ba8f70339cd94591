package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Systems that are known by a name, and ordered by their handles. */
class SystemNamesTest {
    private final World world = new World();
    private final List<String> log = new ArrayList<>();

    private SystemHandle add(String name) {
        return world.addSystem(Phase.FIXED, name, context -> delta -> log.add(name));
    }

    @Test
    void theScheduleAndErrorsUseTheName() {
        SystemHandle system = world.addExclusiveSystem(Phase.FIXED, "météo 100%s", delta -> {
            throw new IllegalStateException("rain");
        });

        assertThat(system.name()).isEqualTo("météo 100%s");
        assertThat(world.schedule().toString()).contains("météo 100%s");
        assertThatThrownBy(world::step).hasMessageContainingAll("météo 100%s", "rain");
    }

    @Test
    void aBlankNameIsRefused() {
        assertThatThrownBy(() -> add(" ")).hasMessageContaining("cannot be blank");
        assertThat(world.schedule().systems()).isEmpty();
    }

    @Test
    void handlesOrderSystemsOfOneClass() {
        SystemHandle draw = add("draw");
        SystemHandle move = add("move").before(draw);
        SystemHandle steer = add("steer");
        move.after(steer);

        world.step();

        assertThat(log).containsExactly("steer", "move", "draw");
        assertThat(world.schedule().groups(Phase.FIXED)).hasSize(3);
    }

    @Test
    void aCycleIsRefusedAndLeavesTheOrder() {
        SystemHandle first = add("first");
        SystemHandle second = add("second").after(first);

        assertThatThrownBy(() -> first.after(second)).hasMessageContainingAll("first", "second");
        world.step();

        assertThat(log).containsExactly("first", "second");
    }

    @Test
    void aRemovedSystemOrdersNothing() {
        SystemHandle first = add("first");
        SystemHandle second = add("second");
        SystemHandle between = add("between").after(second).before(first);

        between.remove();
        world.step();

        assertThat(log).containsExactly("first", "second");
    }

    @Test
    void anOrderThatCannotHoldIsRefused() {
        SystemHandle system = add("move");
        SystemHandle drawing = world.addExclusiveSystem(Phase.RENDER, "draw", delta -> {});
        SystemHandle foreign = new World().addExclusiveSystem(Phase.FIXED, "foreign", delta -> {});

        assertThatThrownBy(() -> system.before(system)).hasMessageContaining("the same system");
        assertThatThrownBy(() -> system.after(drawing)).hasMessageContainingAll("move", "draw", "FIXED and RENDER");
        assertThatThrownBy(() -> system.before(foreign)).hasMessageContaining("different worlds");
    }
}
