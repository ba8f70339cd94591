package dev.phalanx.render.gl;

import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.pipeline.Batch;
import dev.phalanx.render.pipeline.PackedFrame;
import dev.phalanx.render.pipeline.Solo;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.FilterEffect;
import dev.phalanx.render.view.Layout;
import java.util.Arrays;
import java.util.List;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;

/** Draws frames into the framebuffer that is bound, and leaves the GL state as it found it. */
public final class FramePainter implements AutoCloseable {
    private static final int LARGEST_PAGE = 2048;

    private final Layout layout;
    private final Look look;
    private final int maxSide = GL33C.glGetInteger(GL33C.GL_MAX_TEXTURE_SIZE);
    private final SavedState saved = new SavedState();
    private final GuardBand guardBand = new GuardBand();
    private final QuadProgram plain;
    private final QuadProgram withDetails;
    private final QuadProgram withShapes;
    private final ImageTextures images;
    private final QuadStream quads;
    private final int vertexArray = GL33C.glGenVertexArrays();
    private final int indices = GL33C.glGenBuffers();
    private final Backdrop backdrop = new Backdrop();
    private final UserPrograms passes;
    private final UserPrograms meshes;
    private final FilterChain chain;
    private final SoloPainter solos;
    private int indexedQuads;
    private boolean shadersAreStale;

    public FramePainter(Layout layout, Look look, Assets assets) {
        this(layout, look, assets, GL33C.glGetInteger(GL33C.GL_MAX_TEXTURE_BUFFER_SIZE));
    }

    FramePainter(Layout layout, Look look, Assets assets, int maxTexels) {
        this.look = look;
        this.layout = layout;
        quads = new QuadStream(maxTexels);
        images = new ImageTextures(pageSize(), look.linear());
        passes = new UserPrograms(assets, true);
        meshes = new UserPrograms(assets, false);
        chain = new FilterChain(layout, look, passes);
        solos = new SoloPainter(layout, passes, meshes, images);
        saved.saveAndReset();
        try {
            plain = new QuadProgram(false, false);
            withDetails = new QuadProgram(true, false);
            withShapes = new QuadProgram(true, true);
        } finally {
            saved.restore();
        }
    }

    /** Throws, saying what it found, unless this thread has a context of OpenGL 3.3 or later. */
    public static void requireContext() {
        if (!GL.getCapabilities().OpenGL33) {
            throw new IllegalStateException("OpenGL 3.3 is needed, but the driver offers "
                    + GL33C.glGetString(GL33C.GL_VERSION) + " on " + GL33C.glGetString(GL33C.GL_RENDERER));
        }
    }

    public int pageSize() {
        return Math.min(LARGEST_PAGE, maxSide);
    }

    public int maxSide() {
        return maxSide;
    }

    /** The framebuffer that was bound for the last frame. */
    public int target() {
        return saved.drawFramebuffer();
    }

    /** Has the next frame build the game's shaders again. */
    public void forgetShaders() {
        shadersAreStale = true;
    }

    /** Returns the number of draw calls. The time, in seconds, is for the game's shaders. */
    public int paint(PackedFrame frame, Letterbox box, int background, List<FilterEffect> filters, float time) {
        saved.saveAndReset();
        try {
            if (shadersAreStale) {
                shadersAreStale = false;
                passes.close();
                meshes.close();
            }
            GL33C.glBindVertexArray(vertexArray);
            backdrop.set(background, look.transparent());
            if (filters.isEmpty() && !look.antialias()) {
                chain.close();
                Backdrop.clearTarget(box, backdrop.red, backdrop.green, backdrop.blue, backdrop.alpha);
                prepare(frame, box);
                return draw(frame, 0, frame.quadCount(), box, time);
            }
            chain.begin(filters, box, backdrop);
            prepare(frame, box);
            int filtered = frame.quadCount() - (filters.isEmpty() ? 0 : frame.unfilteredCount());
            return draw(frame, 0, filtered, box, time)
                    + chain.end(filters, box, backdrop, target(), time)
                    + draw(frame, filtered, frame.quadCount(), box, time);
        } finally {
            saved.restore();
        }
    }

