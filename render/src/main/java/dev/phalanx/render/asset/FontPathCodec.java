package dev.phalanx.render.asset;

import dev.phalanx.ecs.Codec;

/** Saves and checksums know a font by its path, since its number differs from run to run. */
final class FontPathCodec implements Codec<Font, String> {
    @Override
    public Class<String> storedType() {
        return String.class;
    }

    @Override
    public String encode(Font font) {
        return font.path();
    }

    @Override
    public Font decode(String path) {
        return Font.of(path);
    }
}
