package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.RefField;
import dev.phalanx.ecs.World;
import dev.phalanx.render.pipeline.frame.LayerQueues;
import dev.phalanx.render.pipeline.frame.PackedFrame;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.pipeline.frame.UnbatchedView;
import dev.phalanx.render.pipeline.pages.PagedFiles;
import dev.phalanx.render.pipeline.pose.PoseWindow;
import dev.phalanx.render.pipeline.pose.ViewExtent;
import dev.phalanx.render.view.Mesh;
import dev.phalanx.render.view.Shader;
import dev.phalanx.render.view.Uniforms;
import java.util.HashSet;
import java.util.Set;

/** Places meshes, whose frames are chosen as sprites' are. */
public final class MeshPlacer extends UnbatchedPlacer {
    /** Apart from that of the sprites, since an entity may have both. */
    public final PictureHistory history;

    private final PictureSelector selector;
    private final PictureFields picture;
    private final RefField<Shader> shader;
    private final RefField<Uniforms> uniforms;

    public MeshPlacer(World world, PackedFrame frame, PoseWindow poses, LayerQueues layers, PagedFiles files) {
        super(world, Mesh.class, frame, poses, layers);

        history = new PictureHistory(files);
        selector = new PictureSelector(files, history);
        Mapper<Mesh> meshes = world.mapper(Mesh.class);
        picture = new PictureFields(meshes);
        shader = meshes.refField("shader", Shader.class);
        uniforms = meshes.refField("uniforms", Uniforms.class);
    }

    /** The shaders of all meshes, also the hidden ones and those off the screen. */
    public Set<Shader> shaders() {
        Set<Shader> shaders = new HashSet<>();
        all.forEach(row -> shaders.add(shader.get(row)));
        return shaders;
    }

    @Override
    void extent(long entity, ViewExtent out) {
        picture.extent(entity, selector, out);
    }

    @Override
    void describe(long entity, UnbatchedView out) {
        history.add(entity, selector.flags | QuadBuffer.SECOND_ENTRY, selector.corner, selector.size);
        out.shader = shader.get(entity);
        out.uniforms = uniforms.get(entity);
        out.tint = picture.tint.get(entity);
        out.placementNumber = selector.flags >>> QuadBuffer.IMAGE_SHIFT;

        out.frameCorner = selector.corner;
        out.frameSize = selector.size;
    }
}
