package dev.phalanx.render.pipeline.pages;

import dev.phalanx.render.asset.Font;
import dev.phalanx.render.pipeline.pages.PagedFont.State;
import dev.phalanx.render.text.FaceChain;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A font and those of its fallbacks that are there, as text is drawn with them. */
public final class PagedFontChain {
    final Font font;
    public final PagedFont[] fonts;
    public final FaceChain faces;
    final boolean isLoading;

    /** Whether some file is still on its way, or has failed and been reported. */
    private final boolean incomplete;

    private final IntSet logged = new IntOpenHashSet();

    /** Takes a paged font for each of the paths. */
    PagedFontChain(Font font, List<PagedFont> all) {
        this.font = font;
        isLoading = all.stream().anyMatch(paged -> paged.state == State.LOADING);
        incomplete = all.stream().anyMatch(paged -> paged.state != State.READY);
        fonts = Stream.concat(Stream.of(all.get(0)), all.stream().skip(1).filter(paged -> paged.state == State.READY))
                .toArray(PagedFont[]::new);
        faces = new FaceChain(Arrays.stream(fonts).map(paged -> paged.face).toList(), this::noteMissing);
    }

    public boolean isBroken() {
        return fonts[0].state == State.BROKEN;
    }

    private void noteMissing(int codePoint) {
        if (!incomplete && logged.add(codePoint)) {
            System.getLogger("dev.phalanx.render.batch")
                    .log(
                            System.Logger.Level.WARNING,
                            String.format("the font \"%s\" lacks U+%04X, which is skipped", font, codePoint));
        }
    }
}
