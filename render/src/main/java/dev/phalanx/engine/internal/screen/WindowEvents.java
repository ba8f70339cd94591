package dev.phalanx.engine.internal.screen;

import dev.phalanx.ecs.World;
import dev.phalanx.engine.WindowFocusChanged;
import dev.phalanx.engine.WindowMinimisedChanged;

/** Sends an event for each way in which the window has changed since the last frame. */
public final class WindowEvents {
    private final World world;
    private final Screen screen;
    private boolean focused;
    private boolean minimised;

    /** It starts from the real state, so that a window which is still waiting for the focus reports no loss. */
    public WindowEvents(World world, Screen screen) {
        this.world = world;
        this.screen = screen;
        focused = screen.isFocused();
        minimised = screen.isMinimised();
    }

    public void sendChanges() {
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
