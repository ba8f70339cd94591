package dev.phalanx.render.gl;

import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.gl.shader.UserProgramCache;
import dev.phalanx.render.gl.texture.ImageTextures;
import dev.phalanx.render.gl.texture.SamplerTextures;
import dev.phalanx.render.gl.texture.VideoMemory;
import dev.phalanx.render.pipeline.FramePipeline;
import dev.phalanx.render.pipeline.frame.Batch;
import dev.phalanx.render.pipeline.frame.PackedFrame;
import dev.phalanx.render.pipeline.frame.UnbatchedView;
import dev.phalanx.render.pipeline.pages.PagePlacement;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.FilterEffect;
import dev.phalanx.render.view.Layout;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;

/**
 * Has the pipeline {@link #build} a frame, and then {@link #paint}s its batches into the framebuffer that is bound. It
 * leaves the GL state as it found it.
 */
public final class FramePainter implements AutoCloseable {
    private static final int LARGEST_PAGE = 2048;
    private static final int SMOOTH_PROGRAMS = 3;

    public final FramePipeline pipeline;
    private final Layout layout;
    private final PainterSettings settings;
    private final int maxSide = GL33C.glGetInteger(GL33C.GL_MAX_TEXTURE_SIZE);
    private final GlStateBackup saved = new GlStateBackup();
    private final GuardBand guardBand = new GuardBand();

    /** Plain, with details and with shapes; then the same for smooth pictures, each built when it is first used. */
    private final @Nullable QuadProgram[] programs = new QuadProgram[6];

    private final SamplerTextures textures;
    private final ImageTextures images;
    private final QuadStream quads;
    private final int vertexArray = GL33C.glGenVertexArrays();
    private final int indices = GL33C.glGenBuffers();
    /** Premultiplied. */
    private final Vector4f background = new Vector4f();

    private final UserProgramCache filterPrograms;
    private final UserProgramCache meshPrograms;
    private final FilterChain filterChain;
    private final UnbatchedPainter unbatched;
    private int indexedQuads;
    private boolean shadersAreStale;

    public FramePainter(World world, Layout layout, PainterSettings settings, Assets assets) {
        this(world, layout, settings, assets, GL33C.glGetInteger(GL33C.GL_MAX_TEXTURE_BUFFER_SIZE), new VideoMemory());
    }

