package dev.phalanx.engine;

import dev.phalanx.ecs.World;

/** Tells the world how the window has changed since the last frame. */
final class WindowEvents {
    private final World world;
    private final Screen screen;
    private boolean focused;
    private boolean minimised;

    /** It starts from the real state, so that a window which is still waiting for the focus reports no loss. */
    WindowEvents(World world, Screen screen) {
        this.world = world;
        this.screen = screen;
        focused = screen.isFocused();
        minimised = screen.isMinimised();
    }

    void sendChanges() {
        if (focused != screen.isFocused()) {
            focused = !focused;
            world.extensions().events().sendLocal(new WindowFocusChanged(focused));
        }
        if (minimised != screen.isMinimised()) {
            minimised = !minimised;
            world.extensions().events().sendLocal(new WindowMinimisedChanged(minimised));
        }
    }
}
