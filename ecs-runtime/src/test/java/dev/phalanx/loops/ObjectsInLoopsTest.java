package dev.phalanx.loops;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Mapper;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

/** A compiled loop allocates fewer objects, but each constructor takes effect once and each object has one identity. */
class ObjectsInLoopsTest extends LoopFixture {
    record Damage(int amount, boolean critical) {
        Damage {
            if (critical) {
                amount *= 2;
            }
        }
    }

    record Health(int points) {
        Health {
            points = Math.max(0, points);
        }
    }

    record Halved(Vector2f vector) {
        Halved {
            vector.mul(0.5f);
        }
    }

    private final Set<Runnable> tasks = new HashSet<>();

    @Test
    void aConstructorThatIsReachedWithAndWithoutAnUnknownCall() {
        Set<Long> stunned = Set.of(entities[0]);
        List<Damage> hits = new ArrayList<>();

        query.forEach(row -> hits.add(new Damage(10, x.get(row) < 2 && stunned.contains(row.entity()))));

        assertThat(hits).extracting(Damage::amount).containsExactly(20, 10, 10, 10);
        assertWhollyCompiled();
    }

    @Test
    void aConstructorThatChangesItsArgument() {
        Mapper<Halved> halves = world.mapper(Halved.class);
        FloatField length = halves.floatField("vector.x");

        query.forEach(row -> halves.set(row, new Halved(new Vector2f(y.get(row), 0))));

        assertThat(values(length)).containsExactly(0f, 5f, 10f, 15f);
        assertCompiled();
    }

    @Test
    void aComparisonSeesWhatTheLastRoundAssigned() {
        query.forEach(row -> {
            Health goal = new Health(5);
            Health current = new Health(1);
            for (int round = 0; round < 3; round++) {
                x.add(row, current == goal ? 100 : 0);
                current = goal;
            }
        });

        assertThat(values(x)).containsExactly(200f, 201f, 202f, 203f);
        assertWhollyCompiled();
    }

    @Test
    void aRecordThatLeavesInSeveralRoundsIsOneObject() {
        Pos[] seen = new Pos[3];

        query.forEach(row -> {
            Pos own = positions.get(row);
            Pos other = new Pos(2, 2);
            for (int round = 0; round < 3; round++) {
                seen[round] = round < 2 ? own : other;
            }
        });

        assertThat(seen[0]).isSameAs(seen[1]).isEqualTo(new Pos(3, 30));
        assertWhollyCompiled();
    }

    @Test
    void aLambdaThatCapturesNothingIsOneObject() {
        requestTask();

        query.forEach(row -> {
            x.add(row, 1);
            requestTask();
        });

        assertThat(tasks).hasSize(1);
        assertWhollyCompiled();
    }

    @Test
    void aLambdaThatIsOnlyCalledDoesNotStopTheCompiler() {
        Map<Boolean, List<Float>> bySide = new HashMap<>();

        query.forEach(row -> bySide.computeIfAbsent(x.get(row) < 1, side -> new ArrayList<>())
                .add(y.get(row)));

        assertThat(bySide).isEqualTo(Map.of(true, List.of(0f), false, List.of(10f, 20f, 30f)));
        assertWhollyCompiled();
    }

    private void requestTask() {
        tasks.add(Thread::yield);
    }
}
