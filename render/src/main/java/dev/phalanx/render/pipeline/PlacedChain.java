package dev.phalanx.render.pipeline;

import dev.phalanx.render.asset.Font;
import dev.phalanx.render.pipeline.PlacedFont.State;
import dev.phalanx.render.text.FaceChain;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A font and those of its fallbacks that are there, as text is drawn with them. */
final class PlacedChain {
    final Font font;
    final PlacedFont[] fonts;
    final FaceChain faces;
    final boolean isLoading;

    /** Whether some file is still on its way, or has failed and been reported. */
    private final boolean incomplete;

    private final IntSet logged = new IntOpenHashSet();

    /** Takes a placed font for each of the paths. */
    PlacedChain(Font font, List<PlacedFont> all) {
        this.font = font;
        isLoading = all.stream().anyMatch(placed -> placed.state == State.LOADING);
        incomplete = all.stream().anyMatch(placed -> placed.state != State.READY);
        fonts = Stream.concat(Stream.of(all.get(0)), all.stream().skip(1).filter(placed -> placed.state == State.READY))
                .toArray(PlacedFont[]::new);
        faces = new FaceChain(Arrays.stream(fonts).map(placed -> placed.face).toList(), this::noteMissing);
    }

    boolean isBroken() {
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
