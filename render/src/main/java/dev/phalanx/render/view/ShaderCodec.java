package dev.phalanx.render.view;

import dev.phalanx.ecs.Codec;
import java.util.Objects;

/** Saves and checksums know a shader by its paths, or by its code. */
final class ShaderCodec implements Codec<Shader, String[]> {
    @Override
    public Class<String[]> storedType() {
        return String[].class;
    }

    @Override
    public String[] encode(Shader shader) {
        return new String[] {
            shader.isInFiles() ? "files" : "code", shader.fragment(), Objects.requireNonNullElse(shader.vertex(), "")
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
