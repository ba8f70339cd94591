package dev.phalanx.render.asset;

import dev.phalanx.ecs.Codec;

/** Saves and checksums know an image by its path and region, since its number differs from run to run. */
final class ImagePathCodec implements Codec<Image, String> {
    @Override
    public Class<String> storedType() {
        return String.class;
    }

    @Override
    public String encode(Image image) {
        return image.region() == null ? image.path() : image.path() + '\0' + image.region();
    }

    @Override
    public Image decode(String stored) {
        int cut = stored.indexOf('\0');
        return cut < 0 ? Image.of(stored) : Image.of(stored.substring(0, cut)).withRegion(stored.substring(cut + 1));
    }
}
