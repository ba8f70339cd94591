package dev.phalanx.engine;

import org.jspecify.annotations.Nullable;

/** A share of a whole, such as health or progress, filled from the left. It is 64 by 6 unless it is given a size. */
public final class Bar extends Element<Bar> {
    static final float USUAL_WIDTH = 64;
    static final float USUAL_HEIGHT = 6;

    record Level(float share, @Nullable Integer color) {}

    final Level level;

    private Bar(Common common, Level level) {
        super(common);
        this.level = level;
    }

    /** Empty at 0 and below, and full at 1 and above. NaN, as of 0 out of 0, is empty. */
    public static Bar of(float share) {
        return new Bar(Common.DEFAULT, new Level(share > 0 ? Math.min(1, share) : 0, null));
    }

    /** A copy that is filled with this colour, whatever the theme's accent. */
    public Bar withColor(int rgba) {
        return new Bar(common, new Level(level.share, rgba));
    }

    @Override
    Bar with(Common newCommon) {
        return new Bar(newCommon, level);
    }

    @Override
    Record own() {
        return level;
    }
}
