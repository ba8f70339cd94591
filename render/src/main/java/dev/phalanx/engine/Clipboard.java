package dev.phalanx.engine;

import dev.phalanx.render.gl.window.GlfwClipboard;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The text that the player copies and pastes. An offscreen engine has a clipboard of its own, so a test leaves the
 * desktop's alone. It belongs to the engine's thread.
 */
public final class Clipboard {
    /** X11 ends a program that hands it more than 16 MiB at once, and a character takes up to three bytes. */
    private static final int MOST_CHARACTERS = 4_000_000;

    private final Runnable requireUsable;
    /** Null with a window, which uses the desktop's. */
    private @Nullable String ownText;

    Clipboard(boolean offscreen, Runnable requireUsable) {
        ownText = offscreen ? "" : null;
        this.requireUsable = requireUsable;
    }

    /**
     * The text, with {@code \n} for each line break, or "" if the clipboard holds none. This waits for the program that
     * has it, so call it when the player pastes, and not in every frame.
     */
    public String text() {
        requireUsable.run();
        return (ownText == null ? GlfwClipboard.read() : ownText)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    /** Replaces what the clipboard holds. The text may have up to 4,000,000 characters, and no U+0000. */
    public void setText(String text) {
        requireUsable.run();
        if (Objects.requireNonNull(text, "the text is null").length() > MOST_CHARACTERS) {
            throw new IllegalArgumentException(
                    "the text has " + text.length() + " characters, but the clipboard takes " + MOST_CHARACTERS);
        }
        if (text.indexOf(0) >= 0) {
            throw new IllegalArgumentException(
                    "the text has U+0000 at index " + text.indexOf(0) + ", where the clipboard would cut it off");
        }
        if (ownText == null) {
            GlfwClipboard.write(text);
        } else {
            ownText = text;
        }
    }
}
