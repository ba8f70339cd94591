package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.RefField;
import dev.phalanx.render.asset.Image;
import dev.phalanx.render.pipeline.pose.ViewExtent;

/** The handles of the fields by which both sprites and meshes say which picture they show, and how large. */
final class PictureFields {
    final RefField<Image> image;
    final FloatField width;
    final FloatField height;
    final IntField columns;
    final IntField rows;
    final IntField margin;
    final IntField spacing;
    final IntField frame;
    final IntField tint;

    PictureFields(Mapper<?> views) {
        image = views.refField("image", Image.class);
        width = views.floatField("width");
        height = views.floatField("height");
        columns = views.intField("columns");
        rows = views.intField("rows");
        margin = views.intField("margin");
        spacing = views.intField("spacing");
        frame = views.intField("frame");
        tint = views.intField("tint");
    }

    /** Selects the entity's picture, and gives the box that it covers. */
    void extent(long entity, PictureSelector selector, ViewExtent out) {
        selector.sheet.set(columns.get(entity), rows.get(entity), margin.get(entity), spacing.get(entity));
        selector.choose(entity, image.get(entity), frame.get(entity));
        out.setBox(
                width.get(entity) < 0 ? selector.size & 0xFFFF : width.get(entity),
                height.get(entity) < 0 ? selector.size >>> 16 : height.get(entity));
    }
}
