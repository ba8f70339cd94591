package dev.phalanx.render.gl.window;

import dev.phalanx.render.asset.Pixels;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.Consumer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWImage;
import org.lwjgl.system.MemoryUtil;

/** The pictures that the desktop shows for a window: its icon and its cursor. */
public final class WindowImages implements AutoCloseable {
    private final long window;
    private long cursor;

    public WindowImages(long window) {
        this.window = window;
    }

    /** With no picture, the desktop's default comes back. macOS and Wayland take no icon from a window. */
    public void setIcon(List<Pixels> sizes) {
        if (GlfwPlatform.MACOS.isInUse() || GlfwPlatform.WAYLAND.isInUse()) {
            return;
        }
        if (sizes.isEmpty()) {
            GLFW.glfwSetWindowIcon(window, null);
        } else {
            withNativeCopies(sizes, images -> GLFW.glfwSetWindowIcon(window, images));
        }
    }

    public void setCursor(WindowCursor wanted) {
        if (wanted.picture() == null) {
            replaceCursor(GLFW.glfwCreateStandardCursor(wanted.shape().token));
        } else {
            withNativeCopies(
                    List.of(wanted.picture()),
                    images -> replaceCursor(GLFW.glfwCreateCursor(images.get(0), wanted.hotX(), wanted.hotY())));
        }
    }

    @Override
    public void close() {
        replaceCursor(0);
    }

    /** A cursor that the desktop could not make is 0, which shows the arrow. */
    private void replaceCursor(long next) {
        GLFW.glfwSetCursor(window, next);
        if (cursor != 0) {
            GLFW.glfwDestroyCursor(cursor);
        }
        cursor = next;
    }

    /** Puts the pictures in native memory for the time of a call, which copies them. */
    private static void withNativeCopies(List<Pixels> pictures, Consumer<GLFWImage.Buffer> call) {
        ByteBuffer bytes = MemoryUtil.memAlloc(pictures.stream()
                .mapToInt(picture -> 4 * picture.width() * picture.height())
                .sum());
        try (GLFWImage.Buffer images = GLFWImage.malloc(pictures.size())) {
            ByteBuffer rest = bytes.duplicate().order(ByteOrder.BIG_ENDIAN);
            for (int i = 0; i < pictures.size(); i++) {
                Pixels picture = pictures.get(i);
                images.get(i).set(picture.width(), picture.height(), rest);
                for (int y = 0; y < picture.height(); y++) {
                    for (int x = 0; x < picture.width(); x++) {
                        rest.putInt(picture.rgba(x, y));
                    }
                }
            }
            call.accept(images);
        } finally {
            MemoryUtil.memFree(bytes);
        }
    }
}
