package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.RefField;
import dev.phalanx.ecs.World;
import dev.phalanx.render.pipeline.frame.LayerQueue;
import dev.phalanx.render.pipeline.frame.LayerQueues;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.pipeline.pose.PoseWindow;
import dev.phalanx.render.pipeline.pose.ViewExtent;
import dev.phalanx.render.view.LayerName;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.StrokeStyle;

/** Turns shapes into quads, whose insides the fragment shader works out. */
public final class ShapePlacer extends WindowPlacer {
    private final RefField<Shape.Kind> kind;
    private final FloatField x1;
    private final FloatField y1;
    private final FloatField x2;
    private final FloatField y2;
    private final FloatField radius;
    private final IntField fill;
    private final IntField stroke;
    private final FloatField strokeWidth;
    private final RefField<StrokeStyle> strokeStyle;

    // The shape in hand: its centre and half axes in the world, and what the shader gets of it.
    private float centerX;
    private float centerY;
    private float ux;
    private float uy;
    private float vx;
    private float vy;
    private float halfWidth;
    private float halfHeight;
    private float inner;
    private float outer;
    private int color;
    private int flags;

    // The columns of the chunk in hand, since asking a handle for one takes longer than reading a row.
    private Shape.Kind[] kinds = {};
    private float[] x1s = {};
    private float[] y1s = {};
    private float[] x2s = {};
    private float[] y2s = {};
    private float[] radii = {};
    private int[] fills = {};
    private int[] strokes = {};
    private float[] strokeWidths = {};
    private StrokeStyle[] strokeStyles = {};

    public ShapePlacer(World world, QuadBuffer quads, PoseWindow poses, LayerQueues layers) {
        super(world, Shape.class, quads, poses, layers);
        Mapper<Shape> shapes = world.mapper(Shape.class);
        kind = shapes.refField("kind", Shape.Kind.class);
        x1 = shapes.floatField("x1");
        y1 = shapes.floatField("y1");
        x2 = shapes.floatField("x2");
        y2 = shapes.floatField("y2");
        radius = shapes.floatField("radius");
        fill = shapes.intField("fill");
        stroke = shapes.intField("stroke");
        strokeWidth = shapes.floatField("strokeWidth");
        strokeStyle = shapes.refField("strokeStyle", StrokeStyle.class);
    }

    @Override
    void place(Chunk chunk, int from, int count) {
        quads.reserve(count);
        quads.reserveDetails();
        layers.reserve(count);
        readColumns(chunk);
        LayerName[] names = layer.read(chunk);
        boolean[] visibles = visible.read(chunk);
        for (int i = 0; i < count; i++) {
            int layerIndex = layers.indexOf(names[from + i], chunk, from + i);
            if (visibles[from + i] && !poses.hidden[i]) {
                placeRow(from + i, i, layers.backToFront[layerIndex]);
            }
        }
    }

    @Override
    void extent(long entity, ViewExtent out) {
        StrokeStyle style = strokeStyle.get(entity);
        float width = style == StrokeStyle.HAIRLINE ? 0 : Math.max(0, strokeWidth.get(entity));
        float left = x1.get(entity);
        float top = y1.get(entity);
        float right = x2.get(entity);
        float bottom = y2.get(entity);
        if (kind.get(entity) == Shape.Kind.LINE) {
            out.setLine(left, top, right, bottom, width > 0 || style == StrokeStyle.HAIRLINE ? width : 1);
        } else {
            out.setBox(
                    (left + right) / 2,
                    (top + bottom) / 2,
                    Math.abs(right - left) / 2,
                    Math.abs(bottom - top) / 2,
                    outerPart(style, width));
        }
    }

    @Override
    void limitSides(Chunk chunk, int from, int count, float[] out) {
        readColumns(chunk);
        for (int row = from; row < from + count; row++) {
            float corners = Math.abs(x1s[row]) + Math.abs(x2s[row]) + Math.abs(y1s[row]) + Math.abs(y2s[row]);
            // The width of a hairline is not in the entity's units.
            out[row - from] = strokeStyles[row] == StrokeStyle.HAIRLINE && kinds[row] == Shape.Kind.LINE
                    ? Float.POSITIVE_INFINITY
                    : 2 * (corners + Math.abs(strokeWidths[row]) + 1);
        }
    }

    /** How far a stroke reaches beyond the edge. */
    private static float outerPart(StrokeStyle style, float width) {
        return style == StrokeStyle.OUTSIDE ? width : style == StrokeStyle.CENTER ? width / 2 : 0;
    }

    private void readColumns(Chunk chunk) {
        kinds = kind.read(chunk);
        x1s = x1.read(chunk);
        y1s = y1.read(chunk);
        x2s = x2.read(chunk);
        y2s = y2.read(chunk);
        radii = radius.read(chunk);
        fills = fill.read(chunk);
        strokes = stroke.read(chunk);
        strokeWidths = strokeWidth.read(chunk);
        strokeStyles = strokeStyle.read(chunk);
        readCommonColumns(chunk);
    }

