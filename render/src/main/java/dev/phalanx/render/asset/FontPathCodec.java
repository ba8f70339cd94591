package dev.phalanx.render.asset;

import dev.phalanx.ecs.Codec;

/** Saves and checksums know a font by its paths, since its number differs from run to run. */
final class FontPathCodec implements Codec<Font, String> {
    @Override
    public Class<String> storedType() {
        return String.class;
    }

    @Override
    public String encode(Font font) {
        return String.join("\0", font.paths());
    }

    @Override
    public Font decode(String stored) {
        String[] paths = stored.split("\0", -1);
        return Font.of(paths[0]).withFallbacks(paths);
    }
}
