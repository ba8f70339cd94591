package dev.phalanx.render.pipeline;

import dev.phalanx.render.asset.Asset;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Font;
import dev.phalanx.render.asset.Typeface;
import dev.phalanx.render.pipeline.PlacedFont.State;
import dev.phalanx.render.text.ShapedTexts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds fonts by their numbers, and keeps the glyphs of sizes that are no longer shown from filling the pages. */
final class PlacedFonts {
    /** Half a page of 2,048 pixels a side. */
    private static final long BUDGET = 1 << 21;

    final ShapedTexts shaped = new ShapedTexts();

    private final PlacedFiles files;
    private final List<PlacedFont> all = new ArrayList<>();
    private final List<PlacedChain> chains = new ArrayList<>();
    private @Nullable PlacedChain[] byNumber = new PlacedChain[0];

    PlacedFonts(PlacedFiles files) {
        this.files = files;
    }

    PlacedChain of(Font font) {
        PlacedChain known = font.number() < byNumber.length ? byNumber[font.number()] : null;
        return known != null ? known : lookUp(font);
    }

    /** The same, after waiting for its files. */
    PlacedChain await(Font font) {
        if (of(font).isLoading) {
            font.paths().stream().filter(files.assets::isPending).forEach(files.assets::await);
        }
        return of(font);
    }

    void beginFrame() {
        shaped.beginFrame();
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
                shaped.clear();
            }
        }
        for (int i = chains.size() - 1; i >= 0; i--) {
            if (chains.get(i).font.paths().contains(path)) {
                byNumber[chains.remove(i).font.number()] = null;
            }
        }
    }

    private PlacedChain lookUp(Font font) {
        font.paths().forEach(this::placed);
        // A handler of errors may have unloaded any of them, so they are asked for again.
        PlacedChain chain =
                new PlacedChain(font, font.paths().stream().map(this::placed).toList());
        if (font.number() >= byNumber.length) {
            byNumber = Arrays.copyOf(byNumber, font.number() * 2 + 1);
        }
        byNumber[font.number()] = chain;
        chains.add(chain);
        return chain;
    }

    private PlacedFont placed(String path) {
        for (PlacedFont known : all) {
            if (known.path.equals(path)) {
                return known;
            }
        }
        Asset asset = path.equals(Font.DEFAULT.path()) ? Typeface.builtIn() : files.find(path);
        PlacedFont placed = asset instanceof Typeface face
                ? new PlacedFont(path, face, State.READY, files)
                : new PlacedFont(
                        path, Typeface.builtIn(), files.assets.isPending(path) ? State.LOADING : State.BROKEN, files);
        all.add(placed);
        if (asset != null && placed.state != State.READY) {
            files.assets.report(AssetException.wrongKind(path, asset, "a font"));
        }
        return placed;
    }
}