    FramePainter(
            World world, Layout layout, PainterSettings settings, Assets assets, int maxTexels, VideoMemory memory) {
        this.settings = settings;
        this.layout = layout;
        int pageSize = Math.min(LARGEST_PAGE, maxSide);
        pipeline = new FramePipeline(world, assets, layout, pageSize, maxSide);
        quads = new QuadStream(maxTexels);
        images = new ImageTextures(pipeline.files.pages, pageSize, memory);
        textures = new SamplerTextures(assets, pipeline.files.pages::isSmooth);
        filterPrograms = new UserProgramCache(assets, settings.assetRoot(), textures, true);
        meshPrograms = new UserProgramCache(assets, settings.assetRoot(), textures, false);
        filterChain = new FilterChain(layout, settings, filterPrograms);
        unbatched = new UnbatchedPainter(layout, filterPrograms, meshPrograms, images);
        saved.saveAndReset();
        try {
            for (int kind = 0; kind < SMOOTH_PROGRAMS; kind++) {
                program(kind);
            }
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

    /** Builds the next frame, puts its pictures on the GPU, and frees what nothing uses any more. */
    public void build(float pixelsPerUnit, List<FilterEffect> filters) {
        pipeline.build(pixelsPerUnit);
        while (images.isStale()) {
            List<PagePlacement> lacking = uploadPictures();
            if (!lacking.isEmpty()) {
                if (!pipeline.files.relocate(lacking)) {
                    throw new IllegalStateException("the graphics driver has no memory left, even for a small picture");
                }
                pipeline.build(pixelsPerUnit);
            }
        }
        textures.freeChanged();
        if (meshPrograms.beginFrame()) {
            meshPrograms.freeAllBut(pipeline.meshes.shaders());
        }
        if (filterPrograms.beginFrame()) {
            filterPrograms.freeAllBut(filterChain.shadersOf(filters));
        }
    }

    /** Has the next frame free the shaders that the last scene has left behind. */
    public void noteNewScene() {
        meshPrograms.noteNewScene();
        filterPrograms.noteNewScene();
    }

    /** The framebuffer that was bound for the last frame. */
    public int target() {
        return saved.drawFramebuffer();
    }

    /** Has the next frame build the game's shaders again. */
    public void forgetShaders() {
        shadersAreStale = true;
    }

    /** Draws the last frame on a background colour, and returns the number of draw calls. The time is for shaders. */
    public int paint(Letterbox box, int rgba, List<FilterEffect> filters, float time) {
        PackedFrame frame = pipeline.frame;
        saved.saveAndReset();
        try {
            if (shadersAreStale) {
                shadersAreStale = false;
                filterPrograms.close();
                meshPrograms.close();
            }
            GL33C.glBindVertexArray(vertexArray);
            float alpha = settings.transparent() ? (rgba & 0xFF) / 255f : 1;
            background
                    .set((rgba >>> 24) / 255f, (rgba >>> 16 & 0xFF) / 255f, (rgba >>> 8 & 0xFF) / 255f, 1)
                    .mul(alpha);
            if (filters.isEmpty() && !settings.antialias()) {
                filterChain.close();
                box.clearTarget(background.x, background.y, background.z, background.w);
                quads.beginFrame(frame);
                return draw(frame, 0, frame.quadCount(), box, true, time);
            }
            filterChain.begin(filters, box, background);
            quads.beginFrame(frame);
            int filtered = frame.quadCount() - (filters.isEmpty() ? 0 : frame.unfilteredCount());
            return draw(frame, 0, filtered, box, !settings.antialias(), time)
                    + filterChain.end(filters, box, background, target(), time)
                    + draw(frame, filtered, frame.quadCount(), box, true, time);
        } finally {
            saved.restore();
        }
    }

    @Override
    public void close() {
        pipeline.close();
        Arrays.stream(programs).filter(Objects::nonNull).forEach(QuadProgram::close);
        textures.close();
        filterPrograms.close();
        meshPrograms.close();
        filterChain.close();
        unbatched.close();
        images.close();
        quads.close();
        GL33C.glDeleteBuffers(indices);
        GL33C.glDeleteVertexArrays(vertexArray);
    }

    private List<PagePlacement> uploadPictures() {
        saved.saveAndReset();
        try {
            return images.update();
        } finally {
            saved.restore();
        }
    }

    private QuadProgram program(int kind) {
        QuadProgram program = programs[kind];
        if (program == null) {
            program = new QuadProgram(kind % SMOOTH_PROGRAMS > 0, kind % SMOOTH_PROGRAMS > 1, kind >= SMOOTH_PROGRAMS);
            programs[kind] = program;
        }
        return program;
    }

    /** Draws a stretch of the frame's order. Crisp pictures are put on the grid of pixels if it is snapping. */
    private int draw(PackedFrame frame, int start, int end, Letterbox box, boolean snapping, float time) {
        GL33C.glEnable(GL33C.GL_BLEND);
        images.bindLists();
        int begun = 0;
        int drawCalls = 0;
        for (int i = 0; i < frame.batchCount(); i++) {
            Batch batch = frame.batch(i);
            int first = Math.max(start, batch.from());
            int to = Math.min(end, batch.to());
            if (first >= to) {
                continue;
            }
            UnbatchedView view = batch.unbatched();
            if (view != null) {
                unbatched.draw(view, frame, box, snapping, time);
                drawCalls++;
                continue;
            }
            images.bind(batch.ownTexture());
            setBlend(batch.blend());
            int kind = (batch.hasShapes() ? 2 : batch.hasLongQuads() ? 1 : 0)
                    + (batch.hasSmoothPictures() ? SMOOTH_PROGRAMS : 0);
            QuadProgram program = program(kind);
            if ((begun & 1 << kind) == 0) {
                begun |= 1 << kind;
                program.begin(frame, layout, box, guardBand, snapping);
            }
            images.setLinear(batch.hasSmoothPictures());
            guardBand.widen();
            for (int from = first; from < to; drawCalls++) {
                int count = Math.min(to, quads.uploadFrom(frame, from)) - from;
                program.use(quads.texelOf(from), quads.texelsPerQuad());
                indexAtLeast(count);
                GL33C.glDrawElements(GL33C.GL_TRIANGLES, 6 * count, GL33C.GL_UNSIGNED_INT, 0);
                from += count;
            }
            guardBand.narrow();
            images.setLinear(false);
        }
        return drawCalls;
    }

    private void indexAtLeast(int quadCount) {
        if (quadCount > indexedQuads) {
            int room = quadCount + quadCount / 2;
            int[] corners = {0, 1, 2, 2, 1, 3};
            int[] values = new int[6 * room];
            Arrays.setAll(values, i -> i / 6 * 4 + corners[i % 6]);
            GL33C.glBindBuffer(GL33C.GL_ELEMENT_ARRAY_BUFFER, indices);
            indexedQuads = 0;
            if (!VideoMemory.tryToAllocate(
                    () -> GL33C.glBufferData(GL33C.GL_ELEMENT_ARRAY_BUFFER, values, GL33C.GL_STATIC_DRAW))) {
                throw new IllegalStateException("the graphics driver has no memory left for " + quadCount + " quads");
            }
            indexedQuads = room;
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
