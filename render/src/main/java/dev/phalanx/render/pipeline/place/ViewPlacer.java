package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.BooleanField;
import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.RefField;
import dev.phalanx.ecs.World;
import dev.phalanx.render.pipeline.frame.CullBox;
import dev.phalanx.render.pipeline.frame.LayerQueue;
import dev.phalanx.render.pipeline.frame.LayerQueues;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.pipeline.pose.PoseWindow;
import dev.phalanx.render.pipeline.pose.ViewExtent;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.Hidden;
import dev.phalanx.render.view.LayerName;
import dev.phalanx.render.view.View;

/** Places and culls the views of one kind. */
public abstract class ViewPlacer {
    /** Takes the visible views that a search cannot rule out without measuring them. */
    @FunctionalInterface
    interface NearViewVisitor {
        /** The row is one of the chunk's table, and the pose is its index in the search's window. */
        void visit(Chunk chunk, int row, int pose, LayerQueue queue);
    }

    final Class<? extends View<?>> type;
    final QuadBuffer quads;
    final PoseWindow poses;
    final LayerQueues layers;
    final RefField<LayerName> layer;
    final FloatField sortOffsetX;
    final FloatField sortOffsetY;
    final FloatField opacity;
    final BooleanField visible;
    final RefField<Blend> blend;

    final Query all;
    final Query unmarked;

    ViewPlacer(World world, Class<? extends View<?>> type, QuadBuffer quads, PoseWindow poses, LayerQueues layers) {
        this.type = type;
        this.quads = quads;
        this.poses = poses;
        this.layers = layers;
        all = world.query(Aspect.all(type));
        unmarked = world.query(Aspect.all(type).exclude(Hidden.class));
        Mapper<?> views = world.mapper(type);
        layer = views.refField("layer", LayerName.class);
        sortOffsetX = views.floatField("sortOffsetX");
        sortOffsetY = views.floatField("sortOffsetY");
        opacity = views.floatField("opacity");
        visible = views.booleanField("visible");
        blend = views.refField("blend", Blend.class);
    }

    public abstract void placeAll();

    /** Visits at least the visible views that meet their layer's box, in the order of their rows within each layer. */
    abstract void search(PoseWindow pass, CullBox[] boxes, NearViewVisitor visitor);

    /** Sets what one entity's view covers in that entity's space, for picking. */
    abstract void extent(long entity, ViewExtent out);
}
