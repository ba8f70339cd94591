package game;

import dev.phalanx.audio.Audio;
import dev.phalanx.audio.Sound;
import dev.phalanx.audio.Waveform;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.spatial.Transform;
import dev.phalanx.tiles.TileMap;
import dev.phalanx.tiles.TileMaps;

/** Draws a compressed map from the game's own jar and mixes a sound, which takes the natives of both add-ons. */
public class AddOns {
    private static final int TILE = 64;

    /** Throws if the picture or the sound is wrong. */
    public static void main(String[] args) {
        try (Engine engine = Engine.open(
                EngineConfig.builder().offscreen(true).transparent(true).build())) {
            TileMaps.install(engine);
            Audio audio = Audio.install(engine);
            engine.assets().add("steady", Waveform.generate(1, time -> 0.5));
            engine.world().spawn(Transform.at(0, 0), TileMap.of("art/level.tmx"));

            audio.startRecording();
            audio.play(Sound.of("steady"));
            engine.frame(0.2f);

            Pixels image = engine.assets().loadImage("art/mesh.png");
            Pixels drawn = engine.screenshot();
            for (int i = 0; i < TILE * TILE; i++) {
                if (drawn.rgba(i % TILE, i / TILE) != image.rgba(i % TILE, i / TILE)) {
                    throw new AssertionError("the pixel at " + i % TILE + ", " + i / TILE + " is not the tile's");
                }
            }
            float heard = audio.stopRecording().samples(0)[4800];
            if (Math.abs(heard - 0.5f) > 0.01f) {
                throw new AssertionError("the sample is " + heard + ", and not 0.5");
            }
        }
    }
}
