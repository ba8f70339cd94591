package dev.phalanx.bench.parallel;

import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;

/** A {@code forEachParallel} in one system, or a {@code forEach} in each of two. A matrix is sixteen columns. */
final class PhalanxInverting implements Inverting {
    record Column(float x, float y, float z, float w) {}

    record Cells(Column a, Column b, Column c, Column d) {
        static Cells of(Matrix4f m) {
            return new Cells(
                    new Column(m.m00(), m.m01(), m.m02(), m.m03()),
                    new Column(m.m10(), m.m11(), m.m12(), m.m13()),
                    new Column(m.m20(), m.m21(), m.m22(), m.m23()),
                    new Column(m.m30(), m.m31(), m.m32(), m.m33()));
        }

        Matrix4f toMatrix() {
            return new Matrix4f(a.x, a.y, a.z, a.w, b.x, b.y, b.z, b.w, c.x, c.y, c.z, c.w, d.x, d.y, d.z, d.w);
        }

        Cells invertedOften() {
            return of(Matrices.invertOften(toMatrix()));
        }
    }

    record First(Cells cells) {}

    record Second(Cells cells) {}

    private final World world;

    PhalanxInverting(List<Matrix4f> first, List<Matrix4f> second, int threads) {
        world = PhalanxParts.warmedWorld(World.builder().threads(threads));
        first.forEach(matrix -> world.spawn(new First(Cells.of(matrix))));
        second.forEach(matrix -> world.spawn(new Second(Cells.of(matrix))));
        if (second.isEmpty()) {
            world.addSystem(Phase.FIXED, PhalanxInverting::invertFirstInParallel);
        } else {
            world.addSystem(Phase.FIXED, PhalanxInverting::invertFirst);
            world.addSystem(Phase.FIXED, PhalanxInverting::invertSecond);
        }
    }

    @Override
    public void pass() {
        world.step();
    }

    @Override
    public List<Matrix4f> matrices() {
        return Stream.concat(
                        PhalanxParts.all(world, First.class).stream().map(First::cells),
                        PhalanxParts.all(world, Second.class).stream().map(Second::cells))
                .map(Cells::toMatrix)
                .toList();
    }

    @Override
    public void close() {
        world.close();
    }

    private static EntitySystem invertFirstInParallel(SystemContext context) {
        Mapper<First> matrices = context.write(First.class);
        Query query = context.query(Aspect.all(First.class));
        return delta -> query.forEachParallel(
                row -> matrices.set(row, new First(matrices.get(row).cells.invertedOften())));
    }

    private static EntitySystem invertFirst(SystemContext context) {
        Mapper<First> matrices = context.write(First.class);
        Query query = context.query(Aspect.all(First.class));
        return delta -> query.forEach(
                row -> matrices.set(row, new First(matrices.get(row).cells.invertedOften())));
    }

    private static EntitySystem invertSecond(SystemContext context) {
        Mapper<Second> matrices = context.write(Second.class);
        Query query = context.query(Aspect.all(Second.class));
        return delta -> query.forEach(
                row -> matrices.set(row, new Second(matrices.get(row).cells.invertedOften())));
    }
}
