package dev.phalanx.bench.cliffs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.bench.cliffs.Particles.Particle;
import dev.phalanx.bench.common.Contestant;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Phase;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ParticlesTest {
    private static final int ENTITIES = 300;
    private static final int FRAMES = 30;

    @ParameterizedTest
    @EnumSource(names = {"PHALANX", "PHALANX_WATCH_READ", "ARTEMIS"})
    void everyContestantEndsAsBareArraysDo(Contestant contestant) {
        assertThat(played(contestant)).isEqualTo(played(Contestant.LIMIT));
    }

    @Test
    void aFrameRunsEachLoopFiveTimes() {
        Particles particles = Particles.of(Contestant.LIMIT, 1);
        particles.frame();
        assertThat(particles.particles().get(0).life().age()).isCloseTo(5 / 60f, within(1e-6f));
    }

    @Test
    void theFiftySystemsAreOfFiftyClassesAndTheWatchGivesEveryEntityOnceAFrame() {
        PhalanxParticles particles = (PhalanxParticles) Particles.of(Contestant.PHALANX_WATCH_READ, ENTITIES);
        assertThat(Twin.of(PhalanxSystems.class).getClass())
                .isNotIn(PhalanxSystems.class, Twin.of(PhalanxSystems.class).getClass());
        assertThat(particles.world.schedule().systems(Phase.FIXED)).hasSize(51);
        // In the first they are all new.
        for (int frame = 0; frame < 3; frame++) {
            particles.frame();
        }
        long[] ids = particles.world.query(Aspect.all()).toArray();
        assertThat(particles.idsRead).isEqualTo(2 * LongStream.of(ids).sum());
    }

    private static List<Particle> played(Contestant contestant) {
        Particles particles = Particles.of(contestant, ENTITIES);
        for (int frame = 0; frame < FRAMES; frame++) {
            particles.frame();
        }
        return particles.particles();
    }
}
