package dev.phalanx.audio;

import dev.phalanx.ecs.OutsideChecksum;
import dev.phalanx.render.asset.UsesAssets;
import java.util.Objects;
import java.util.Set;

/**
 * A component that loops a sound for as long as its entity has it and is attached. The sound comes from the entity's
 * place, if it or an ancestor has a transform. New settings apply without a break, and only a new path starts it over.
 *
 * @param sound what it plays
 */
@OutsideChecksum
public record SoundLoop(Sound sound) implements UsesAssets {
    /** Throws if the sound is null. */
    public SoundLoop {
        Objects.requireNonNull(sound, "the sound is null");
    }

    /** A loop of this sound. */
    public static SoundLoop of(Sound sound) {
        return new SoundLoop(sound);
    }

    /** A loop of this file as it is. */
    public static SoundLoop of(String path) {
        return new SoundLoop(Sound.of(path));
    }

    @Override
    public Set<String> assetPaths() {
        return Set.of(sound.path());
    }
}
