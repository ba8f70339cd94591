package dev.phalanx.engine;

import dev.phalanx.engine.internal.ui.ElementSpec.BarContent;
import dev.phalanx.engine.internal.ui.ElementSpec.Common;

/** A share, such as health or progress, filled from the left. It is 64 by 6 unless it is given a size. */
public final class Bar extends Element<Bar> {

    private final BarContent content;

    private Bar(Common common, BarContent content) {
        super(common, content);
        this.content = content;
    }

    /** Empty at 0 and below, and full at 1 and above. NaN, as of 0 out of 0, is empty. */
    public static Bar of(float share) {
        return new Bar(Common.DEFAULT, new BarContent(share > 0 ? Math.min(1, share) : 0, null));
    }

    /** A copy that is filled with this colour, whatever the theme's accent. */
    public Bar withColor(int rgba) {
        return new Bar(common, new BarContent(content.share(), rgba));
    }

    @Override
    Bar with(Common newCommon) {
        return new Bar(newCommon, content);
    }
}
