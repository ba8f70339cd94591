package dev.phalanx.bench.cliffs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.bench.cliffs.Particles.Particle;
import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PhalanxParts.Position;
import dev.phalanx.bench.common.PhalanxParts.Velocity;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.LoopCompilation;
import dev.phalanx.ecs.LoopStatus;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.SystemHandle;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.function.Consumer;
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
        assertThat(played(contestant)).isEqualTo(played(Contestant.BARE));
    }

    @Test
    void aFrameRunsEachLoopFiveTimes() {
        Particles particles = Particles.of(Contestant.BARE, 1);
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

    @Test
    @SuppressWarnings("unchecked")
    void theLoopsOfATwinAreCompiledAsAGamesAre() {
        World world = World.builder().compileLoops(LoopCompilation.ALWAYS).build();
        ((Consumer<World>) Twin.of(PhalanxSystems.class)).accept(world);
        Particle particle = Particle.of(Motion.seeded(1).get(0));
        world.spawn(new Position(1, 2), new Velocity(3, 4), particle.life(), particle.look());
        world.step();
        assertThat(world.schedule().systems(Phase.FIXED))
                .flatMap(SystemHandle::loops)
                .hasSize(10)
                .allMatch(LoopStatus::isCompiled);
    }

    private static List<Particle> played(Contestant contestant) {
        Particles particles = Particles.of(contestant, ENTITIES);
        for (int frame = 0; frame < FRAMES; frame++) {
            particles.frame();
        }
        return particles.particles();
    }
}
