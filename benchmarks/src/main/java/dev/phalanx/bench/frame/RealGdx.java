package dev.phalanx.bench.frame;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.lang.reflect.Constructor;

/** Has libGDX draw in the current context through its own LWJGL 3 backend, without that backend's window. */
final class RealGdx {
    private RealGdx() {}

    /** Returns the atlas of the stage's images. */
    static Texture install() {
        GdxNativesLoader.load();
        Gdx.app = IdleGdx.idle(Application.class);
        Gdx.graphics = IdleGdx.idle(Graphics.class);
        Gdx.gl30 = backend();
        Gdx.gl20 = Gdx.gl30;
        Gdx.gl = Gdx.gl30;
        // The batch's own shader, in the words of a core context.
        ShaderProgram.prependVertexCode = "#version 330 core\n#define attribute in\n#define varying out\n";
        ShaderProgram.prependFragmentCode = """
                #version 330 core
                #define varying in
                #define texture2D texture
                #define gl_FragColor fragColor
                out vec4 fragColor;
                """;
        int columns = GdxDrawing.ATLAS_COLUMNS;
        int side = Stage.IMAGE_SIDE;
        Pixmap images = new Pixmap(columns * side, columns * side, Pixmap.Format.RGBA8888);
        for (int image = 0; image < Stage.IMAGES; image++) {
            images.setColor(Stage.color(image));
            images.fillRectangle(image % columns * side, image / columns * side, side, side);
        }
        Texture atlas = new Texture(images);
        images.dispose();
        return atlas;
    }

    private static GL30 backend() {
        try {
            Constructor<?> hidden =
                    Class.forName("com.badlogic.gdx.backends.lwjgl3.Lwjgl3GL30").getDeclaredConstructor();
            hidden.setAccessible(true);
            return (GL30) hidden.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("libGDX's LWJGL 3 backend is missing or has changed", e);
        }
    }
}
