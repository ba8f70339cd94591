package dev.phalanx.render.asset;

import dev.phalanx.ecs.Codec;

/** Saves and checksums know an image by its path, since its number differs from run to run. */
final class ImagePathCodec implements Codec<Image, String> {
    @Override
    public Class<String> storedType() {
        return String.class;
    }

    @Override
    public String encode(Image image) {
        return image.path();
    }

    @Override
    public Image decode(String path) {
        return Image.of(path);
    }
}
