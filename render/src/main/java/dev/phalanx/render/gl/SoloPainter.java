package dev.phalanx.render.gl;

import dev.phalanx.render.asset.Region;
import dev.phalanx.render.pipeline.PackedFrame;
import dev.phalanx.render.pipeline.Placement;
import dev.phalanx.render.pipeline.Solo;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.CustomView;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.Shader;
import dev.phalanx.render.view.Uniforms;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL33C;

/** Draws meshes and custom views. */
final class SoloPainter implements AutoCloseable {
    private final Layout layout;
    private final UserPrograms passes;
    private final UserPrograms meshes;
    private final ImageTextures images;
    private final SavedState ours = new SavedState();
    private final Canvas apart = new Canvas(false);
    private final Matrix3x2f toClip = new Matrix3x2f();
    private final Matrix4f matrix = new Matrix4f();

    SoloPainter(Layout layout, UserPrograms passes, UserPrograms meshes, ImageTextures images) {
        this.meshes = meshes;
        this.images = images;
        this.layout = layout;
        this.passes = passes;
    }

    void draw(Solo solo, PackedFrame frame, Letterbox box, boolean snapping, float time) {
        findMatrix(solo, frame.layerViews());
        CustomView.Code code = solo.code();
        Shader shader = solo.shader();
        Placement placement = solo.placement();
        if (code != null) {
            drawCustom(solo, code, box, time);
        } else if (shader != null && placement != null) {
            drawMesh(solo, meshes.of(shader), placement, snapping && !placement.smooth() ? box : null, time);
        }
    }

    @Override
    public void close() {
        apart.close();
    }

    /** The grid is the picture to whose pixels the mesh is snapped, if any. */
    private void drawMesh(Solo solo, UserProgram program, Placement placement, @Nullable Letterbox grid, float time) {
        float[] details = program.use(solo.uniforms(), time);
        Region region = placement.region();
        details[0] = region.left();
        details[1] = region.top();
        details[2] = (float) region.left() + region.stored().width();
        details[3] = (float) region.top() + region.stored().height();
        details[4] = placement.slot().x();
        details[5] = placement.slot().y();
        details[6] = images.layerOf(placement, placement.slot());
        details[7] = placement.smooth() ? 1 : 0;
        images.getMipmaps(solo.placementNumber(), details, 8);
        details[12] = solo.frameLeft();
        details[13] = solo.frameTop();
        details[14] = region.width();
        details[15] = region.height();
        program.setGrid(grid == null ? 0 : grid.width(), grid == null ? 0 : grid.height());
        program.setImage(solo.frameWidth(), solo.frameHeight(), solo.tint());
        images.bind(placement);
        images.setLinear(true);
        FramePainter.setBlend(solo.blend());
        program.draw(toClip, solo.width(), solo.height(), solo.opacity(), solo.blend() != Blend.ADD);
        images.setLinear(false);
    }

    /** The game's code knows nothing of opacity and blend modes, so for those it draws on a canvas of its own. */
    private void drawCustom(Solo solo, CustomView.Code code, Letterbox box, float time) {
        boolean direct = solo.opacity() == 1 && solo.blend() == Blend.NORMAL;
        FramePainter.setBlend(Blend.NORMAL);
        ours.save();
        try {
            if (!direct) {
                apart.drawOn(box.width(), box.height());
                GL33C.glDisable(GL33C.GL_SCISSOR_TEST);
                GL33C.glClearColor(0, 0, 0, 0);
                GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
            }
            // Our vertex array would keep whatever the code did to it.
            GL33C.glBindVertexArray(0);
            GL33C.glActiveTexture(GL33C.GL_TEXTURE0);
            code.draw(matrix.set(
                    toClip.m00,
                    toClip.m01,
                    0,
                    0,
                    toClip.m10,
                    toClip.m11,
                    0,
                    0,
                    0,
                    0,
                    1,
                    0,
                    toClip.m20,
                    toClip.m21,
                    0,
                    1));
        } finally {
            ours.restore();
        }
        if (!direct) {
            UserProgram copy = passes.plain();
            copy.use(Uniforms.NONE, time);
            copy.setImage(box.width(), box.height(), 0xFFFFFFFF);
            apart.readAt(0);
            FramePainter.setBlend(solo.blend());
            copy.draw(toClip.scaling(1, -1), 2, 2, solo.opacity(), solo.blend() != Blend.ADD);
        }
    }

    /** The camera's position goes first, so that a far-off scene keeps its precision. */
    private void findMatrix(Solo solo, float[] views) {
        Matrix3x2fc pose = solo.pose();
        int at = 4 * solo.layer();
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
