package dev.phalanx.render.pipeline.pages;

import dev.phalanx.render.asset.Asset;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Font;
import dev.phalanx.render.asset.Typeface;
import dev.phalanx.render.pipeline.pages.PagedFont.State;
import dev.phalanx.render.text.ShapedTexts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds fonts by their numbers, and keeps the glyphs of sizes that are no longer shown from filling the pages. */
public final class PagedFonts {
    /** Half a page of 2,048 pixels a side. */
    private static final long BUDGET = 1 << 21;

    public final ShapedTexts shaped = new ShapedTexts();

    private final PagedFiles files;
    private final List<PagedFont> all = new ArrayList<>();
    private final List<PagedFontChain> chains = new ArrayList<>();
    private @Nullable PagedFontChain[] byNumber = new PagedFontChain[0];

    PagedFonts(PagedFiles files) {
        this.files = files;
    }

    public PagedFontChain of(Font font) {
        PagedFontChain known = font.number() < byNumber.length ? byNumber[font.number()] : null;
        return known != null ? known : lookUp(font);
    }

    /** The same, after waiting for its files. */
    public PagedFontChain await(Font font) {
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

    private PagedFontChain lookUp(Font font) {
        font.paths().forEach(this::paged);
        // A handler of errors may have unloaded any of them, so they are asked for again.
        PagedFontChain chain =
                new PagedFontChain(font, font.paths().stream().map(this::paged).toList());
        if (font.number() >= byNumber.length) {
            byNumber = Arrays.copyOf(byNumber, font.number() * 2 + 1);
        }
        byNumber[font.number()] = chain;
        chains.add(chain);
        return chain;
    }

    private PagedFont paged(String path) {
        for (PagedFont known : all) {
            if (known.path.equals(path)) {
                return known;
            }
        }
        Asset asset = path.equals(Font.DEFAULT.path()) ? Typeface.builtIn() : files.find(path);
        PagedFont paged = asset instanceof Typeface face
                ? new PagedFont(path, face, State.READY, files)
                : new PagedFont(
                        path, Typeface.builtIn(), files.assets.isPending(path) ? State.LOADING : State.BROKEN, files);
        all.add(paged);
        if (asset != null && paged.state != State.READY) {
            files.assets.report(AssetException.wrongKind(path, asset, "a font"));
        }
        return paged;
    }
}
