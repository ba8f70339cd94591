package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResourceTest {
    record Score(int points) {}

    private final World world = new World();

    @Test
    void aResourceIsOnePerTypeAndWorld() {
        world.setResource(new Score(1));
        world.setResource(new Score(2));
        world.setResource(CharSequence.class, "text");

        assertThat(world.resource(Score.class)).isEqualTo(new Score(2));
        assertThat(world.resource(CharSequence.class)).isEqualTo("text");
        assertThat(world.resource(Time.class)).isSameAs(world.time());
        assertThat(new World().findResource(Score.class)).isNull();
        assertThat(world.removeResource(Score.class)).isTrue();
        assertThatThrownBy(() -> world.resource(Score.class))
                .hasMessageContainingAll("no resource Score", "setResource");
        assertThatThrownBy(() -> world.removeResource(Time.class)).hasMessageContaining("built in");
    }

    @Test
    void aHandleGivesThePresentValueAndOnlyAWriterSetsIt() {
        List<Integer> seen = new ArrayList<>();
        world.addSystem(Phase.FIXED, context -> {
            Resource<Score> score = context.writeResource(Score.class);
            return delta -> score.set(new Score(score.get().points() + 1));
        });
        world.addSystem(Phase.FIXED, context -> {
            Resource<Score> score = context.readResource(Score.class);
            return delta -> {
                seen.add(score.get().points());
                assertThatThrownBy(() -> score.set(new Score(0))).hasMessageContaining("writeResource(Score.class)");
                assertThatThrownBy(() -> world.setResource(new Score(0))).hasMessageContaining("writeResource");
            };
        });
        world.setResource(new Score(10));

        world.step();
        world.step();

        assertThat(seen).containsExactly(11, 12);
    }
}
