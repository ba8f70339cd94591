package dev.phalanx.render.gl.texture;

/** The texture units that the renderer binds. The samplers of a game's shader take those above them. */
public final class TextureUnits {
    public static final int IMAGES = 0;
    public static final int QUADS = 1;
    public static final int PLACEMENTS = 2;
    public static final int MIPMAPS = 3;
    public static final int COUNT = 4;

    private TextureUnits() {}
}
