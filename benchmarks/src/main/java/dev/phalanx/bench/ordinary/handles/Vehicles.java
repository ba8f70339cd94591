package dev.phalanx.bench.ordinary.handles;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.phalanx.bench.ordinary.common.BareWorld;
import dev.phalanx.bench.ordinary.common.Columns;
import dev.phalanx.bench.ordinary.common.Parts;
import dev.phalanx.bench.ordinary.common.Parts.Position;
import dev.phalanx.bench.ordinary.common.Parts.PositionComponent;
import dev.phalanx.bench.ordinary.common.Parts.Velocity;
import dev.phalanx.bench.ordinary.common.Parts.VelocityComponent;
import dev.phalanx.bench.ordinary.common.Screen;
import dev.phalanx.bench.ordinary.common.Step;
import dev.phalanx.bench.ordinary.common.Versions;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.BooleanField;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import dev.phalanx.spatial.Trig;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Forty uses of handles, with branches: thrust, fuel, drag, walls and heat. The bare version is the same statements on
 * eleven arrays.
 */
public final class Vehicles implements Versions {
    private static final float THRUST = 120;
    private static final float DRAG = 0.99f;
    private static final float FULL_TANK = 100;
    private static final float REFUEL_SECONDS = 3;
    private static final float HEATING = 10;
    private static final float COOLING = 7;
    private static final float TOO_HOT = 25;

    record Heading(float x, float y) {}

    public static final class HeadingComponent extends Component {
        public float x;
        public float y;
    }

    record Engine(float fuel, float thirst, float refuelling, float heat, boolean overheated) {}

