package dev.phalanx.render.pipeline;

import dev.phalanx.render.asset.Asset;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Font;
import dev.phalanx.render.asset.Typeface;
import dev.phalanx.render.pipeline.PlacedFont.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds fonts by their numbers, and keeps the glyphs of sizes that are no longer shown from filling the pages. */
final class PlacedFonts {
    /** Half a page of 2,048 pixels a side. */
    private static final long BUDGET = 1 << 21;

    private final PlacedFiles files;
    private final List<PlacedFont> all = new ArrayList<>();
    private @Nullable PlacedFont[] byNumber = new PlacedFont[0];

    PlacedFonts(PlacedFiles files) {
        this.files = files;
    }

    PlacedFont of(Font font) {
        PlacedFont known = font.number() < byNumber.length ? byNumber[font.number()] : null;
        return known != null ? known : lookUp(font);
    }

    /** The same, after waiting for its file. */
    PlacedFont await(Font font) {
        if (of(font).state == State.LOADING) {
            files.assets.await(font.path());
        }
        return of(font);
    }

    void dropUnusedSizes() {
        long weight = 0;
        for (int i = 0; i < all.size(); i++) {
            weight += all.get(i).weight();
        }
        for (int i = 0; weight > BUDGET && i < all.size(); i++) {
            all.get(i).releaseUnusedSince(files.pages.frame());
        }
    }

    void forget(String path) {
        for (int i = all.size() - 1; i >= 0; i--) {
            if (all.get(i).path.equals(path)) {
                all.remove(i).releaseUnusedSince(Long.MAX_VALUE);
                byNumber[Font.of(path).number()] = null;
            }
        }
    }

    private PlacedFont lookUp(Font font) {
        Asset asset = font.equals(Font.DEFAULT) ? Typeface.builtIn() : files.find(font.path());
        PlacedFont placed = asset instanceof Typeface face
                ? new PlacedFont(font.path(), face, State.READY, files)
                : new PlacedFont(
                        font.path(),
                        Typeface.builtIn(),
                        files.assets.isPending(font.path()) ? State.LOADING : State.BROKEN,
                        files);
        if (font.number() >= byNumber.length) {
            byNumber = Arrays.copyOf(byNumber, font.number() * 2 + 1);
        }
        byNumber[font.number()] = placed;
        all.add(placed);
        if (asset != null && placed.state != State.READY) {
            files.assets.report(AssetException.wrongKind(font.path(), asset, "a font"));
        }
        return placed;
    }
}
