package dev.phalanx.render.pipeline;

import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.RefField;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Image;
import dev.phalanx.render.view.Mesh;
import dev.phalanx.render.view.Shader;
import dev.phalanx.render.view.Uniforms;
import java.util.HashSet;
import java.util.Set;

/** Places meshes, whose frames are chosen as sprites' are. */
final class MeshPlacer extends SoloPlacer {
    /** Apart from that of the sprites, since an entity may have both. */
    final SpriteHistory history;

    private final ImagePages pages;
    private final FrameChoice choice;
    private final RefField<Image> image;
    private final RefField<Shader> shader;
    private final RefField<Uniforms> uniforms;
    private final FloatField width;
    private final FloatField height;
    private final IntField columns;
    private final IntField rows;
    private final IntField margin;
    private final IntField spacing;
    private final IntField index;
    private final IntField tint;

    MeshPlacer(World world, PackedFrame frame, Poses poses, LayerQueues layers, PlacedFiles files) {
        super(world, Mesh.class, frame, poses, layers);
        pages = files.pages;
        history = new SpriteHistory(files);
        choice = new FrameChoice(files, history);
        Mapper<Mesh> meshes = world.mapper(Mesh.class);
        image = meshes.refField("image", Image.class);
        shader = meshes.refField("shader", Shader.class);
        uniforms = meshes.refField("uniforms", Uniforms.class);
        width = meshes.floatField("width");
        height = meshes.floatField("height");
        columns = meshes.intField("columns");
        rows = meshes.intField("rows");
        margin = meshes.intField("margin");
        spacing = meshes.intField("spacing");
        index = meshes.intField("frame");
        tint = meshes.intField("tint");
    }

    /** The shaders of all meshes, also the hidden ones and those off the screen. */
    Set<Shader> shaders() {
        Set<Shader> shaders = new HashSet<>();
        all.forEach(row -> shaders.add(shader.get(row)));
        return shaders;
    }

    @Override
    void outline(long entity, Outline out) {
        choice.sheet.set(columns.get(entity), rows.get(entity), margin.get(entity), spacing.get(entity));
        choice.choose(entity, image.get(entity), index.get(entity));
        out.setBox(
                width.get(entity) < 0 ? choice.size & 0xFFFF : width.get(entity),
                height.get(entity) < 0 ? choice.size >>> 16 : height.get(entity));
    }

    @Override
    void describe(long entity, Solo out) {
        history.add(entity, choice.flags | Quads.SECOND_ENTRY, choice.corner, choice.size);
        out.shader = shader.get(entity);
        out.uniforms = uniforms.get(entity);
        out.tint = tint.get(entity);
        out.placementNumber = choice.flags >>> Quads.IMAGE_SHIFT;
        out.placement = pages.placements.get(out.placementNumber);
        out.frameCorner = choice.corner;
        out.frameSize = choice.size;
    }
}
