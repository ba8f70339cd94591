package dev.phalanx.bench.insert;

import dev.phalanx.bench.insert.Body.Matrix;
import dev.phalanx.bench.insert.Body.Position;
import dev.phalanx.bench.insert.Body.Rotation;
import dev.phalanx.bench.insert.Body.Velocity;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Allocates and fills 25 arrays. There are no ids. */
final class BareFilled implements Filled {
    private final float[][] columns;

    BareFilled(Body body, int entities) {
        float[] values = valuesOf(body.matrix(), body.position(), body.rotation(), body.velocity());
        columns = new float[values.length][];
        for (int field = 0; field < values.length; field++) {
            float[] column = new float[entities];
            Arrays.fill(column, values[field]);
            columns[field] = column;
        }
    }

    @Override
    public List<Body> bodies() {
        return IntStream.range(0, columns[0].length).mapToObj(this::body).toList();
    }

    private Body body(int row) {
        float[] v = new float[columns.length];
        for (int field = 0; field < v.length; field++) {
            v[field] = columns[field][row];
        }
        return new Body(
                new Matrix(
                        v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7], v[8], v[9], v[10], v[11], v[12], v[13], v[14],
                        v[15]),
                new Position(v[16], v[17], v[18]),
                new Rotation(v[19], v[20], v[21]),
                new Velocity(v[22], v[23], v[24]));
    }

    private static float[] valuesOf(Matrix m, Position p, Rotation r, Velocity v) {
        return new float[] {
            m.m00(), m.m01(), m.m02(), m.m03(), m.m10(), m.m11(), m.m12(), m.m13(), m.m20(), m.m21(), m.m22(), m.m23(),
            m.m30(), m.m31(), m.m32(), m.m33(), p.x(), p.y(), p.z(), r.x(), r.y(), r.z(), v.x(), v.y(), v.z()
        };
    }
}
