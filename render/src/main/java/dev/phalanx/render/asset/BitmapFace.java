package dev.phalanx.render.asset;

import dev.phalanx.render.asset.internal.font.BitmapFontData;
import dev.phalanx.render.asset.internal.font.DefaultFont;
import org.jspecify.annotations.Nullable;

/** A font whose glyphs are ready-made pictures. It never changes. */
final class BitmapFace extends Typeface {
    static final BitmapFace BUILT_IN = new BitmapFace(DefaultFont.read());

    private final BitmapFontData data;

    BitmapFace(BitmapFontData data) {
        super(data.size(), data.lineHeight(), data.base(), data.reach());
        this.data = data;
        data.advances().defaultReturnValue(Float.NaN);
    }

    @Override
    public float advance(int codePoint) {
        return (float) data.advances().get(codePoint);
    }

    @Override
    public float kerning(int first, int second) {
        return (float) data.kernings().get(BitmapFontData.pair(first, second));
    }

    @Override
    public float pictureSize(float pixels) {
        return size();
    }

    @Override
    public @Nullable Glyph glyph(int codePoint, float pictureSize) {
        return data.glyphs().get(codePoint);
    }
}