    public static final class EngineComponent extends Component {
        public float fuel;
        public float thirst;
        public float refuelling;
        public float heat;
        public boolean overheated;
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        float angle = random.nextFloat(Screen.FULL_TURN);
        return Parts.mover(
                random,
                new Heading(Trig.cos(angle), Trig.sin(angle)),
                new Engine(random.nextFloat(FULL_TANK), random.nextFloat(5, 20), 0, random.nextFloat(TOO_HOT), false));
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, PhalanxSystem::new);
    }

    private static final class PhalanxSystem implements EntitySystem {
        private final FloatField x;
        private final FloatField y;
        private final FloatField vx;
        private final FloatField vy;
        private final FloatField headingX;
        private final FloatField headingY;
        private final FloatField fuel;
        private final FloatField thirst;
        private final FloatField refuelling;
        private final FloatField heat;
        private final BooleanField overheated;
        private final Query vehicles;

        PhalanxSystem(SystemContext context) {
            x = context.write(Position.class).floatField(Position::x);
            y = context.write(Position.class).floatField(Position::y);
            vx = context.write(Velocity.class).floatField(Velocity::x);
            vy = context.write(Velocity.class).floatField(Velocity::y);
            headingX = context.write(Heading.class).floatField(Heading::x);
            headingY = context.write(Heading.class).floatField(Heading::y);
            fuel = context.write(Engine.class).floatField(Engine::fuel);
            thirst = context.write(Engine.class).floatField(Engine::thirst);
            refuelling = context.write(Engine.class).floatField(Engine::refuelling);
            heat = context.write(Engine.class).floatField(Engine::heat);
            overheated = context.write(Engine.class).booleanField(Engine::overheated);
            vehicles = context.query(Aspect.all(Position.class, Velocity.class, Heading.class, Engine.class));
        }

        @Override
        public void update(float delta) {
            vehicles.forEach(row -> {
                if (fuel.get(row) > 0) {
                    vx.add(row, headingX.get(row) * THRUST * delta);
                    vy.add(row, headingY.get(row) * THRUST * delta);
                    fuel.add(row, -thirst.get(row) * delta);
                    heat.add(row, HEATING * delta);
                } else {
                    refuelling.add(row, delta);
                    if (refuelling.get(row) > REFUEL_SECONDS) {
                        refuelling.set(row, 0);
                        fuel.set(row, FULL_TANK);
                    }
                }
                vx.set(row, vx.get(row) * DRAG);
                vy.set(row, vy.get(row) * DRAG);
                x.add(row, vx.get(row) * delta);
                y.add(row, vy.get(row) * delta);
                if (x.get(row) < 0 || x.get(row) > Screen.WIDTH) {
                    x.set(row, Screen.clamp(x.get(row), Screen.WIDTH));
                    vx.set(row, -vx.get(row));
                    headingX.set(row, -headingX.get(row));
                }
                if (y.get(row) < 0 || y.get(row) > Screen.HEIGHT) {
                    y.set(row, Screen.clamp(y.get(row), Screen.HEIGHT));
                    vy.set(row, -vy.get(row));
                    headingY.set(row, -headingY.get(row));
                }
                heat.set(row, heat.get(row) * (1 - COOLING * delta / TOO_HOT));
                overheated.set(row, heat.get(row) > TOO_HOT);
            });
        }
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All({PositionComponent.class, VelocityComponent.class, HeadingComponent.class, EngineComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<PositionComponent> mPosition;
        private ComponentMapper<VelocityComponent> mVelocity;
        private ComponentMapper<HeadingComponent> mHeading;
        private ComponentMapper<EngineComponent> mEngine;

        @Override
        protected void process(int id) {
            PositionComponent position = mPosition.get(id);
            VelocityComponent velocity = mVelocity.get(id);
            HeadingComponent heading = mHeading.get(id);
            EngineComponent engine = mEngine.get(id);
            float delta = world.getDelta();
            if (engine.fuel > 0) {
                velocity.x += heading.x * THRUST * delta;
                velocity.y += heading.y * THRUST * delta;
                engine.fuel -= engine.thirst * delta;
                engine.heat += HEATING * delta;
            } else {
                engine.refuelling += delta;
                if (engine.refuelling > REFUEL_SECONDS) {
                    engine.refuelling = 0;
                    engine.fuel = FULL_TANK;
                }
            }
            velocity.x *= DRAG;
            velocity.y *= DRAG;
            position.x += velocity.x * delta;
            position.y += velocity.y * delta;
            if (position.x < 0 || position.x > Screen.WIDTH) {
                position.x = Screen.clamp(position.x, Screen.WIDTH);
                velocity.x = -velocity.x;
                heading.x = -heading.x;
            }
            if (position.y < 0 || position.y > Screen.HEIGHT) {
                position.y = Screen.clamp(position.y, Screen.HEIGHT);
                velocity.y = -velocity.y;
                heading.y = -heading.y;
            }
            engine.heat *= 1 - COOLING * delta / TOO_HOT;
            engine.overheated = engine.heat > TOO_HOT;
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        float[] x = all.floats("Position.x");
        float[] y = all.floats("Position.y");
        float[] vx = all.floats("Velocity.x");
        float[] vy = all.floats("Velocity.y");
        float[] headingX = all.floats("Heading.x");
        float[] headingY = all.floats("Heading.y");
        float[] fuel = all.floats("Engine.fuel");
        float[] thirst = all.floats("Engine.thirst");
        float[] refuelling = all.floats("Engine.refuelling");
        float[] heat = all.floats("Engine.heat");
        boolean[] overheated = all.array("Engine.overheated", boolean[].class);
        return delta -> {
            for (int i = 0; i < size; i++) {
                if (fuel[i] > 0) {
                    vx[i] += headingX[i] * THRUST * delta;
                    vy[i] += headingY[i] * THRUST * delta;
                    fuel[i] -= thirst[i] * delta;
                    heat[i] += HEATING * delta;
                } else {
                    refuelling[i] += delta;
                    if (refuelling[i] > REFUEL_SECONDS) {
                        refuelling[i] = 0;
                        fuel[i] = FULL_TANK;
                    }
                }
                vx[i] *= DRAG;
                vy[i] *= DRAG;
                x[i] += vx[i] * delta;
                y[i] += vy[i] * delta;
                if (x[i] < 0 || x[i] > Screen.WIDTH) {
                    x[i] = Screen.clamp(x[i], Screen.WIDTH);
                    vx[i] = -vx[i];
                    headingX[i] = -headingX[i];
                }
                if (y[i] < 0 || y[i] > Screen.HEIGHT) {
                    y[i] = Screen.clamp(y[i], Screen.HEIGHT);
                    vy[i] = -vy[i];
                    headingY[i] = -headingY[i];
                }
                heat[i] *= 1 - COOLING * delta / TOO_HOT;
                overheated[i] = heat[i] > TOO_HOT;
            }
        };
    }
}
