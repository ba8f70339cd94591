package dev.phalanx.bench.ordinary.structure;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.phalanx.bench.ordinary.common.BareWorld;
import dev.phalanx.bench.ordinary.common.Columns;
import dev.phalanx.bench.ordinary.common.Parts.Position;
import dev.phalanx.bench.ordinary.common.Parts.PositionComponent;
import dev.phalanx.bench.ordinary.common.Parts.TransformComponent;
import dev.phalanx.bench.ordinary.common.Screen;
import dev.phalanx.bench.ordinary.common.Step;
import dev.phalanx.bench.ordinary.common.Versions;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import dev.phalanx.spatial.Transform;
import dev.phalanx.spatial.Trig;
import dev.phalanx.spatial.WorldTransforms;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.joml.Matrix3x2f;

/**
 * {@link WorldTransforms#toWorld} for every entity, in trees of a turning hull, a turret and two barrels. Artemis-odb
 * composes each entity's ancestors in turn, with the same sine and cosine. The bare version has parents before
 * their children, and keeps each one's matrix for them.
 */
public final class Turrets implements Versions {
    private static final int TREE = 4;
    private static final int NO_PARENT = -1;

    record Turning(float speed) {}

    public static final class TurningComponent extends Component {
        public float speed;
    }

    public static final class ParentComponent extends Component {
        public int entity;
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        Position at = Position.onScreen(random);
        return parentOf(number) == NO_PARENT
                ? List.of(Transform.at(at.x(), at.y()), at, new Turning(random.nextFloat(-2, 2)))
                : List.of(
                        Transform.at(random.nextFloat(20), random.nextFloat(-5, 5))
                                .withRotation(random.nextFloat(-1, 1)),
                        at);
    }

    private static int parentOf(int number) {
        int place = number % TREE;
        return place == 0 ? NO_PARENT : number - place + (place == 1 ? 0 : 1);
    }

    private static IntStream children(int count) {
        return IntStream.range(0, count).filter(number -> parentOf(number) != NO_PARENT);
    }

    @Override
    public void phalanx(World world, long[] ids) {
        children(ids.length).forEach(number -> world.setParent(ids[number], ids[parentOf(number)]));
        world.addSystem(Phase.FIXED, Turrets::system);
    }

    private static EntitySystem system(SystemContext context) {
        FloatField rotation = context.write(Transform.class).floatField(Transform::rotation);
        FloatField speed = context.read(Turning.class).floatField(Turning::speed);
        FloatField x = context.write(Position.class).floatField(Position::x);
        FloatField y = context.write(Position.class).floatField(Position::y);
        WorldTransforms transforms = new WorldTransforms(context);
        Matrix3x2f matrix = new Matrix3x2f();
        Query hulls = context.query(Aspect.all(Transform.class, Turning.class));
        Query parts = context.query(Aspect.all(Transform.class, Position.class));
        return delta -> {
            hulls.forEach(row ->
                    rotation.set(row, Screen.wrap(rotation.get(row) + speed.get(row) * delta, Screen.FULL_TURN)));
            parts.forEach(row -> {
                transforms.toWorld(row.entity(), matrix);
                x.set(row, matrix.m20);
                y.set(row, matrix.m21);
            });
        };
    }

    /** Appends a transform to a matrix, with the arithmetic of {@link WorldTransforms}. */
    private static void append(Matrix3x2f m, float x, float y, float rotation, float scaleX, float scaleY) {
        float cos = Trig.cos(rotation);
        float sin = Trig.sin(rotation);
        float a = cos * scaleX;
        float b = sin * scaleX;
        float c = -sin * scaleY;
        float d = cos * scaleY;
        m.set(
                m.m00 * a + m.m10 * b,
                m.m01 * a + m.m11 * b,
                m.m00 * c + m.m10 * d,
                m.m01 * c + m.m11 * d,
                m.m00 * x + m.m10 * y + m.m20,
                m.m01 * x + m.m11 * y + m.m21);
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisTurn(), new ArtemisPlace());
    }

    @Override
    public void prepareArtemis(com.artemis.World world, int count) {
        children(count).forEach(id -> world.getMapper(ParentComponent.class).create(id).entity = parentOf(id));
    }

    @All({TransformComponent.class, TurningComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisTurn extends IteratingSystem {
        private ComponentMapper<TransformComponent> mTransform;
        private ComponentMapper<TurningComponent> mTurning;

        @Override
        protected void process(int id) {
            TransformComponent transform = mTransform.get(id);
            transform.rotation =
                    Screen.wrap(transform.rotation + mTurning.get(id).speed * world.getDelta(), Screen.FULL_TURN);
        }
    }

    @All({TransformComponent.class, PositionComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisPlace extends IteratingSystem {
        private ComponentMapper<TransformComponent> mTransform;
        private ComponentMapper<PositionComponent> mPosition;
        private ComponentMapper<ParentComponent> mParent;
        private final Matrix3x2f matrix = new Matrix3x2f();

        @Override
        protected void process(int id) {
            compose(id);
            PositionComponent position = mPosition.get(id);
            position.x = matrix.m20;
            position.y = matrix.m21;
        }

        private void compose(int id) {
            ParentComponent parent = mParent.get(id);
            if (parent == null) {
                matrix.identity();
            } else {
                compose(parent.entity);
            }
            TransformComponent own = mTransform.get(id);
            append(matrix, own.x, own.y, own.rotation, own.scaleX, own.scaleY);
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        float[] localX = all.floats("Transform.x");
        float[] localY = all.floats("Transform.y");
        float[] rotation = all.floats("Transform.rotation");
        float[] scaleX = all.floats("Transform.scaleX");
        float[] scaleY = all.floats("Transform.scaleY");
        float[] speed = all.floats("Turning.speed");
        float[] x = all.floats("Position.x");
        float[] y = all.floats("Position.y");
        int[] parents = IntStream.range(0, size).map(Turrets::parentOf).toArray();
        float[] m00 = new float[size];
        float[] m01 = new float[size];
        float[] m10 = new float[size];
        float[] m11 = new float[size];
        Matrix3x2f matrix = new Matrix3x2f();
        return delta -> {
            for (int i = 0; i < size; i++) {
                int parent = parents[i];
                if (parent == NO_PARENT) {
                    rotation[i] = Screen.wrap(rotation[i] + speed[i] * delta, Screen.FULL_TURN);
                    matrix.identity();
                } else {
                    matrix.set(m00[parent], m01[parent], m10[parent], m11[parent], x[parent], y[parent]);
                }
                append(matrix, localX[i], localY[i], rotation[i], scaleX[i], scaleY[i]);
                m00[i] = matrix.m00;
                m01[i] = matrix.m01;
                m10[i] = matrix.m10;
                m11[i] = matrix.m11;
                x[i] = matrix.m20;
                y[i] = matrix.m21;
            }
        };
    }
}
