package dev.phalanx.bench.frame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.ParticleEffect;
import com.badlogic.gdx.utils.NumberUtils;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.batch.FrameBuilder;
import dev.phalanx.render.view.ParticleEmitter;
import dev.phalanx.render.view.Particles;
import dev.phalanx.render.view.QuadEmitter;
import dev.phalanx.render.view.QuadRows;
import dev.phalanx.render.view.QuadSink;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

/** The two draw other random numbers, so it is their particles' statistics that must agree. */
class FountainsTest {
    private static final int PARTICLES = 30_000;

    /** The position is relative to its fountain. */
    private record Drop(float x, float y, float rightX, float rightY, int green, int alpha) {
        double width() {
            return 2 * Math.hypot(rightX, rightY);
        }

        double turn() {
            return Math.abs(Math.atan2(rightY, rightX));
        }
    }

    @Test
    void bothDrawAsManyParticlesWithTheSameSpreadSizeTurnAndColour() {
        List<Drop> ours = ours();
        List<Drop> peers = peers();

        assertThat(ours.size()).isCloseTo(PARTICLES, withinPercentage(2));
        assertThat(peers.size()).isCloseTo(PARTICLES, withinPercentage(2));
        assertThat(mean(ours, Drop::y)).isCloseTo(mean(peers, Drop::y), within(2.5));
        for (ToDoubleFunction<Drop> value : List.<ToDoubleFunction<Drop>>of(
                drop -> Math.abs(drop.x), Drop::width, Drop::turn, Drop::green, Drop::alpha)) {
            assertThat(mean(ours, value)).isCloseTo(mean(peers, value), withinPercentage(5));
        }
    }

    private static List<Drop> ours() {
        World world = new World();
        Assets assets = new Assets(Path.of(""));
        PhalanxFountains.populate(world, assets, PARTICLES);
        QuadEmitter real = Particles.install(world, assets).quadEmitter();
        List<Drop> drops = new ArrayList<>();
        try (FrameBuilder builder = PhalanxDrawing.builderOf(world, assets)) {
            builder.addViewType(ParticleEmitter.class, new QuadEmitter() {
                @Override
                public void beginFrame() {
                    real.beginFrame();
                }

                @Override
                public void emit(long entity, QuadSink sink) {
                    boolean isLast = world.time().stepCount() == Fountains.FRAMES_TO_FILL;
                    real.emit(entity, isLast ? recording(sink, drops) : sink);
                }

                @Override
                public void endFrame(QuadSink sink) {
                    real.endFrame(sink);
                }
            });
            for (int frame = 0; frame < Fountains.FRAMES_TO_FILL; frame++) {
                world.update(Motion.DELTA);
                builder.build();
            }
            assertThat(builder.frame().quads()).as("none is culled").isGreaterThanOrEqualTo(drops.size());
        }
        return drops;
    }

    private static QuadSink recording(QuadSink sink, List<Drop> drops) {
        float x = sink.space().m20();
        float y = sink.space().m21();
        return proxy(QuadSink.class, (proxy, method, args) -> {
            Object result = method.invoke(sink, args);
            return result instanceof QuadRows rows ? recording(rows, x, y, drops) : result;
        });
    }

    private static QuadRows recording(QuadRows rows, float x, float y, List<Drop> drops) {
        return proxy(QuadRows.class, (proxy, method, args) -> {
            if (method.getName().equals("set") && args[7] instanceof Integer color && color != 0) {
                drops.add(new Drop(
                        (float) args[1] - x,
                        (float) args[2] - y,
                        (float) args[3],
                        (float) args[4],
                        color >>> 16 & 0xFF,
                        color & 0xFF));
            }
            return method.invoke(rows, args);
        });
    }

    private static List<Drop> peers() {
        GdxFountains fountains = new GdxFountains(PARTICLES, IdleGdx.install(Stage.IMAGE_SIDE));
        for (int frame = 0; frame < Fountains.FRAMES_TO_FILL; frame++) {
            fountains.frame();
        }
        List<Drop> drops = new ArrayList<>();
        for (ParticleEffect effect : fountains.effects) {
            float x = effect.getEmitters().first().getX();
            float y = effect.getEmitters().first().getY();
            effect.draw(proxy(Batch.class, (proxy, method, args) -> {
                if (method.getName().equals("draw") && args[1] instanceof float[] corners) {
                    int abgr = NumberUtils.floatToIntColor(corners[Batch.C1]);
                    drops.add(new Drop(
                            (corners[Batch.X1] + corners[Batch.X3]) / 2 - x,
                            (corners[Batch.Y1] + corners[Batch.Y3]) / 2 - y,
                            (corners[Batch.X4] - corners[Batch.X1]) / 2,
                            (corners[Batch.Y4] - corners[Batch.Y1]) / 2,
                            abgr >>> 8 & 0xFF,
                            abgr >>> 24));
                }
                return null;
            }));
        }
        return drops;
    }

    private static double mean(List<Drop> drops, ToDoubleFunction<Drop> value) {
        return drops.stream().mapToDouble(value).average().orElseThrow();
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }
}