    @Override
    public void close() {
        plain.close();
        withDetails.close();
        withShapes.close();
        passes.close();
        meshes.close();
        chain.close();
        solos.close();
        images.close();
        quads.close();
        GL33C.glDeleteBuffers(indices);
        GL33C.glDeleteVertexArrays(vertexArray);
    }

    private void prepare(PackedFrame frame, Letterbox box) {
        if (frame.quadCount() == 0) {
            return;
        }
        images.catchUp(frame);
        quads.beginFrame(frame);
        float toClipX = 2f / layout.width() * guardBand.shareOf(box.width(), 0);
        float toClipY = -2f / layout.height() * guardBand.shareOf(box.height(), 1);
        plain.beginFrame(frame, toClipX, toClipY);
        withDetails.beginFrame(frame, toClipX, toClipY);
        withShapes.beginFrame(frame, toClipX, toClipY);
    }

    /** Draws a stretch of the frame's order. */
    private int draw(PackedFrame frame, int start, int end, Letterbox box, float time) {
        GL33C.glEnable(GL33C.GL_BLEND);
        int drawCalls = 0;
        for (int i = 0; i < frame.batchCount(); i++) {
            Batch batch = frame.batch(i);
            int first = Math.max(start, batch.from());
            int to = Math.min(end, batch.to());
            if (first >= to) {
                continue;
            }
            Solo solo = batch.solo();
            if (solo != null) {
                solos.draw(solo, frame, box, time);
                drawCalls++;
                continue;
            }
            images.bind(batch.ownTexture());
            setBlend(batch.blend());
            QuadProgram program = batch.hasShapes() ? withShapes : batch.hasDetails() ? withDetails : plain;
            guardBand.widen();
            for (int from = first; from < to; drawCalls++) {
                int count = Math.min(to, quads.reach(frame, from)) - from;
                program.use(quads.texelOf(from), quads.texelsPerQuad());
                indexAtLeast(count);
                GL33C.glDrawElements(GL33C.GL_TRIANGLES, 6 * count, GL33C.GL_UNSIGNED_INT, 0);
                from += count;
            }
            guardBand.narrow();
        }
        return drawCalls;
    }

    private void indexAtLeast(int quadCount) {
        if (quadCount > indexedQuads) {
            indexedQuads = quadCount + quadCount / 2;
            int[] corners = {0, 1, 2, 2, 1, 3};
            int[] values = new int[6 * indexedQuads];
            Arrays.setAll(values, i -> i / 6 * 4 + corners[i % 6]);
            GL33C.glBindBuffer(GL33C.GL_ELEMENT_ARRAY_BUFFER, indices);
            GL33C.glBufferData(GL33C.GL_ELEMENT_ARRAY_BUFFER, values, GL33C.GL_STATIC_DRAW);
        }
    }

    static void setBlend(Blend blend) {
        GL33C.glBlendEquationSeparate(
                blend == Blend.SUBTRACT ? GL33C.GL_FUNC_REVERSE_SUBTRACT : GL33C.GL_FUNC_ADD, GL33C.GL_FUNC_ADD);
        switch (blend) {
            case NORMAL, ADD -> GL33C.glBlendFunc(GL33C.GL_ONE, GL33C.GL_ONE_MINUS_SRC_ALPHA);
            case SUBTRACT -> GL33C.glBlendFuncSeparate(GL33C.GL_ONE, GL33C.GL_ONE, GL33C.GL_ZERO, GL33C.GL_ONE);
            case MULTIPLY ->
                GL33C.glBlendFuncSeparate(
                        GL33C.GL_DST_COLOR, GL33C.GL_ONE_MINUS_SRC_ALPHA, GL33C.GL_ZERO, GL33C.GL_ONE);
        }
    }
}
