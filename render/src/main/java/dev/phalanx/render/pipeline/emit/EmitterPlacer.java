package dev.phalanx.render.pipeline.emit;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.World;
import dev.phalanx.render.pipeline.pose.PoseWindow;
import dev.phalanx.render.view.QuadEmitter;
import java.util.function.Consumer;

/** Has an emitter draw each shown entity of its kind. */
public final class EmitterPlacer {
    public final Class<?> type;

    private final QuadEmitter emitter;
    private final Query all;
    private final PoseWindow poses;
    private final FrameQuadSink sink;
    private final Consumer<Chunk> placeChunk = this::placeChunk;
    private final PoseWindow.PoseVisitor place = this::place;

    public EmitterPlacer(World world, Class<?> type, QuadEmitter emitter, PoseWindow poses, FrameQuadSink sink) {
        this.type = type;
        this.emitter = emitter;
        this.poses = poses;
        this.sink = sink;
        all = world.query(Aspect.all(type));
    }

    public void placeAll() {
        try {
            sink.forgetLooks();
            emitter.beginFrame();
            all.forEachChunk(placeChunk);
            sink.begin(Entity.NONE, 1, 0, 0, 1, 0, 0);
            emitter.endFrame(sink);
            sink.requireReady();
        } finally {
            sink.end();
        }
    }

    private void placeChunk(Chunk chunk) {
        poses.forEachShown(chunk, place);
    }

    private void place(long entity, int i) {
        sink.begin(entity, poses.a[i], poses.b[i], poses.c[i], poses.d[i], poses.x[i], poses.y[i]);
        emitter.emit(entity, sink);
        sink.requireReady();
        sink.end();
    }
}
