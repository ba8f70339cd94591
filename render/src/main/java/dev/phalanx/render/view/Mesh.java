package dev.phalanx.render.view;

import dev.phalanx.render.asset.Image;
import java.util.Objects;

/**
 * An image, or one frame of it, drawn by a {@link Shader} of the game's own. Each mesh is a draw call.
 *
 * @param image what the shader's {@code image} reads
 * @param shader what draws it
 * @param uniforms the values of the shader's own uniforms
 * @param width in the entity's units, or {@link Sprite#OWN_SIZE}
 * @param height in the entity's units, or {@link Sprite#OWN_SIZE}
 * @param columns how many frames the image has across
 * @param rows how many frames the image has down
 * @param margin the pixels between the frames and each edge of the image
 * @param spacing the pixels between two frames
 * @param frame which of them, or of an atlas's, is shown
 * @param tint the shader's {@code uTint}, as {@code 0xRRGGBBAA}
 * @param layer the layer that it is drawn in
 * @param sortOffsetX added to the world x that it is sorted by
 * @param sortOffsetY added to the world y that it is sorted by
 * @param opacity from 0 to 1
 * @param visible whether it is drawn
 * @param blend how it mixes with what is behind it
 */
public record Mesh(
        Image image,
        Shader shader,
        Uniforms uniforms,
        float width,
        float height,
        int columns,
        int rows,
        int margin,
        int spacing,
        int frame,
        int tint,
        LayerName layer,
        float sortOffsetX,
        float sortOffsetY,
        float opacity,
        boolean visible,
        Blend blend)
        implements View<Mesh> {
    /** Throws a NullPointerException for null. */
    public Mesh {
        Objects.requireNonNull(image, "the image is null");
        Objects.requireNonNull(shader, "the shader is null");
        Objects.requireNonNull(uniforms, "the uniforms are null");
        Objects.requireNonNull(layer, "the layer is null");
        Objects.requireNonNull(blend, "the blend mode is null");
    }

    /** The image or atlas at this path, at its own size. */
    public static Mesh of(String path, Shader shader) {
        return new Draft(Image.of(path), shader).done();
    }

    /** A copy with a value for one of the shader's uniforms, as in {@link Uniforms#with}. */
    public Mesh withUniform(String name, float... numbers) {
        Draft copy = new Draft(this);
        copy.uniforms = uniforms.with(name, numbers);
        return copy.done();
    }

    /** A copy with an image for one of the shader's {@code sampler2D} uniforms, as in {@link Uniforms#withTexture}. */
    public Mesh withTexture(String name, String path) {
        Draft copy = new Draft(this);
        copy.uniforms = uniforms.withTexture(name, path);
        return copy.done();
    }

    /** A copy that another shader draws. */
    public Mesh withShader(Shader other) {
        Draft copy = new Draft(this);
        copy.shader = other;
        return copy.done();
    }

    /** A copy that shows another image. */
    public Mesh withImage(String path) {
        Draft copy = new Draft(this);
        copy.image = Image.of(path);
        return copy.done();
    }

    /** A copy that shows this region of its atlas. */
    public Mesh withRegion(String name) {
        Draft copy = new Draft(this);
        copy.image = image.withRegion(name);
        return copy.done();
    }

    /** A copy that is stretched to this size. */
    public Mesh withSize(float newWidth, float newHeight) {
        Draft copy = new Draft(this);
        copy.width = ViewChecks.size("width", newWidth);
        copy.height = ViewChecks.size("height", newHeight);
        return copy.done();
    }

    /** A copy whose image is a grid of equal frames. */
    public Mesh withSheet(int sheetColumns, int sheetRows) {
        return withSheet(sheetColumns, sheetRows, 0, 0);
    }

    /**
     * The same for a grid with a margin at each edge of the image and spacing between its frames, both in pixels. A
     * grid that does not take up its image exactly is reported to {@code assets.onError}, and drawn in magenta.
     */
    public Mesh withSheet(int sheetColumns, int sheetRows, int sheetMargin, int sheetSpacing) {
        ViewChecks.sheet(sheetColumns, sheetRows, sheetMargin, sheetSpacing);
        Draft copy = new Draft(this);
        copy.columns = sheetColumns;
        copy.rows = sheetRows;
        copy.margin = sheetMargin;
        copy.spacing = sheetSpacing;
        return copy.done();
    }

    /** A copy that shows this frame, counted from 0 by rows. The number wraps. */
    public Mesh withFrame(int index) {
        Draft copy = new Draft(this);
        copy.frame = index;
        return copy.done();
    }

    /** A copy whose shader gets this colour as {@code uTint}. */
    public Mesh withTint(int rgba) {
        Draft copy = new Draft(this);
        copy.tint = rgba;
        return copy.done();
    }

    @Override
    public Mesh withLayer(String name) {
        Draft copy = new Draft(this);
        copy.layer = LayerName.of(name);
        return copy.done();
    }

    @Override
    public Mesh withSortOffset(float x, float y) {
        Draft copy = new Draft(this);
        copy.sortOffsetX = x;
        copy.sortOffsetY = y;
        return copy.done();
    }

    @Override
    public Mesh withOpacity(float value) {
        Draft copy = new Draft(this);
        copy.opacity = ViewChecks.opacity(value);
        return copy.done();
    }

    @Override
    public Mesh withVisible(boolean shown) {
        Draft copy = new Draft(this);
        copy.visible = shown;
        return copy.done();
    }

    @Override
    public Mesh withBlend(Blend mode) {
        Draft copy = new Draft(this);
        copy.blend = mode;
        return copy.done();
    }

    /** A copy that can be edited. */
    private static final class Draft {
        Image image;
        Shader shader;
        Uniforms uniforms = Uniforms.NONE;
        float width = Sprite.OWN_SIZE;
        float height = Sprite.OWN_SIZE;
        int columns = 1;
        int rows = 1;
        int margin;
        int spacing;
        int frame;
        int tint = 0xFFFFFFFF;
        LayerName layer = LayerName.DEFAULT;
        float sortOffsetX;
        float sortOffsetY;
        float opacity = 1;
        boolean visible = true;
        Blend blend = Blend.NORMAL;

        Draft(Image image, Shader shader) {
            this.image = image;
            this.shader = shader;
        }

        Draft(Mesh mesh) {
            image = mesh.image;
            shader = mesh.shader;
            uniforms = mesh.uniforms;
            width = mesh.width;
            height = mesh.height;
            columns = mesh.columns;
            rows = mesh.rows;
            margin = mesh.margin;
            spacing = mesh.spacing;
            frame = mesh.frame;
            tint = mesh.tint;
            layer = mesh.layer;
            sortOffsetX = mesh.sortOffsetX;
            sortOffsetY = mesh.sortOffsetY;
            opacity = mesh.opacity;
            visible = mesh.visible;
            blend = mesh.blend;
        }

        Mesh done() {
            return new Mesh(
                    image,
                    shader,
                    uniforms,
                    width,
                    height,
                    columns,
                    rows,
                    margin,
                    spacing,
                    frame,
                    tint,
                    layer,
                    sortOffsetX,
                    sortOffsetY,
                    opacity,
                    visible,
                    blend);
        }
    }
}
