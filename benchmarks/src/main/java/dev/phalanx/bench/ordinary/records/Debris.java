package dev.phalanx.bench.ordinary.records;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.phalanx.bench.ordinary.common.BareWorld;
import dev.phalanx.bench.ordinary.common.Columns;
import dev.phalanx.bench.ordinary.common.Step;
import dev.phalanx.bench.ordinary.common.Versions;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.random.RandomGenerator;
import org.joml.Vector3f;

/**
 * Two records with JOML vectors, worked on with JOML's methods: pieces fall and are thrown up again. The bare version
 * has an array for each number.
 */
public final class Debris implements Versions {
    private static final float GRAVITY = -9.8f;

    record Body(Vector3f position) {}

    record Flight(Vector3f velocity, Vector3f launch) {}

    public static final class BodyComponent extends Component {
        public final Vector3f position = new Vector3f();
    }

    public static final class FlightComponent extends Component {
        public final Vector3f velocity = new Vector3f();
        public final Vector3f launch = new Vector3f();
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        Vector3f launch = new Vector3f(random.nextFloat(-3, 3), random.nextFloat(5, 20), random.nextFloat(-3, 3));
        return List.of(
                new Body(new Vector3f(0, random.nextFloat(20), 0)),
                new Flight(new Vector3f(launch).mul(random.nextFloat(-1, 1)), launch));
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, Debris::system);
    }

    private static EntitySystem system(SystemContext context) {
        Mapper<Body> bodies = context.write(Body.class);
        Mapper<Flight> flights = context.write(Flight.class);
        Query pieces = context.query(Aspect.all(Body.class, Flight.class));
        return delta -> pieces.forEach(row -> {
            Flight flight = flights.get(row);
            Vector3f velocity = flight.velocity().add(0, GRAVITY * delta, 0);
            Vector3f position = bodies.get(row).position().fma(delta, velocity);
            if (position.y < 0) {
                position.zero();
                velocity.set(flight.launch());
            }
            bodies.set(row, new Body(position));
            flights.set(row, new Flight(velocity, flight.launch()));
        });
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All({BodyComponent.class, FlightComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<BodyComponent> mBody;
        private ComponentMapper<FlightComponent> mFlight;

        @Override
        protected void process(int id) {
            FlightComponent flight = mFlight.get(id);
            Vector3f velocity = flight.velocity.add(0, GRAVITY * world.getDelta(), 0);
            Vector3f position = mBody.get(id).position.fma(world.getDelta(), velocity);
            if (position.y < 0) {
                position.zero();
                velocity.set(flight.launch);
            }
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        float[] x = all.floats("Body.position.x");
        float[] y = all.floats("Body.position.y");
        float[] z = all.floats("Body.position.z");
        float[] vx = all.floats("Flight.velocity.x");
        float[] vy = all.floats("Flight.velocity.y");
        float[] vz = all.floats("Flight.velocity.z");
        float[] launchX = all.floats("Flight.launch.x");
        float[] launchY = all.floats("Flight.launch.y");
        float[] launchZ = all.floats("Flight.launch.z");
        return delta -> {
            for (int i = 0; i < size; i++) {
                vy[i] += GRAVITY * delta;
                x[i] += vx[i] * delta;
                y[i] += vy[i] * delta;
                z[i] += vz[i] * delta;
                if (y[i] < 0) {
                    x[i] = 0;
                    y[i] = 0;
                    z[i] = 0;
                    vx[i] = launchX[i];
                    vy[i] = launchY[i];
                    vz[i] = launchZ[i];
                }
            }
        };
    }
}
