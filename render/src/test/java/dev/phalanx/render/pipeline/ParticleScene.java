package dev.phalanx.render.pipeline;

import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.pipeline.frame.PackedFrame;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.ParticleEffect;
import dev.phalanx.render.view.ParticleEmitter;
import dev.phalanx.render.view.Particles;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.spatial.Transform;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A world of 1,000 x 1,000 with particles and no OpenGL, whose quads can be read as numbers. */
final class ParticleScene {
    record Dot(float x, float y, float rightX, float rightY, float downX, float downY, int color) {
        float width() {
            return 2 * (float) Math.hypot(rightX, rightY);
        }

        float distanceTo(float otherX, float otherY) {
            return (float) Math.hypot(x - otherX, y - otherY);
        }
    }

    final World world = new World();
    final Particles particles;
    final FramePipeline pipeline;

    ParticleScene() {
        Assets assets = new Assets(Path.of(""));
        pipeline = new FramePipeline(world, assets, new Layout(1000, 1000, List.of(), SortOrder.BOTTOM_RIGHT), 256);
        particles = Particles.install(world, assets);
        pipeline.addViewType(ParticleEmitter.class, particles.quadEmitter());
    }

    /** Spawns an emitter in the middle, and draws its first frame. */
    long start(ParticleEffect effect) {
        long entity = world.spawn(Transform.at(500, 500), ParticleEmitter.of(effect));
        frame(0);
        return entity;
    }

    /** Returns how many particles are alive afterwards. */
    int frame(float seconds) {
        world.update(seconds);
        pipeline.build(1);
        return particles.count();
    }

    int run(float seconds, int framesPerSecond) {
        for (int i = 0; i < Math.round(seconds * framesPerSecond); i++) {
            frame(1f / framesPerSecond);
        }
        return particles.count();
    }

    /** What the last frame shows, back to front. */
    List<Dot> dots() {
        PackedFrame frame = pipeline.frame;
        List<Dot> dots = new ArrayList<>();
        for (int i = 0; i < frame.quadCount(); i++) {
            int at = frame.order()[i] * QuadBuffer.STRIDE;
            int color = frame.quads.data[at + 6];
            if (color != 0) {
                dots.add(new Dot(
                        value(at), value(at + 1), value(at + 2), value(at + 3), value(at + 4), value(at + 5), color));
            }
        }
        return dots;
    }

    private float value(int at) {
        return Float.intBitsToFloat(pipeline.frame.quads.data[at]);
    }
}
