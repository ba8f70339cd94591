package dev.phalanx.render.view;

import dev.phalanx.ecs.Codec;
import dev.phalanx.ecs.CodedBy;
import dev.phalanx.ecs.Shared;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * GLSL 3.30 of the game's own, for a mesh or a filter. It is compiled when first drawn. One that fails gives one error,
 * with the driver's log, and the plain image is drawn.
 *
 * <p>The fragment code is given {@code vUV} (0 to 1, from the top left), {@code image(uv)}, {@code uFrameSize},
 * {@code uTint} and {@code uTime}, and writes {@code fragColor}. Colours are premultiplied. The vertex code is given
 * {@code aPosition}, {@code aUV} and {@code project(position)} too, and writes {@code gl_Position}.
 *
 * <pre>{@code
 * void main() { fragColor = image(vUV).bgra * uTint; }
 * }</pre>
 */
@Shared
@CodedBy(Shader.SourceCodec.class)
public final class Shader {
    private final String fragment;
    private final @Nullable String vertex;
    private final boolean inFiles;

    private Shader(String fragment, @Nullable String vertex, boolean inFiles) {
        this.fragment = given("fragment", fragment);
        this.vertex = vertex;
        this.inFiles = inFiles;
    }

    /** The fragment code in a file, which is found as an image is. */
    public static Shader of(String fragmentPath) {
        return new Shader(fragmentPath, null, true);
    }

    /** The fragment and vertex code in two files. */
    public static Shader of(String fragmentPath, String vertexPath) {
        return new Shader(fragmentPath, given("vertex", vertexPath), true);
    }

    /** The fragment code itself. */
    public static Shader ofSource(String fragmentCode) {
        return new Shader(fragmentCode, null, false);
    }

    /** The fragment and vertex code themselves. */
    public static Shader ofSource(String fragmentCode, String vertexCode) {
        return new Shader(fragmentCode, given("vertex", vertexCode), false);
    }

    /** The fragment code, or its path. */
    public String fragment() {
        return fragment;
    }

    /** The vertex code, its path, or null. */
    public @Nullable String vertex() {
        return vertex;
    }

    /** Whether {@link #fragment} and {@link #vertex} are paths. */
    public boolean isInFiles() {
        return inFiles;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shader shader
                && inFiles == shader.inFiles
                && fragment.equals(shader.fragment)
                && Objects.equals(vertex, shader.vertex);
    }

    @Override
    public int hashCode() {
        return 31 * fragment.hashCode() + Objects.hashCode(vertex);
    }

    /** The path, or the start of the code. */
    @Override
    public String toString() {
        String name = inFiles ? fragment : fragment.strip().replaceAll("\\s+", " ");
        return inFiles || name.length() <= 60 ? name : name.substring(0, 60) + "...";
    }

    private static String given(String stage, @Nullable String text) {
        if (text == null || text.isBlank()) {
            throw new IllegalArgumentException("the " + stage + " shader is " + (text == null ? "null" : "blank"));
        }
        return text;
    }

    /** Saves and checksums know a shader by its paths, or by its code. */
    static final class SourceCodec implements Codec<Shader, String[]> {
        @Override
        public Class<String[]> storedType() {
            return String[].class;
        }

        @Override
        public String[] encode(Shader shader) {
            return new String[] {
                shader.isInFiles() ? "files" : "code",
                shader.fragment(),
                Objects.requireNonNullElse(shader.vertex(), "")
            };
        }

        @Override
        public Shader decode(String[] parts) {
            if (parts.length != 3) {
                throw new IllegalArgumentException("a shader has 3 parts, not " + parts.length);
            }
            return new Shader(parts[1], parts[2].isEmpty() ? null : parts[2], parts[0].equals("files"));
        }
    }
}
