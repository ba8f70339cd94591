package dev.phalanx.engine;

import java.util.Objects;

/**
 * A monitor as {@link Display#monitors} found it. It is a plain value, which a game may keep in its settings.
 *
 * @param index its place in that list, which tells monitors of one name apart; the main one has 0
 * @param name the name that the desktop gives it
 * @param width the width of its mode, in pixels, or in points on macOS
 * @param height the height of its mode
 * @param refreshRate its pictures a second, or 0 if that is not known
 */
public record Monitor(int index, String name, int width, int height, int refreshRate) {
    /** Throws a NullPointerException for a null name. */
    public Monitor {
        Objects.requireNonNull(name, "the name is null");
    }
}
