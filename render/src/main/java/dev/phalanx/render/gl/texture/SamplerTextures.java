package dev.phalanx.render.gl.texture;

import dev.phalanx.render.asset.Asset;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.AssetUser;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.Region;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL33C;

/** The images that a game's shaders read through samplers of their own, each as a texture until it is unloaded. */
public final class SamplerTextures implements AssetUser, AutoCloseable {
    private static final Pixels WHITE = Pixels.paint(1, 1, (x, y) -> 0xFFFFFFFF);
    private static final Pixels MAGENTA = Pixels.paint(1, 1, (x, y) -> 0xFF00FFFF);

    /** In place of the path of a sampler that was given none. No file has an empty path. */
    private static final String NO_IMAGE = "";

    private record Texture(int name, boolean smooth) {}

    private final Assets assets;
    private final Predicate<String> isSmooth;
    private final Map<String, Texture> byPath = new HashMap<>();

    /** The assets may change while another context is current, so these wait for the next frame. */
    private final IntArrayList stale = new IntArrayList();

    public SamplerTextures(Assets assets, Predicate<String> isSmooth) {
        this.assets = assets;
        this.isSmooth = isSmooth;
        assets.addUser(this);
    }

    /** Binds an image to the active unit. While it loads it is white, and if it is bad or null it is magenta. */
    public void bind(@Nullable String given, boolean waits) {
        String path = given == null ? NO_IMAGE : given;
        Texture texture = byPath.get(path);
        if (texture == null || texture.smooth != isSmooth.test(path)) {
            changed(path);
            texture = create(path, waits);
            byPath.put(path, texture);
        }
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, texture.name);
    }

    public void freeChanged() {
        while (!stale.isEmpty()) {
            GL33C.glDeleteTextures(stale.popInt());
        }
    }

    @Override
    public void changed(String path) {
        Texture texture = byPath.remove(path);
        if (texture != null) {
            stale.add(texture.name);
        }
    }

    @Override
    public void close() {
        assets.removeUser(this);
        List.copyOf(byPath.keySet()).forEach(this::changed);
        freeChanged();
    }

    private Texture create(String path, boolean waits) {
        Pixels pixels = path.equals(NO_IMAGE) ? MAGENTA : pictureOf(path, waits);
        Texture texture = new Texture(GL33C.glGenTextures(), isSmooth.test(path));
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, texture.name);
        if (!VideoMemory.tryToAllocate(() -> upload(pixels, texture.smooth))) {
            upload(MAGENTA, false);
            assets.report(AssetException.noVideoMemory(path, pixels));
        }
        return texture;
    }

    private Pixels pictureOf(String path, boolean waits) {
        Asset asset = waits ? assets.await(path) : assets.request(path);
        if (asset instanceof Pixels pixels) {
            return pixels;
        }
        if (asset != null) {
            assets.report(AssetException.wrongKind(path, asset, "an image"));
        }
        return assets.isPending(path) ? WHITE : MAGENTA;
    }

    private static void upload(Pixels pixels, boolean smooth) {
        int target = GL33C.GL_TEXTURE_2D;
        GL33C.glTexParameteri(
                target, GL33C.GL_TEXTURE_MIN_FILTER, smooth ? GL33C.GL_LINEAR_MIPMAP_LINEAR : GL33C.GL_NEAREST);
        GL33C.glTexParameteri(target, GL33C.GL_TEXTURE_MAG_FILTER, smooth ? GL33C.GL_LINEAR : GL33C.GL_NEAREST);
        VideoMemory.defineTexture(pixels.width(), pixels.height(), new Texels(Region.of(pixels)).values);
        if (smooth) {
            GL33C.glGenerateMipmap(target);
        }
    }
}
