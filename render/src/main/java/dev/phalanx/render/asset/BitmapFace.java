package dev.phalanx.render.asset;

import dev.phalanx.render.asset.internal.font.BitmapFontData;
import dev.phalanx.render.asset.internal.font.DefaultFont;
import org.jspecify.annotations.Nullable;

/** A font whose glyphs are ready-made pictures. It never changes. */
final class BitmapFace extends Typeface {
    static final BitmapFace BUILT_IN = new BitmapFace(DefaultFont.read());

    private final BitmapFontData data;
    /** The advances of the first characters, which most texts keep to. */
    private final float[] firstAdvances = new float[256];

    BitmapFace(BitmapFontData data) {
        super(data.size(), data.lineHeight(), data.base(), data.reach());
        this.data = data;
        data.advances().defaultReturnValue(Float.NaN);
        for (int i = 0; i < firstAdvances.length; i++) {
            firstAdvances[i] = (float) data.advances().get(i);
        }
    }

    @Override
    public float advance(int codePoint) {
        return codePoint >= 0 && codePoint < firstAdvances.length
                ? firstAdvances[codePoint]
                : (float) data.advances().get(codePoint);
    }

    @Override
    public float kerning(int first, int second) {
        return data.kernings().isEmpty() ? 0 : (float) data.kernings().get(BitmapFontData.pair(first, second));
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
