package dev.phalanx.render.gl.texture;

import dev.phalanx.render.asset.Region;
import dev.phalanx.render.pipeline.pages.MipmapLayout;
import dev.phalanx.render.pipeline.pages.PageAllocator;
import dev.phalanx.render.pipeline.pages.PagePlacement;
import dev.phalanx.render.pipeline.pages.TextureRect;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL33C;

/** Keeps a frame's pictures on the GPU: in the pages or in a one-layer array each, with lists of where they lie. */
public final class ImageTextures implements AutoCloseable {
    private final PageAllocator allocator;
    private final VideoMemory memory;
    private final PageArray pages;
    private final int linearSampler = GL33C.glGenSamplers();

    /** By the number of the placement. */
    private final Int2IntMap ownTextures = new Int2IntOpenHashMap();

    private final BufferTexture placements = new BufferTexture(TextureUnits.PLACEMENTS);
    private final BufferTexture mipmaps = new BufferTexture(TextureUnits.MIPMAPS);
    private @Nullable PagePlacement[] uploaded = new PagePlacement[0];
    private int[] listed = new int[0];
    private int[] listedMipmaps = new int[0];
    private int version;

    public ImageTextures(PageAllocator allocator, int pageSize, VideoMemory memory) {
        this.allocator = allocator;
        this.memory = memory;
        pages = new PageArray(pageSize, memory);
        GL33C.glSamplerParameteri(linearSampler, GL33C.GL_TEXTURE_MIN_FILTER, GL33C.GL_LINEAR);
    }

    public boolean isStale() {
        return version != allocator.version();
    }

    /** Frees the pictures that are gone and uploads the new ones. Returns those that the driver has no room for. */
    public List<PagePlacement> update() {
        GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + TextureUnits.IMAGES);
        int count = allocator.placementCount();
        if (uploaded.length < count) {
            uploaded = Arrays.copyOf(uploaded, 2 * count);
            listed = new int[4 * uploaded.length];
            listedMipmaps = new int[4 * uploaded.length];
        }
        freeWhatIsGone();
        pages.hold(usedPages());
        List<PagePlacement> lacking = new ArrayList<>();
        for (int number = 0; number < count; number++) {
            PagePlacement placement = allocator.placement(number);
            if (placement == null) {
                continue;
            }
            if (uploaded[number] != null || upload(number, placement)) {
                uploaded[number] = placement;
                list(number, placement);
            } else {
                lacking.add(placement);
            }
        }
        placements.upload(listed, 4 * count);
        mipmaps.upload(listedMipmaps, 4 * count);
        version = lacking.isEmpty() ? allocator.version() : version;
        return lacking;
    }

    public PagePlacement placement(int number) {
        return Objects.requireNonNull(allocator.placement(number));
    }

    public void bindLists() {
        placements.bind();
        mipmaps.bind();
    }

    /** Binds a picture's own texture or, for -1, the pages. */
    public void bind(int ownTexture) {
        GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + TextureUnits.IMAGES);
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D_ARRAY, ownTexture < 0 ? pages.texture() : ownTextures.get(ownTexture));
    }

    public void bind(PagePlacement placement) {
        bind(placement.ownTexture() ? placement.slot().page() : -1);
    }

    /** Switches the filter that {@code sampling.glsl} needs on or off. It must be off before a filter's pass. */
    public void setLinear(boolean on) {
        GL33C.glBindSampler(TextureUnits.IMAGES, on ? linearSampler : 0);
    }

    /** The layer in its texture of one of a placement's slots. */
    public int layerOf(PagePlacement placement, TextureRect slot) {
        return placement.ownTexture() ? 0 : pages.layerOf(slot.page());
    }

    /** Copies the four numbers that describe a picture's mipmaps to a shader. */
    public void getMipmaps(int number, float[] out, int at) {
        for (int i = 0; i < 4; i++) {
            out[at + i] = listedMipmaps[4 * number + i];
        }
    }

    @Override
    public void close() {
        pages.close();
        placements.close();
        mipmaps.close();
        ownTextures.values().forEach(GL33C::glDeleteTextures);
        GL33C.glDeleteSamplers(linearSampler);
    }

    private void freeWhatIsGone() {
        for (int number = 0; number < allocator.placementCount(); number++) {
            if (!Objects.equals(allocator.placement(number), uploaded[number])) {
                uploaded[number] = null;
                GL33C.glDeleteTextures(ownTextures.remove(number));
            }
        }
    }

    private BitSet usedPages() {
        BitSet used = new BitSet();
        for (int number = 0; number < allocator.placementCount(); number++) {
            PagePlacement placement = allocator.placement(number);
            if (placement != null && !placement.ownTexture()) {
                used.set(placement.slot().page());
                used.set(lastSlotOf(placement).page());
            }
        }
        return used;
    }

    private static TextureRect lastSlotOf(PagePlacement placement) {
        return Objects.requireNonNullElse(placement.mipmaps(), placement.slot());
    }

    /** Returns whether there was room. */
    private boolean upload(int number, PagePlacement placement) {
        TextureRect slot = placement.slot();
        TextureRect last = lastSlotOf(placement);
        if (placement.ownTexture()) {
            ownTextures.put(
                    number, memory.createArray(Math.max(slot.width(), last.width()), last.y() + last.height(), 1));
            if (ownTextures.get(number) == 0) {
                return false;
            }
        } else if (layerOf(placement, slot) == PageArray.NO_LAYER || layerOf(placement, last) == PageArray.NO_LAYER) {
            return false;
        }
        bind(placement);
        // Some drivers take the memory only now.
        return VideoMemory.tryToAllocate(() -> writeLevels(placement));
    }

    private void writeLevels(PagePlacement placement) {
        TextureRect slot = placement.slot();
        Texels texels = new Texels(placement.region());
        write(texels, slot.x(), slot.y(), layerOf(placement, slot));
        TextureRect strip = placement.mipmaps();
        MipmapLayout levels = new MipmapLayout(placement.region());
        for (int level = 1; strip != null && level <= levels.levels(); level++) {
            texels = texels.halved();
            write(texels, strip.x() + levels.leftOf(level), strip.y() + levels.topOf(level), layerOf(placement, strip));
        }
    }

    private static void write(Texels texels, int x, int y, int layer) {
        GL33C.glTexSubImage3D(
                GL33C.GL_TEXTURE_2D_ARRAY,
                0,
                x,
                y,
                layer,
                texels.width,
                texels.height,
                1,
                GL33C.GL_RGBA,
                GL33C.GL_UNSIGNED_INT_8_8_8_8,
                texels.values);
    }

    /** {@code quad.vert} describes both lists. */
    private void list(int number, PagePlacement placement) {
        TextureRect slot = placement.slot();
        Region region = placement.region();
        int at = 4 * number;
        listed[at] = slot.x() | slot.y() << 12 | layerOf(placement, slot) << 24;
        listed[at + 1] = region.width() | region.height() << 16;
        listed[at + 2] = region.left() | region.top() << 16;
        listed[at + 3] = slot.width() | slot.height() << 16;
        TextureRect last = lastSlotOf(placement);
        listedMipmaps[at] = last.x();
        listedMipmaps[at + 1] = last.y();
        listedMipmaps[at + 2] = layerOf(placement, last);
        listedMipmaps[at + 3] = placement.mipmaps() == null ? 0 : new MipmapLayout(region).levels();
    }
}
