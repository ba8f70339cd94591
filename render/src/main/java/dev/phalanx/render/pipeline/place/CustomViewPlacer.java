package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.RefField;
import dev.phalanx.ecs.World;
import dev.phalanx.render.pipeline.frame.LayerQueues;
import dev.phalanx.render.pipeline.frame.PackedFrame;
import dev.phalanx.render.pipeline.frame.UnbatchedView;
import dev.phalanx.render.pipeline.pose.PoseWindow;
import dev.phalanx.render.pipeline.pose.ViewExtent;
import dev.phalanx.render.view.CustomView;

/** Places custom views. */
public final class CustomViewPlacer extends UnbatchedPlacer {
    private final FloatField width;
    private final FloatField height;
    private final RefField<CustomView.Code> code;

    public CustomViewPlacer(World world, PackedFrame frame, PoseWindow poses, LayerQueues layers) {
        super(world, CustomView.class, frame, poses, layers);
        Mapper<CustomView> views = world.mapper(CustomView.class);
        width = views.floatField("width");
        height = views.floatField("height");
        code = views.refField("code", CustomView.Code.class);
    }

    @Override
    void extent(long entity, ViewExtent out) {
        out.setBox(width.get(entity), height.get(entity));
    }

    @Override
    void describe(long entity, UnbatchedView out) {
        out.code = code.get(entity);
    }
}
