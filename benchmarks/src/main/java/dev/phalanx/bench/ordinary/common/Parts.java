package dev.phalanx.bench.ordinary.common;

import com.artemis.Component;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** The components that many of the systems use. */
public final class Parts {
    public record Position(float x, float y) {
        public static Position onScreen(RandomGenerator random) {
            return new Position(random.nextFloat(Screen.WIDTH), random.nextFloat(Screen.HEIGHT));
        }
    }

    public record Velocity(float x, float y) {
        public static Velocity any(RandomGenerator random) {
            return new Velocity(random.nextFloat(-100, 100), random.nextFloat(-100, 100));
        }
    }

    public record Health(int points, int max) {
        public static Health any(RandomGenerator random) {
            int max = random.nextInt(200, 1000);
            return new Health(random.nextInt(1, max), max);
        }

        public Health withPoints(int newPoints) {
            return new Health(newPoints, max);
        }
    }

    public static final class PositionComponent extends Component {
        public float x;
        public float y;
    }

    public static final class VelocityComponent extends Component {
        public float x;
        public float y;
    }

    public static final class HealthComponent extends Component {
        public int points;
        public int max;
    }

    public static final class TransformComponent extends Component {
        public float x;
        public float y;
        public float rotation;
        public float scaleX;
        public float scaleY;
    }

    private Parts() {}

    /** An entity that is somewhere and going somewhere. */
    public static List<Record> mover(RandomGenerator random, Record... others) {
        return Stream.concat(Stream.of(Position.onScreen(random), Velocity.any(random)), Stream.of(others))
                .toList();
    }
}
