package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Verdict;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The examples of {@code docs/changes.md}. */
class ChangesExamplesTest {

    record Health(int points) {}

    record Bounty(int gold) {}

    static final class Body {}

    record Bars(List<Long> shown, List<Long> redrawn) {
        void show(long entity) {
            shown.add(entity);
        }

        void redraw(long entity) {
            redrawn.add(entity);
        }
    }

    private final World world = new World();
    private int gold;

    @Test
    void watches() {
        Bars bars = new Bars(new ArrayList<>(), new ArrayList<>());
        long hurt = world.spawn(new Health(5), new Bounty(1));
        long slain = world.spawn(new Health(5), new Bounty(30));
        Watch watch = world.watch(Aspect.all(Health.class, Bounty.class)).changesOf(Health.class);

        watch.clear();
        world.set(hurt, new Health(4));
        world.destroy(slain);
        long fresh = world.spawn(new Health(5), new Bounty(1));

        watch.added().forEach(bars::show);
        watch.changed().forEach(bars::redraw);
        watch.removed()
                .forEach(gone -> gold += watch.lastValue(gone, Bounty.class).gold());
        watch.clear();

        assertThat(bars).isEqualTo(new Bars(List.of(fresh), List.of(hurt)));
        assertThat(gold).isEqualTo(30);
    }

    @Test
    void aWatchInASystem() {
        Bars bars = new Bars(new ArrayList<>(), new ArrayList<>());
        long orc = world.spawn(new Health(5));
        world.addSystem(Phase.UPDATE, context -> {
            Watch hurt = context.watch(Aspect.all(Health.class)).changesOf(Health.class);
            return delta -> hurt.changed().forEach(bars::redraw);
        });

        world.update(0);
        world.set(orc, new Health(4));
        world.update(0);
        world.update(0);
        assertThat(bars.redrawn()).containsExactly(orc);
    }

    @Test
    void valueTests() {
        IntField points = world.mapper(Health.class).intField(Health::points);
        long orc = world.spawn(new Health(5));
        Watch dying = world.watch(Aspect.all(Health.class))
                .changesOf(Health.class)
                .test(entity -> points.get(entity) < 3 ? Verdict.TRACK : Verdict.DROP);

        assertThat(dying.added().isEmpty()).isTrue();
        points.set(orc, 2);
        assertThat(dying.added().toArray()).containsExactly(orc);
        dying.clear();
        points.set(orc, 4);
        assertThat(dying.removed().toArray()).containsExactly(orc);
    }

    @Test
    void hooks() {
        Set<Body> physics = new HashSet<>();
        world.onAdd(Body.class, (entity, body) -> physics.add(body));
        world.onRemove(Body.class, (entity, body) -> physics.remove(body));

        world.spawn(new Body());
        assertThat(physics).hasSize(1);
        world.close();
        assertThat(physics).isEmpty();
    }
}
