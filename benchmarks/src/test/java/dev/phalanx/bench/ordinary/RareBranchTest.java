package dev.phalanx.bench.ordinary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.ordinary.common.Simulation;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Counts how often a branch is taken, by a change of a value that only that branch makes. It watches the bare version,
 * which {@link OrdinarySystemTest} shows to be equal to the others.
 */
class RareBranchTest {
    private static final int SIZE = 300;
    private static final int STEPS = 600;

    enum Change {
        ANY,
        RISE,
        FALL,
        /** By more than anything moves in one step. */
        JUMP;

        boolean isBetween(Object before, Object after) {
            if (this == ANY) {
                return !Objects.equals(before, after);
            }
            double difference = before == null ? 0 : ((Number) after).doubleValue() - ((Number) before).doubleValue();
            return this == JUMP ? Math.abs(difference) > 20 : this == RISE ? difference > 0 : difference < 0;
        }
    }

    @ParameterizedTest
    @CsvSource({
        "BOUNCE, Velocity.x, RISE",
        "BOUNCE, Velocity.x, FALL",
        "BOUNCE, Velocity.y, RISE",
        "BOUNCE, Velocity.y, FALL",
        "VEHICLES, Engine.fuel, RISE",
        "VEHICLES, Engine.overheated, ANY",
        "VEHICLES, Heading.x, ANY",
        "VEHICLES, Heading.y, ANY",
        "GUARDS, Guard.mode, ANY",
        "GUARDS, Guard.speed, ANY",
        "ANIMATION, Clip.glyph, ANY",
        "ANIMATION, Clip.layer, ANY",
        "MARCH, Position.y, JUMP",
        "LEVELS, Strength.damage, ANY",
        "CROPS, Crop.growth, FALL",
        "WANDER, Velocity.x, ANY",
        "CENTRE, Position.x, JUMP",
        "WEAPONS, Trigger.ammo, FALL",
        "WEAPONS, Trigger.ammo, RISE",
        "PLATFORMER, Velocity.y, FALL",
        "PICKUPS, Bob.phase, FALL",
        "SPIN, Rotor.angle, FALL",
        "FADE, Life.age, FALL",
        "POWER, Machine.progress, FALL",
        "POISON, Health.points, RISE",
        "SCROLL, Backdrop.x, RISE",
        "SHIPS, Thruster.boosting, ANY",
        "HOMING, Position.x, JUMP",
        "DEBRIS, Flight.velocity.y, RISE",
        "HITBOXES, Box.centre.y, JUMP",
        "HAZARD, Health.points, RISE",
        "SPRINT, Effort.rate, ANY",
        "VILLAGE, Fight.left, RISE",
        "VILLAGE, Food.value, JUMP",
        "FIREWORKS, Fuse.length, ANY",
        "STATUSES, Burning, ANY",
        "STATUSES, Chilled, ANY",
        "HITS, Health.points, RISE"
    })
    void aRareBranchIsTakenAsOftenAfterALongRun(OrdinarySystem system, String path, Change change) {
        Simulation simulation = Simulation.of(Contestant.BARE, system.newVersions(), SIZE);
        double early = share(simulation, path, change);
        IntStream.range(0, 20_000).forEach(step -> simulation.step());
        assertThat(early).isStrictlyBetween(0.0, 0.1);
        assertThat(share(simulation, path, change)).isCloseTo(early, withinPercentage(40));
    }

    /** The dead leaders' followers, the excluded, those past the end of the supply, and so on. */
    @ParameterizedTest
    @CsvSource({
        "MARCH, Position.x, 0.05, 0.15",
        "DRIFT, Transform.x, 0.05, 0.15",
        "FOLLOW, Position.x, 0.02, 0.15",
        "HOMING, Position.x, 0.11, 0.25",
        "POWER, Machine.progress, 0.2, 0.3",
        "LAMPS, Lit.light, 0.6, 0.95",
        "HAZARD, Health.points, 0.02, 0.1"
    })
    void someEntitiesAreLeftAlone(OrdinarySystem system, String path, double least, double most) {
        Simulation simulation = Simulation.of(Contestant.BARE, system.newVersions(), SIZE);
        List<Map<String, Object>> before = simulation.entities();
        simulation.step();
        assertThat(1 - share(before, simulation.entities(), path, Change.ANY)).isBetween(least, most);
    }

    private static double share(Simulation simulation, String path, Change change) {
        double sum = 0;
        List<Map<String, Object>> before = simulation.entities();
        for (int step = 0; step < STEPS; step++) {
            simulation.step();
            List<Map<String, Object>> after = simulation.entities();
            sum += share(before, after, path, change);
            before = after;
        }
        return sum / STEPS;
    }

    private static double share(
            List<Map<String, Object>> before, List<Map<String, Object>> after, String path, Change change) {
        return IntStream.range(0, Math.min(before.size(), after.size()))
                .mapToDouble(i ->
                        change.isBetween(before.get(i).get(path), after.get(i).get(path)) ? 1 : 0)
                .average()
                .orElseThrow();
    }
}
