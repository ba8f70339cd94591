package dev.phalanx.render.gl;

import dev.phalanx.render.gl.shader.GlslCompiler;
import dev.phalanx.render.gl.shader.UserProgram;
import dev.phalanx.render.gl.shader.UserProgramCache;
import dev.phalanx.render.view.FilterEffect;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.Shader;
import dev.phalanx.render.view.Uniforms;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix3x2f;
import org.joml.Vector4f;
import org.lwjgl.opengl.GL33C;

/**
 * Takes a picture through antialiasing and the filters to the target.
 *
 * <p>A shadow must tell views from background. So up to the last shadow that only blurs and pixelations come before,
 * the picture has the background's colour but not its alpha, which that shadow's pass adds.
 */
final class FilterChain implements AutoCloseable {
    /** OpenGL 3.3 promises this many. */
    private static final int SAMPLES = 4;

    private final Layout layout;
    private final PainterSettings settings;
    private final UserProgramCache programs;
    private final Map<FilterEffect.Kind, Shader> builtIn = new EnumMap<>(FilterEffect.Kind.class);
    private final Matrix3x2f toClip;
    private final RenderTarget samples = new RenderTarget(false, SAMPLES);
    /** Holds the result of the first of two passes. */
    private final RenderTarget between = new RenderTarget(true, 0);

    private RenderTarget picture = new RenderTarget(true, 0);
    private RenderTarget next = new RenderTarget(true, 0);
    private int lastShadow;

    FilterChain(Layout layout, PainterSettings settings, UserProgramCache programs) {
        this.layout = layout;
        this.settings = settings;
        this.programs = programs;
        toClip = new Matrix3x2f().scaling(2f / layout.width(), -2f / layout.height());
    }

    /** Binds a target for the views, and clears it. */
    void begin(List<FilterEffect> filters, Letterbox box, Vector4f background) {
        lastShadow = findLastShadow(filters);
        (settings.antialias() ? samples : picture).drawOn(box.width(), box.height());
        GL33C.glClearColor(background.x, background.y, background.z, lastShadow < 0 ? background.w : 0);
        GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
        if (settings.antialias()) {
            GlStateBackup.setMultisampling(true);
        }
    }

    /** Returns the number of passes. */
    int end(List<FilterEffect> filters, Letterbox box, Vector4f background, int target, float time) {
        GL33C.glDisable(GL33C.GL_BLEND);
        if (settings.antialias()) {
            samples.resolveInto(picture);
            GlStateBackup.setMultisampling(false);
        }
        int passes = Math.max(1, filters.size());
        for (int i = 0; i < Math.max(1, filters.size()); i++) {
            FilterEffect filter = filters.isEmpty() ? null : filters.get(i);
            UserProgram program = filter == null ? programs.plain() : programs.of(shaderOf(filter));
            float[] details = program.use(filter == null ? Uniforms.NONE : filter.uniforms(), time);
            program.setImage(box.width(), box.height(), 0xFFFFFFFF);
            details[0] = box.pixelsPerUnit();
            RenderTarget input = picture;
            if (filter != null && takesTwoPasses(filter.kind())) {
                between.drawOn(box.width(), box.height());
                draw(program, picture);
                input = between;
                details[1] = 1;
                passes++;
            }
            if (i <= lastShadow) {
                details[4] = background.x;
                details[5] = background.y;
                details[6] = background.z;
                details[7] = i == lastShadow ? background.w : 0;
            }
            boolean last = i + 1 >= filters.size();
            bindOutput(last, box, target);
            draw(program, input);
            if (!last) {
                RenderTarget used = picture;
                picture = next;
                next = used;
            }
        }
        GL33C.glColorMask(true, true, true, true);
        return passes;
    }

    /** The shaders that these filters need, and all that are built in, since there are few. */
    Set<Shader> shadersOf(List<FilterEffect> filters) {
        Set<Shader> shaders = new HashSet<>(builtIn.values());
        filters.forEach(filter -> shaders.add(shaderOf(filter)));
        return shaders;
    }

    /** Frees the targets, until they are needed again. */
    @Override
    public void close() {
        samples.close();
        between.close();
        picture.close();
        next.close();
    }

    private void bindOutput(boolean last, Letterbox box, int target) {
        if (last) {
            GL33C.glBindFramebuffer(GL33C.GL_DRAW_FRAMEBUFFER, target);
            box.clearTarget(0, 0, 0, settings.transparent() ? 0 : 1);
            GL33C.glColorMask(true, true, true, settings.transparent());
        } else {
            next.drawOn(box.width(), box.height());
            // A game's shader may discard pixels or move the corners.
            GL33C.glClearColor(0, 0, 0, 0);
            GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
        }
    }

    private void draw(UserProgram program, RenderTarget input) {
        picture.readAt(UserProgram.SOURCE_UNIT);
        input.readAt(0);
        program.draw(toClip, layout.width(), layout.height(), 1, true);
    }

    private Shader shaderOf(FilterEffect filter) {
        Shader own = filter.shader();
        return own != null
                ? own
                : builtIn.computeIfAbsent(
                        filter.kind(),
                        kind -> Shader.ofSource("#define " + kind + "\n" + GlslCompiler.resource("filters.frag")));
    }

    private static boolean takesTwoPasses(FilterEffect.Kind kind) {
        return kind == FilterEffect.Kind.BLUR || kind == FilterEffect.Kind.DROP_SHADOW;
    }

    private static int findLastShadow(List<FilterEffect> filters) {
        int last = -1;
        for (int i = 0; i < filters.size(); i++) {
            FilterEffect.Kind kind = filters.get(i).kind();
            if (kind == FilterEffect.Kind.DROP_SHADOW) {
                last = i;
            } else if (kind != FilterEffect.Kind.BLUR && kind != FilterEffect.Kind.PIXELATE) {
                break;
            }
        }
        return last;
    }
}
