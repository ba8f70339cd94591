package dev.phalanx.bench.hierarchy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.hierarchy.Fleet.Drive;
import dev.phalanx.spatial.Transform;
import org.joml.Matrix3x2f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ComposingTest {
    private static final int ENTITIES = 2000;
    private static final int STEPS = 30;

    @ParameterizedTest
    @EnumSource(names = {"PHALANX", "PHALANX_FEW_MOVED"})
    void bothReachTheProductsOfTheMovedTransforms(Contestant contestant) {
        Fleet fleet = HierarchyBenchmark.fleetOf(contestant, ENTITIES);
        Composing ours = HierarchyBenchmark.of(contestant, fleet);
        Composing theirs = HierarchyBenchmark.of(Contestant.ARTEMIS, fleet);
        for (int step = 0; step < STEPS; step++) {
            ours.step();
            theirs.step();
        }

        for (int number = 0; number < ENTITIES; number++) {
            assertThat(ours.toWorld(number)).isEqualTo(theirs.toWorld(number));
            assertThat(ours.toWorld(number).equals(expected(fleet, number), 0.05f))
                    .isTrue();
        }
    }

    private static Matrix3x2f expected(Fleet fleet, int number) {
        if (number == Fleet.NO_PARENT) {
            return new Matrix3x2f();
        }
        Transform own = fleet.transforms[number];
        Drive drive = fleet.drives[number];
        for (int step = 0; drive != null && step < STEPS; step++) {
            own = own.withPosition(Fleet.moved(own.x(), drive.vx()), Fleet.moved(own.y(), drive.vy()))
                    .withRotation(Fleet.turned(own.rotation(), drive.spin()));
        }
        return expected(fleet, Fleet.parentOf(number))
                .translate(own.x(), own.y())
                .rotate(own.rotation())
                .scale(own.scaleX(), own.scaleY());
    }
}
