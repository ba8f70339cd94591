package dev.phalanx.render.pipeline;

import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.RefField;
import dev.phalanx.ecs.World;
import dev.phalanx.render.view.CustomView;

/** Places custom views. */
final class CustomPlacer extends SoloPlacer {
    private final FloatField width;
    private final FloatField height;
    private final RefField<CustomView.Code> code;

    CustomPlacer(World world, PackedFrame frame, Poses poses, LayerQueues layers) {
        super(world, CustomView.class, frame, poses, layers);
        Mapper<CustomView> views = world.mapper(CustomView.class);
        width = views.floatField("width");
        height = views.floatField("height");
        code = views.refField("code", CustomView.Code.class);
    }

    @Override
    void outline(long entity, Outline out) {
        out.setBox(width.get(entity), height.get(entity));
    }

    @Override
    void describe(long entity, Solo out) {
        out.code = code.get(entity);
    }
}
