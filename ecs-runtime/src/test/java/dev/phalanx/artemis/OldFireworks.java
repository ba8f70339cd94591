package dev.phalanx.artemis;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.systems.IteratingSystem;
import java.util.List;

/** A game for Artemis-odb alone: launchers fire rockets, which burst into sparks, which land and burn out. */
final class OldFireworks {
    public static class Position extends Component {
        float x;
        float y;
    }

    public static class Velocity extends PooledComponent {
        float x;
        float y;

        @Override
        protected void reset() {
            x = 0;
            y = 0;
        }
    }

    public static class Launcher extends Component {
        float reload;
        int shots;
    }

    public static class Fuse extends Component {
        float left;
        int sparks;
    }

    public static class Landed extends Component {}

    private OldFireworks() {}

    static List<BaseSystem> systems() {
        return List.of(new Launching(), new Falling(), new Bursting(), new Moving());
    }

    static void setUp(World world) {
        for (int i = 0; i < 3; i++) {
            int id = world.create();
            world.edit(id).create(Position.class).x = 100 * i;
            world.edit(id).create(Launcher.class).reload = 0.1f * i;
        }
    }

    private static void fire(World world, Position from, float vx, float vy, float seconds, int sparks) {
        int id = world.create();
        Position position = world.edit(id).create(Position.class);
        position.x = from.x;
        position.y = from.y;
        Velocity velocity = world.edit(id).create(Velocity.class);
        velocity.x = vx;
        velocity.y = vy;
        Fuse fuse = world.edit(id).create(Fuse.class);
        fuse.left = seconds;
        fuse.sparks = sparks;
    }

    static final class Launching extends IteratingSystem {
        ComponentMapper<Launcher> launchers;
        ComponentMapper<Position> positions;

        Launching() {
            super(Aspect.all(Launcher.class, Position.class));
        }

        @Override
        protected void process(int id) {
            Launcher launcher = launchers.get(id);
            launcher.reload -= world.delta;
            if (launcher.reload <= 0) {
                launcher.reload += 0.35f;
                launcher.shots++;
                fire(world, positions.get(id), launcher.shots % 7 - 3, 40, 0.5f, 2 + launcher.shots % 4);
            }
        }
    }

    static final class Falling extends IteratingSystem {
        ComponentMapper<Velocity> velocities;

        Falling() {
            super(Aspect.all(Velocity.class).exclude(Landed.class));
        }

        @Override
        protected void process(int id) {
            velocities.get(id).y -= 90 * world.delta;
        }
    }

    static final class Bursting extends IteratingSystem {
        ComponentMapper<Fuse> fuses;
        ComponentMapper<Position> positions;

        Bursting() {
            super(Aspect.all(Fuse.class, Position.class));
        }

        @Override
        protected void process(int id) {
            Fuse fuse = fuses.get(id);
            fuse.left -= world.delta;
            if (fuse.left <= 0) {
                for (int i = 0; i < fuse.sparks; i++) {
                    fire(world, positions.get(id), 10 * i - 15, 5 * i, 0.9f, 0);
                }
                world.delete(id);
            }
        }
    }

    static final class Moving extends IteratingSystem {
        ComponentMapper<Position> positions;
        ComponentMapper<Velocity> velocities;
        ComponentMapper<Landed> landed;

        Moving() {
            super(Aspect.all(Position.class, Velocity.class));
        }

        @Override
        protected void process(int id) {
            Position position = positions.get(id);
            position.x += velocities.get(id).x * world.delta;
            position.y += velocities.get(id).y * world.delta;
            if (position.y < 0) {
                velocities.remove(id);
                landed.create(id);
            }
        }
    }
}
