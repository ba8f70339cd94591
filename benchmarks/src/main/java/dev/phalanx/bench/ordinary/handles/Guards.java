package dev.phalanx.bench.ordinary.handles;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.phalanx.bench.ordinary.common.BareWorld;
import dev.phalanx.bench.ordinary.common.Columns;
import dev.phalanx.bench.ordinary.common.Parts.Position;
import dev.phalanx.bench.ordinary.common.Parts.PositionComponent;
import dev.phalanx.bench.ordinary.common.Screen;
import dev.phalanx.bench.ordinary.common.Step;
import dev.phalanx.bench.ordinary.common.Versions;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.RefField;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A state machine on an enum field, whose changes of state are rare. The bare version switches on an array of the enum.
 */
public final class Guards implements Versions {
    private static final float LOOK_SECONDS = 0.5f;
    private static final float CHASE_SECONDS = 1;
    private static final float CHASE_FACTOR = 3;

    public enum Mode {
        PATROL,
        LOOK,
        CHASE
    }

    record Guard(Mode mode, float timer, float shift, float speed) {}

    public static final class GuardComponent extends Component {
        public Mode mode = Mode.PATROL;
        public float timer;
        public float shift;
        public float speed;
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        float shift = random.nextFloat(6, 14);
        return List.of(
                Position.onScreen(random),
                new Guard(Mode.PATROL, random.nextFloat(shift), shift, random.nextFloat(20, 60)));
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, Guards::system);
    }

    private static EntitySystem system(SystemContext context) {
        FloatField x = context.write(Position.class).floatField(Position::x);
        RefField<Mode> mode = context.write(Guard.class).refField(Guard::mode);
        FloatField timer = context.write(Guard.class).floatField(Guard::timer);
        FloatField shift = context.write(Guard.class).floatField(Guard::shift);
        FloatField speed = context.write(Guard.class).floatField(Guard::speed);
        Query guards = context.query(Aspect.all(Position.class, Guard.class));
        return delta -> guards.forEach(row -> {
            timer.add(row, -delta);
            switch (mode.get(row)) {
                case PATROL -> {
                    x.set(row, Screen.wrap(x.get(row) + speed.get(row) * delta, Screen.WIDTH));
                    if (timer.get(row) <= 0) {
                        mode.set(row, Mode.LOOK);
                        timer.set(row, LOOK_SECONDS);
                    }
                }
                case LOOK -> {
                    if (timer.get(row) <= 0) {
                        mode.set(row, Mode.CHASE);
                        timer.set(row, CHASE_SECONDS);
                        speed.set(row, -speed.get(row));
                    }
                }
                case CHASE -> {
                    x.set(row, Screen.wrap(x.get(row) + CHASE_FACTOR * speed.get(row) * delta, Screen.WIDTH));
                    if (timer.get(row) <= 0) {
                        mode.set(row, Mode.PATROL);
                        timer.set(row, shift.get(row));
                    }
                }
            }
        });
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All({PositionComponent.class, GuardComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<PositionComponent> mPosition;
        private ComponentMapper<GuardComponent> mGuard;

        @Override
        protected void process(int id) {
            PositionComponent position = mPosition.get(id);
            GuardComponent guard = mGuard.get(id);
            float delta = world.getDelta();
            guard.timer -= delta;
            switch (guard.mode) {
                case PATROL -> {
                    position.x = Screen.wrap(position.x + guard.speed * delta, Screen.WIDTH);
                    if (guard.timer <= 0) {
                        guard.mode = Mode.LOOK;
                        guard.timer = LOOK_SECONDS;
                    }
                }
                case LOOK -> {
                    if (guard.timer <= 0) {
                        guard.mode = Mode.CHASE;
                        guard.timer = CHASE_SECONDS;
                        guard.speed = -guard.speed;
                    }
                }
                case CHASE -> {
                    position.x = Screen.wrap(position.x + CHASE_FACTOR * guard.speed * delta, Screen.WIDTH);
                    if (guard.timer <= 0) {
                        guard.mode = Mode.PATROL;
                        guard.timer = guard.shift;
                    }
                }
            }
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        float[] x = all.floats("Position.x");
        Mode[] mode = all.array("Guard.mode", Mode[].class);
        float[] timer = all.floats("Guard.timer");
        float[] shift = all.floats("Guard.shift");
        float[] speed = all.floats("Guard.speed");
        return delta -> {
            for (int i = 0; i < size; i++) {
                timer[i] -= delta;
                switch (mode[i]) {
                    case PATROL -> {
                        x[i] = Screen.wrap(x[i] + speed[i] * delta, Screen.WIDTH);
                        if (timer[i] <= 0) {
                            mode[i] = Mode.LOOK;
                            timer[i] = LOOK_SECONDS;
                        }
                    }
                    case LOOK -> {
                        if (timer[i] <= 0) {
                            mode[i] = Mode.CHASE;
                            timer[i] = CHASE_SECONDS;
                            speed[i] = -speed[i];
                        }
                    }
                    case CHASE -> {
                        x[i] = Screen.wrap(x[i] + CHASE_FACTOR * speed[i] * delta, Screen.WIDTH);
                        if (timer[i] <= 0) {
                            mode[i] = Mode.PATROL;
                            timer[i] = shift[i];
                        }
                    }
                }
            }
        };
    }
}
