package dev.phalanx.render.gl;

import dev.phalanx.render.gl.shader.GlslCompiler;
import dev.phalanx.render.gl.texture.TextureUnits;
import dev.phalanx.render.pipeline.frame.PackedFrame;
import dev.phalanx.render.view.Layout;
import org.lwjgl.opengl.GL33C;

/** The one shader, built without the parts that a batch has no use for: software drivers run branches not taken. */
final class QuadProgram implements AutoCloseable {

    private final int program;
    private final int layerViews;
    private final int toClip;
    private final int pixels;
    private final int snaps;
    private final int texels;

    QuadProgram(boolean details, boolean shapes, boolean smooth) {
        String header = "#version 330 core\n#define MAX_LAYERS " + Layout.maxLayers() + "\n"
                + (details ? "#define DETAILS\n" : "") + (shapes ? "#define SHAPES\n" : "")
                + (smooth ? "#define SMOOTH\n" : "");
        program = GlslCompiler.link(
                header + GlslCompiler.resource("quad.vert"), header + GlslCompiler.resource("quad.frag"));
        GL33C.glUseProgram(program);
        GL33C.glUniform1i(GL33C.glGetUniformLocation(program, "uImages"), TextureUnits.IMAGES);
        GL33C.glUniform1i(GL33C.glGetUniformLocation(program, "uQuads"), TextureUnits.QUADS);
        GL33C.glUniform1i(GL33C.glGetUniformLocation(program, "uPlacements"), TextureUnits.PLACEMENTS);
        GL33C.glUniform1i(GL33C.glGetUniformLocation(program, "uMipmaps"), TextureUnits.MIPMAPS);
        pixels = GL33C.glGetUniformLocation(program, "uPixels");
        snaps = GL33C.glGetUniformLocation(program, "uSnaps");
        layerViews = GL33C.glGetUniformLocation(program, "uLayerViews");
        toClip = GL33C.glGetUniformLocation(program, "uToClip");
        texels = GL33C.glGetUniformLocation(program, "uTexels");
    }

    void begin(PackedFrame frame, Layout layout, Letterbox box, GuardBand band, boolean snapping) {
        GL33C.glUseProgram(program);
        GL33C.glUniform4fv(layerViews, frame.layerViews());
        float width = box.width();
        float height = box.height();
        GL33C.glUniform4f(pixels, width / layout.width(), height / layout.height(), width / 2, height / 2);
        GL33C.glUniform2f(
                toClip, 2 / width * band.shareOf(box.width(), 0), -2 / height * band.shareOf(box.height(), 1));
        GL33C.glUniform1i(snaps, snapping ? 1 : 0);
    }

    /** Makes the next draw call start at this texel of the quads. */
    void use(int first, int perQuad) {
        GL33C.glUseProgram(program);
        GL33C.glUniform2i(texels, first, perQuad);
    }

    @Override
    public void close() {
        GL33C.glDeleteProgram(program);
    }
}
