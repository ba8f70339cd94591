package dev.phalanx.render.view;

import dev.phalanx.ecs.Codec;

/** Saves and checksums know a layer by its name, since its number differs from run to run. */
final class LayerNameCodec implements Codec<LayerName, String> {
    @Override
    public Class<String> storedType() {
        return String.class;
    }

    @Override
    public String encode(LayerName layer) {
        return layer.name();
    }

    @Override
    public LayerName decode(String name) {
        return LayerName.of(name);
    }
}
