package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Outbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.RendererConfig;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.ParticleBurst;
import dev.phalanx.render.view.ParticleEffect;
import dev.phalanx.render.view.ParticleEmitter;
import dev.phalanx.render.view.Particles;
import dev.phalanx.spatial.Transform;
import dev.phalanx.spatial.Trig;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Runs the examples of docs/particles.md. With {@code -Dphalanx.pictures=true} it writes the page's picture too. */
class ParticlesExamplesTest {
    private static final float UP = (float) -Math.PI / 2;

    static final ParticleEffect FIRE = ParticleEffect.glows()
            .withRate(300)
            .withSpawnCircle(16)
            .withLife(0.6f, 1.2f)
            .withGravity(0, -240)
            .withSize(22, 36)
            .withScales(1, 0.3f)
            .withColors(0xFF902060, 0xFF401060, 0x60100000)
            .withBlend(Blend.ADD);

    static final ParticleEffect SPARKS = ParticleEffect.circles()
            .withBurst(120)
            .withLife(0.5f, 1)
            .withSpeed(40, 260)
            .withDrag(3)
            .withSize(2, 3)
            .withStreak(0.15f)
            .withColors(0xFFFFC0FF, 0xFFA030FF, 0xFF200000);

    private final Engine engine = Engine.open(EngineConfig.builder()
            .size(720, 200)
            .background(0x10141CFF)
            .offscreen(true)
            .build());
    private final World world = engine.world();

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void thePicture() {
        world.spawn(Transform.at(80, 160), ParticleEmitter.of(FIRE));

        ParticleEffect confetti = ParticleEffect.squares()
                .withRate(110)
                .withLife(1.2f, 1.6f)
                .withDirection(UP, 0.6f)
                .withSpeed(200, 280)
                .withGravity(0, 260)
                .withSpin(-8, 8)
                .withSize(3, 6)
                .withRandomTints(0xFF5070FF, 0xFFD040FF, 0x50D080FF, 0x50A0FFFF)
                .prewarmed();
        world.spawn(Transform.at(430, 185), ParticleEmitter.of(confetti));
        ParticleEffect trail = ParticleEffect.glows()
                .withRate(400)
                .withLife(0.9f, 1)
                .withSpeed(0, 10)
                .withScales(1, 0.2f)
                .withColors(0xC0F0FF80, 0x4060FF80, 0x4020C000)
                .withBlend(Blend.ADD);
        long comet = world.spawn(Transform.at(690, 100), ParticleEmitter.of(trail));
        for (int frame = 0; frame < 45; frame++) {
            world.set(comet, Transform.at(620 + 70 * Trig.cos(frame * 0.17f), 100 + 70 * Trig.sin(frame * 0.17f)));
            if (frame == 33) {
                world.send(SPARKS.at(240, 100));
            }
            engine.frame(1 / 30f);
        }

        Pixels picture = engine.screenshot();
        assertThat(picture.rgba(80, 155) >>> 24).isEqualTo(0xFF);
        assertThat(picture.rgba(620, 100)).isEqualTo(0x10141CFF);
        if (Boolean.getBoolean("phalanx.pictures")) {
            picture.savePng(Path.of("..", "docs", "particles.png"));
        }
    }

    @Test
    void controllingAnEmitter() {
        long ship = world.spawn(Transform.at(80, 160), ParticleEmitter.of(FIRE));
        long gun = world.spawn(Transform.at(80, 160), ParticleEmitter.of(SPARKS).withEmitting(false));
        float throttle = 0.5f;
        engine.frame(0);

        world.set(ship, world.get(ship, ParticleEmitter.class).withIntensity(throttle));
        world.set(gun, world.get(gun, ParticleEmitter.class).restarted());

        engine.frame(0.1f);
        assertThat(engine.particles().count(ship)).isEqualTo(15);
        assertThat(engine.particles().count(gun)).isEqualTo(120);
    }

    @Test
    void sendingFromASystem() {
        world.addSystem(Phase.FIXED, context -> {
            Outbox<ParticleBurst> bursts = context.outbox(ParticleBurst.class);
            return delta -> bursts.send(SPARKS.at(240, 100).withRotation(0.5f));
        });

        engine.frame(1 / 60f);
        assertThat(engine.particles().count()).isEqualTo(120);
    }

    @Test
    void pictures() {
        engine.assets().add("smoke.png", Pixels.paint(16, 8, (x, y) -> x < 4 && y < 4 ? 0x808080FF : 0));
        engine.assets().add("rocks.png", Pixels.paint(12, 4, (x, y) -> 0x604020FF));

        ParticleEffect smoke = ParticleEffect.of("smoke.png").withSheet(4, 2).withRate(20);
        ParticleEffect debris = ParticleEffect.of("rocks.png")
                .withSheet(3, 1)
                .withRandomFrames()
                .withBurst(12);

        world.spawn(Transform.at(10, 10), ParticleEmitter.of(smoke));
        world.send(debris.at(30, 10));
        engine.frame(0);
        engine.frame(1 / 60f);
        assertThat(engine.screenshot().rgba(10, 10)).isEqualTo(0x808080FF);
        assertThat(engine.screenshot().rgba(30, 10)).isEqualTo(0x604020FF);
    }

    @Test
    void withoutAnEngine() {
        World world = new World();
        try (Renderer renderer = Renderer.create(world, RendererConfig.builder().build())) {
            Particles particles = Particles.install(world, renderer.assets());
            renderer.addViewType(ParticleEmitter.class, particles.quadEmitter());

            world.send(SPARKS.at(40, 40));
            renderer.render(720, 200);
            assertThat(renderer.stats().quads()).isEqualTo(120);
        }
    }
}
