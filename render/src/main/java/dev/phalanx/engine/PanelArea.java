package dev.phalanx.engine;

/**
 * Where the debug panel lies: at the right edge, from top to bottom. It is laid out in dots, which are whole pixels of
 * the window as it opens, so that a game with few virtual units still gets many sharp lines.
 *
 * @param left its left edge, in virtual units
 * @param dot the virtual units to a dot
 * @param width in dots
 * @param height in dots
 */
record PanelArea(float left, float dot, int width, int height) {
    private static final int WIDTH = 332;
    private static final int LEAST_HEIGHT_TO_ENLARGE = 500;

    static PanelArea of(EngineConfig config) {
        int pixels = Math.max(1, config.windowHeight / LEAST_HEIGHT_TO_ENLARGE);
        float dot = (float) pixels * config.renderer.layout().height() / config.windowHeight;
        int width = Math.min(WIDTH, config.windowWidth / pixels);
        int height = (config.windowHeight + pixels - 1) / pixels;
        return new PanelArea(config.renderer.layout().width() - width * dot, dot, width, height);
    }

    boolean contains(float virtualX, float virtualY) {
        float x = (virtualX - left) / dot;
        return x >= 0 && x < width && virtualY >= 0 && virtualY / dot < height;
    }
}
