package dev.phalanx.render.gl;

import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.view.Shader;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The programs of all meshes, or of all filters, each built when it is first drawn. */
final class UserPrograms implements AutoCloseable {
    private static final String PLAIN_VERTEX = "void main() { gl_Position = project(aPosition); }";
    private static final String PLAIN_FRAGMENT = "void main() { fragColor = image(vUV) * uTint; }";

    private final Assets assets;
    private final boolean filters;
    /** A shader that has failed has the plain program. */
    private final Map<Shader, UserProgram> built = new HashMap<>();

    private @Nullable UserProgram plain;

    UserPrograms(Assets assets, boolean filters) {
        this.assets = assets;
        this.filters = filters;
    }

    /** The program that draws the image as it is. */
    UserProgram plain() {
        if (plain == null) {
            plain = new UserProgram(filters, PLAIN_VERTEX, PLAIN_FRAGMENT, reason -> {});
        }
        return plain;
    }

    UserProgram of(Shader shader) {
        UserProgram program = built.get(shader);
        if (program != null) {
            return program;
        }
        try {
            program = build(shader);
            built.put(shader, program);
            return program;
        } catch (AssetException error) {
            built.put(shader, plain());
            assets.report(error);
            return plain();
        }
    }

    /** Frees all programs; those that are needed again are built again. */
    @Override
    public void close() {
        built.values().stream().filter(program -> !program.equals(plain)).forEach(UserProgram::close);
        built.clear();
        if (plain != null) {
            plain.close();
            plain = null;
        }
    }

    private UserProgram build(Shader shader) {
        String vertex = shader.vertex();
        try {
            return new UserProgram(
                    filters,
                    vertex == null ? PLAIN_VERTEX : codeOf(shader, vertex),
                    codeOf(shader, shader.fragment()),
                    reason -> assets.report(new AssetException(shader.toString(), reason, null)));
        } catch (Glsl.Refusal refusal) {
            String path = refusal.inVertex && shader.isInFiles() && vertex != null ? vertex : shader.toString();
            throw new AssetException(path, String.valueOf(refusal.getMessage()), null);
        }
    }

    private String codeOf(Shader shader, String stage) {
        return shader.isInFiles() ? assets.readText(stage) : stage;
    }
}