    private void placeRow(int row, int pose, LayerQueue queue) {
        if (kinds[row] == Shape.Kind.LINE) {
            measureLine(row, pose, queue.pixelScale);
        } else {
            measureBox(row, pose);
        }
        float sortX = poses.x[pose] + sortXs[row];
        float sortY = poses.y[pose] + sortYs[row];
        float reachX = Math.abs(ux) + Math.abs(vx);
        float reachY = Math.abs(uy) + Math.abs(vy);
        if (!areFinite(sortX, sortY) || !areFinite(centerX, centerY) || !areFinite(reachX, reachY)) {
            quads.invalid++;
        } else if (!queue.shown.meets(centerX, centerY, reachX, reachY)) {
            quads.culled++;
        } else {
            int quad = quads.count++;
            quads.putSortData(quad, sortX, sortY, entities[row]);
            queue.add(quad, sortY);
            write(row, quad, flags | QuadBuffer.SECOND_ENTRY | queue.index | QuadBuffer.flagsOf(blends[row]));
        }
    }

    private void write(int row, int quad, int allFlags) {
        float alpha = opacities[row];
        float corner = Math.max(0, Math.min(radii[row], Math.min(halfWidth, halfHeight)));
        int strokeColor = QuadBuffer.faded(strokes[row], alpha);
        quads.put(quad, centerX, centerY, ux, uy, vx, vy, QuadBuffer.faded(color, alpha), allFlags);
        quads.putShape(quad, halfWidth, halfHeight, strokeColor, corner, inner, outer);
        quads.allFlags |= allFlags;
    }

    private void measureBox(int row, int pose) {
        StrokeStyle style = strokeStyles[row];
        float width = style == StrokeStyle.HAIRLINE ? 0 : Math.max(0, strokeWidths[row]);
        outer = outerPart(style, width);
        inner = outer - width;
        halfWidth = Math.abs(x2s[row] - x1s[row]) / 2;
        halfHeight = Math.abs(y2s[row] - y1s[row]) / 2;
        color = fills[row];
        flags = (kinds[row] == Shape.Kind.ELLIPSE ? QuadBuffer.ELLIPSE : QuadBuffer.RECTANGLE)
                | (style == StrokeStyle.HAIRLINE ? QuadBuffer.HAIRLINE : 0);
        setCenter(row, pose, poses.shiftX[pose] * halfWidth, poses.shiftY[pose] * halfHeight);
        setAxes(pose, halfWidth + outer, 0, 0, halfHeight + outer);
    }

    /** A line is a plain rectangle along itself. */
    private void measureLine(int row, int pose, float pixelScale) {
        boolean hairline = strokeStyles[row] == StrokeStyle.HAIRLINE;
        float width = strokeWidths[row];
        float dx = (x2s[row] - x1s[row]) / 2;
        float dy = (y2s[row] - y1s[row]) / 2;
        halfWidth = (float) Math.sqrt((double) dx * dx + (double) dy * dy);
        halfHeight = width > 0 ? width / 2 : 0.5f;
        inner = 0;
        outer = 0;
        color = hairline || width > 0 ? strokes[row] : fills[row];
        flags = QuadBuffer.RECTANGLE;
        float across = halfWidth == 0 ? 0 : halfHeight / halfWidth;
        setCenter(row, pose, 0, 0);
        setAxes(pose, dx, dy, -dy * across, dx * across);
        if (hairline) {
            // One pixel along the minor axis leaves exactly one in each row or column.
            float half = 0.5f
                    / pixelScale
                    / Math.max(Float.MIN_NORMAL, ux * ux + uy * uy)
                    * Math.max(Math.abs(ux), Math.abs(uy));
            vx = -uy * half;
            vy = ux * half;
        }
    }

    /** Whether both are finite: an infinite or NaN value makes the product NaN. */
    private static boolean areFinite(float a, float b) {
        return a * 0 * b == 0;
    }

    private void setCenter(int row, int pose, float shiftX, float shiftY) {
        float x = (x1s[row] + x2s[row]) / 2 + shiftX;
        float y = (y1s[row] + y2s[row]) / 2 + shiftY;
        centerX = poses.x[pose] + poses.a[pose] * x + poses.c[pose] * y;
        centerY = poses.y[pose] + poses.b[pose] * x + poses.d[pose] * y;
    }

    private void setAxes(int pose, float firstX, float firstY, float secondX, float secondY) {
        ux = poses.a[pose] * firstX + poses.c[pose] * firstY;
        uy = poses.b[pose] * firstX + poses.d[pose] * firstY;
        vx = poses.a[pose] * secondX + poses.c[pose] * secondY;
        vy = poses.b[pose] * secondX + poses.d[pose] * secondY;
    }
}
