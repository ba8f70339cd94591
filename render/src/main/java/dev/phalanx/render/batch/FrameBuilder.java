package dev.phalanx.render.batch;

import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.pipeline.FramePipeline;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.QuadEmitter;
import org.joml.Vector2f;

/**
 * Places, culls, sorts and packs a world's views, as a renderer does before it draws. It needs no OpenGL context, and
 * once warm it allocates nothing.
 */
public final class FrameBuilder implements AutoCloseable {
    private final FramePipeline pipeline;
    private final Frame frame;

    /** A builder that packs images into square pages of this size. */
    public FrameBuilder(World world, Assets assets, Layout layout, int pageSize) {
        pipeline = new FramePipeline(world, assets, layout, pageSize);
        frame = new Frame(pipeline.frame, pipeline.files.pages);
    }

    /** Has an emitter draw every entity with this component, as {@code Renderer.addViewType} does. */
    public void addViewType(Class<?> type, QuadEmitter emitter) {
        pipeline.addViewType(type, emitter);
    }

    /** Builds the frame, for a picture with one pixel per virtual unit. */
    public Frame build() {
        pipeline.build(1);
        return frame;
    }

    /** The frame that was built last; empty before the first. */
    public Frame frame() {
        return frame;
    }

    /** Writes the width and height of a text's box to {@code out} and returns that. It waits for the font. */
    public Vector2f measure(BitmapText text, Vector2f out) {
        return pipeline.texts.measure(text, out);
    }

    /** Stops following the world and the assets. */
    @Override
    public void close() {
        pipeline.close();
    }
}
