package dev.phalanx.engine.internal.debug;

import dev.phalanx.render.view.Layout;

/**
 * Where the debug panel lies: at the right edge, from top to bottom. It is laid out in dots, which are whole pixels of
 * the window, so that a game with few virtual units still gets many sharp lines.
 *
 * @param left its left edge, in virtual units
 * @param dot the virtual units to a dot
 * @param width in dots
 * @param height in dots
 */
public record PanelArea(float left, float dot, int width, int height) {
    private static final int WIDTH = 332;
    private static final int LEAST_HEIGHT_TO_ENLARGE = 500;

    /** For a window of this size, without its desktop's scale. */
    public static PanelArea of(Layout layout, float windowWidth, float windowHeight) {
        float scale = Math.min(windowWidth / layout.width(), windowHeight / layout.height());
        int pictureWidth = Math.max(1, Math.round(layout.width() * scale));
        int pictureHeight = Math.max(1, Math.round(layout.height() * scale));
        int pixels = Math.max(1, pictureHeight / LEAST_HEIGHT_TO_ENLARGE);
        float dot = (float) pixels * layout.height() / pictureHeight;
        int width = Math.min(WIDTH, pictureWidth / pixels);
        return new PanelArea(layout.width() - width * dot, dot, width, (pictureHeight + pixels - 1) / pixels);
    }

    public boolean contains(float virtualX, float virtualY) {
        float x = (virtualX - left) / dot;
        return x >= 0 && x < width && virtualY >= 0 && virtualY / dot < height;
    }
}
