package dev.phalanx.bench.frame;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.GLOnlyTextureData;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** Gives libGDX an OpenGL that does nothing, so that all of a batch's own work runs and none of a driver's. */
final class IdleGdx {
    private IdleGdx() {}

    /** Returns a square texture that has no pixels. */
    static Texture install(int side) {
        GdxNativesLoader.load();
        Gdx.app = idle(Application.class);
        Gdx.graphics = idle(Graphics.class);
        Gdx.gl20 = idle(GL20.class);
        Gdx.gl30 = null;
        Gdx.gl = Gdx.gl20;
        ShaderProgram.prependVertexCode = "";
        ShaderProgram.prependFragmentCode = "";
        return new Texture(new GLOnlyTextureData(side, side, 0, GL20.GL_RGBA, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE));
    }

    static <T> T idle(Class<T> type) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, args) -> answer(method, args)));
    }

    // Every name is 1, every shader compiles, and a program lists no variables.
    private static @Nullable Object answer(Method method, Object[] args) {
        if (method.getName().equals("glGetShaderiv") || method.getName().equals("glGetProgramiv")) {
            int asked = (int) args[1];
            ((IntBuffer) args[2]).put(0, asked == GL20.GL_COMPILE_STATUS || asked == GL20.GL_LINK_STATUS ? 1 : 0);
        }
        if (method.getReturnType() == int.class) {
            return 1;
        }
        return method.getReturnType() == boolean.class ? Boolean.FALSE : null;
    }
}
