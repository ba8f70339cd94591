package dev.phalanx.render.gl.shader;

import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.AssetUser;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.internal.file.AssetFiles;
import dev.phalanx.render.asset.internal.file.BadFile;
import dev.phalanx.render.asset.internal.file.FileStamps;
import dev.phalanx.render.asset.internal.file.TextFiles;
import dev.phalanx.render.gl.texture.SamplerTextures;
import dev.phalanx.render.view.Shader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The programs of all meshes, or of all filters, each built when it is first drawn. Building one stalls a frame, so a
 * few outlive their last user for a while: an effect that comes and goes is not built each time.
 */
public final class UserProgramCache implements AssetUser, AutoCloseable {
    private static final String PLAIN_VERTEX = "void main() { gl_Position = project(aPosition); }";
    private static final String PLAIN_FRAGMENT = "void main() { fragColor = image(vUV) * uTint; }";

    /** How many frames a program may be idle before its users are looked for. */
    private static final int MOST_IDLE_FRAMES = 600;

    private static final int MOST_IDLE = 8;

    /** A shader that has failed has no program, and is drawn with the plain one. */
    private static final class Entry {
        final Shader shader;

        @Nullable
        UserProgram program;

        /** The last frame in which it was drawn, or found to have a user. */
        long lastNeeded;

        FileStamps stamps = new FileStamps();

        /** Whether it is to be built when it is next drawn. */
        boolean due = true;

        Entry(Shader shader) {
            this.shader = shader;
        }
    }

    private final Assets assets;
    private final Path assetRoot;
    private final SamplerTextures textures;
    private final boolean filters;
    private final Map<Shader, Entry> byShader = new HashMap<>();

    /** The same, to be walked with no garbage. */
    private final List<Entry> all = new ArrayList<>();

    private long frame;
    private boolean newScene;
    private boolean builtAny;

    private @Nullable UserProgram plain;

    public UserProgramCache(Assets assets, Path assetRoot, SamplerTextures textures, boolean filters) {
        this.textures = textures;
        this.assets = assets;
        this.assetRoot = assetRoot;
        this.filters = filters;
        assets.addUser(this);
    }

    /** The program that draws the image as it is. */
    public UserProgram plain() {
        if (plain == null) {
            plain = new UserProgram(filters, PLAIN_VERTEX, PLAIN_FRAGMENT, textures, reason -> {});
        }
        return plain;
    }

    public UserProgram of(Shader shader) {
        Entry built = byShader.get(shader);
        if (built == null) {
            built = new Entry(shader);
            byShader.put(shader, built);
            all.add(built);
            builtAny = true;
        }
        if (built.due) {
            rebuild(built);
        }
        built.lastNeeded = frame;
        return built.program != null ? built.program : plain();
    }

    @Override
    public void changed(String path) {}

    @Override
    public void checkFiles() {
        all.forEach(built -> built.due |= built.stamps.anyHasChanged());
    }

    public void noteNewScene() {
        newScene = true;
    }

    /** Returns whether it is time for {@link #freeAllBut}, for which the caller must search the world. */
    public boolean beginFrame() {
        frame++;
        int idle = 0;
        boolean due = newScene && !all.isEmpty();
        for (int i = 0; i < all.size(); i++) {
            idle += all.get(i).lastNeeded < frame - 1 ? 1 : 0;
            due |= all.get(i).lastNeeded < frame - MOST_IDLE_FRAMES;
        }
        due |= builtAny && idle > MOST_IDLE;
        newScene = false;
        builtAny = false;
        return due;
    }

    public void freeAllBut(Set<Shader> used) {
        all.forEach(built -> built.lastNeeded = frame);
        all.removeIf(built -> !used.contains(built.shader) && free(built));
    }

    /** Frees all programs; those that are needed again are built again. */
    @Override
    public void close() {
        freeAllBut(Set.of());
        if (plain != null) {
            plain.close();
            plain = null;
        }
    }

    private boolean free(Entry built) {
        if (built.program != null) {
            built.program.close();
        }
        return byShader.remove(built.shader, built);
    }

    /** A shader that has become bad keeps the program that it had. */
    private void rebuild(Entry built) {
        AssetFiles files = new AssetFiles(assetRoot);
        built.stamps = files.stamps;
        built.due = false;
        try {
            UserProgram program = build(built.shader, files);
            if (built.program != null) {
                built.program.close();
            }
            built.program = program;
        } catch (AssetException error) {
            assets.report(error);
        }
    }

    private UserProgram build(Shader shader, AssetFiles files) {
        String vertex = shader.vertex();
        String vertexCode = vertex == null ? PLAIN_VERTEX : codeOf(shader, vertex, files);
        String fragmentCode = codeOf(shader, shader.fragment(), files);
        try {
            return new UserProgram(
                    filters,
                    vertexCode,
                    fragmentCode,
                    textures,
                    reason -> assets.report(new AssetException(shader.toString(), reason, null)));
        } catch (GlslCompiler.BadShader e) {
            String path = e.inVertex && shader.isInFiles() && vertex != null ? vertex : shader.toString();
            boolean garbled = TextFiles.isGarbled(e.inVertex ? vertexCode : fragmentCode);
            throw new AssetException(path, e.getMessage() + (garbled ? "; " + TextFiles.NOT_UTF_8 : ""), null);
        }
    }

    /** Unlike {@link Assets#readText} it lets invalid bytes pass, since they do no harm in a comment. */
    private static String codeOf(Shader shader, String stage, AssetFiles files) {
        try {
            return shader.isInFiles() ? TextFiles.textOf(files.read(AssetFiles.normal(stage))) : stage;
        } catch (BadFile e) {
            throw e.in(stage);
        }
    }
}
