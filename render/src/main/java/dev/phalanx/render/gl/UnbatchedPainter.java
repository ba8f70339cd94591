package dev.phalanx.render.gl;

import dev.phalanx.render.asset.Region;
import dev.phalanx.render.gl.shader.UserProgram;
import dev.phalanx.render.gl.shader.UserProgramCache;
import dev.phalanx.render.gl.texture.ImageTextures;
import dev.phalanx.render.pipeline.frame.PackedFrame;
import dev.phalanx.render.pipeline.frame.UnbatchedView;
import dev.phalanx.render.pipeline.pages.PagePlacement;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.CustomView;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.Uniforms;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL33C;

/** Draws meshes and custom views. */
final class UnbatchedPainter implements AutoCloseable {
    private final Layout layout;
    private final UserProgramCache filterPrograms;
    private final UserProgramCache meshPrograms;
    private final ImageTextures images;
    private final GlStateBackup saved = new GlStateBackup();
    private final RenderTarget separateTarget = new RenderTarget(true, 0);
    private final Matrix3x2f toClip = new Matrix3x2f();
    private final Matrix4f matrix = new Matrix4f();

    UnbatchedPainter(Layout layout, UserProgramCache passes, UserProgramCache meshes, ImageTextures images) {
        this.meshPrograms = meshes;
        this.images = images;
        this.layout = layout;
        this.filterPrograms = passes;
    }

    void draw(UnbatchedView view, PackedFrame frame, Letterbox box, boolean snapping, float time) {
        findMatrix(view, frame.layerViews());
        if (view.code != null) {
            drawCustom(view, view.code, box, time);
        } else if (view.shader != null) {
            PagePlacement placement = images.placement(view.placementNumber);
            drawMesh(view, meshPrograms.of(view.shader), placement, snapping && !placement.smooth() ? box : null, time);
        }
    }

    @Override
    public void close() {
        separateTarget.close();
    }

    /** The grid is the picture to whose pixels the mesh is snapped, if any. */
    private void drawMesh(
            UnbatchedView view, UserProgram program, PagePlacement placement, @Nullable Letterbox grid, float time) {
        float[] details = program.use(view.uniforms, time);
        Region region = placement.region();
        details[0] = region.left();
        details[1] = region.top();
        details[2] = (float) region.left() + region.stored().width();
        details[3] = (float) region.top() + region.stored().height();
        details[4] = placement.slot().x();
        details[5] = placement.slot().y();
        details[6] = images.layerOf(placement, placement.slot());
        details[7] = placement.smooth() ? 1 : 0;
        images.getMipmaps(view.placementNumber, details, 8);
        details[12] = view.frameCorner & 0xFFFF;
        details[13] = view.frameCorner >>> 16;
        details[14] = region.width();
        details[15] = region.height();
        program.setGrid(grid == null ? 0 : grid.width(), grid == null ? 0 : grid.height());
        program.setImage(view.frameSize & 0xFFFF, view.frameSize >>> 16, view.tint);
        images.bind(placement);
        images.setLinear(true);
        FramePainter.setBlend(view.blend);
        program.draw(toClip, view.width, view.height, view.opacity, view.blend != Blend.ADD);
        images.setLinear(false);
    }

    /** The game's code knows nothing of opacity and blend modes, so for those it draws on a target of its own. */
    private void drawCustom(UnbatchedView view, CustomView.Code code, Letterbox box, float time) {
        boolean direct = view.opacity == 1 && view.blend == Blend.NORMAL;
        FramePainter.setBlend(Blend.NORMAL);
        saved.save();
        try {
            if (!direct) {
                separateTarget.drawOn(box.width(), box.height());
                GL33C.glDisable(GL33C.GL_SCISSOR_TEST);
                GL33C.glClearColor(0, 0, 0, 0);
                GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
            }
            // Our vertex array would keep whatever the code did to it.
            GL33C.glBindVertexArray(0);
            GL33C.glActiveTexture(GL33C.GL_TEXTURE0);
            code.draw(matrix.identity().mul(toClip));
        } finally {
            saved.restore();
        }
        if (!direct) {
            UserProgram copy = filterPrograms.plain();
            copy.use(Uniforms.NONE, time);
            copy.setImage(box.width(), box.height(), 0xFFFFFFFF);
            separateTarget.readAt(0);
            FramePainter.setBlend(view.blend);
            copy.draw(toClip.scaling(1, -1), 2, 2, view.opacity, view.blend != Blend.ADD);
        }
    }

    /** The camera's position goes first, so that a far-off scene keeps its precision. */
    private void findMatrix(UnbatchedView view, float[] views) {
        Matrix3x2fc pose = view.pose;
        int at = 4 * view.layer;
        float across = 2f / layout.width();
        float down = -2f / layout.height();
        float cos = views[at + 2];
        float sin = views[at + 3];
        float x = pose.m20() - views[at];
        float y = pose.m21() - views[at + 1];
        toClip.set(
                (cos * pose.m00() + sin * pose.m01()) * across,
                (cos * pose.m01() - sin * pose.m00()) * down,
                (cos * pose.m10() + sin * pose.m11()) * across,
                (cos * pose.m11() - sin * pose.m10()) * down,
                (cos * x + sin * y) * across,
                (cos * y - sin * x) * down);
    }
}
