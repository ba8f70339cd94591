package dev.phalanx.render.view.internal.particle;

import dev.phalanx.render.view.QuadSink;
import dev.phalanx.render.view.internal.particle.ParticleSpec.Drawing;
import java.util.ArrayDeque;
import java.util.Deque;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.joml.Vector2f;

/** Hands a run's particles to the sink, a block at a time. */
final class GroupPainter {
    static final Matrix3x2fc WORLD = new Matrix3x2f();

    private final Deque<ParticleGroup> groups = new ArrayDeque<>();
    private final BlockPainter painter = new BlockPainter();
    private final Vector2f nearMin = new Vector2f();
    private final Vector2f nearMax = new Vector2f();
    private final Vector2f min = new Vector2f();
    private final Vector2f max = new Vector2f();

    /** Paints a run's groups, those of its earlier effects first. */
    void paintAll(ParticleGroup newest, Matrix3x2f emitter, double now, long frameNumber, QuadSink sink) {
        groups.clear();
        for (ParticleGroup group = newest; group != null; group = group.older) {
            groups.push(group);
        }
        while (!groups.isEmpty()) {
            paint(groups.pop(), emitter, now, frameNumber, sink);
        }
    }

    private void paint(ParticleGroup group, Matrix3x2f emitter, double now, long frameNumber, QuadSink sink) {
        if (group.alive == 0) {
            return;
        }
        Drawing drawing = group.spec.drawing();
        sink.setLayer(drawing.layer());
        sink.setBlend(drawing.blend());
        sink.setSpace(WORLD);
        sink.setSortPoint(emitter.m20 + drawing.sortOffsetX(), emitter.m21 + drawing.sortOffsetY());
        if (drawing.following()) {
            sink.setSpace(emitter);
        }
        PictureFrames frames = group.frames;
        frames.prepare(sink, frameNumber);
        float unit = drawing.size() == null ? frames.ownWidth : 1;
        Float streak = group.spec.motion().streak();
        float margin = group.largestSize * group.tables.largestScale * unit * frames.reach;
        sink.shownArea(min, max);
        for (int i = 0; i < group.blocks.size(); i++) {
            ParticleBlock block = group.blocks.get(i);
            float reach = streak == null ? margin : margin + streak * (block.x.highestSpeed() + block.y.highestSpeed());
            painter.paint(
                    group, block, now, unit, min.sub(reach, reach, nearMin), max.add(reach, reach, nearMax), sink);
        }
    }
}
