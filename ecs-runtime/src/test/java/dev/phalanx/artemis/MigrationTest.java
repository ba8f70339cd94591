package dev.phalanx.artemis;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Component;
import com.artemis.WorldConfiguration;
import com.artemis.utils.Bag;
import com.artemis.utils.IntBag;
import dev.phalanx.artemis.NewFireworks.Fuse;
import dev.phalanx.artemis.NewFireworks.Landed;
import dev.phalanx.artemis.NewFireworks.Launcher;
import dev.phalanx.artemis.NewFireworks.Position;
import dev.phalanx.artemis.NewFireworks.Velocity;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One game ends in the same state, to the bit, at every stage of its move. */
class MigrationTest {
    private static final int STEPS = 300;
    private static final int SYSTEMS = 4;
    private static final float DELTA = 1 / 60f;

    private record Port<A extends Component, T>(
            Class<A> oldType, Class<T> type, Function<A, T> convert, BiConsumer<T, A> copy) {
        void pull(ArtemisBridge bridge) {
            bridge.fromArtemis(oldType, type, convert);
        }

        void push(ArtemisBridge bridge) {
            bridge.toArtemis(type, oldType, copy);
        }

        T valueOf(Component old) {
            return convert.apply(oldType.cast(old));
        }
    }

    private static final List<Port<?, ?>> PORTS = List.of(
            new Port<>(OldFireworks.Position.class, Position.class, old -> new Position(old.x, old.y), (at, old) -> {
                old.x = at.x();
                old.y = at.y();
            }),
            new Port<>(OldFireworks.Velocity.class, Velocity.class, old -> new Velocity(old.x, old.y), (v, old) -> {
                old.x = v.x();
                old.y = v.y();
            }),
            new Port<>(
                    OldFireworks.Launcher.class,
                    Launcher.class,
                    old -> new Launcher(old.reload, old.shots),
                    (launcher, old) -> {
                        old.reload = launcher.reload();
                        old.shots = launcher.shots();
                    }),
            new Port<>(OldFireworks.Fuse.class, Fuse.class, old -> new Fuse(old.left, old.sparks), (fuse, old) -> {
                old.left = fuse.left();
                old.sparks = fuse.sparks();
            }),
            new Port<>(OldFireworks.Landed.class, Landed.class, old -> new Landed(), (landed, old) -> {}));

    private static final List<Set<Object>> ALONE = runAlone();

    private final World world = World.builder().fixedStep(DELTA).build();

    @Test
    void theGameIsBusyEnoughToTell() {
        assertThat(ALONE).hasSizeGreaterThan(20).anyMatch(components -> components.contains(new Landed()));
    }

    @Test
    void unchanged() {
        com.artemis.World artemis = oldGame(0, SYSTEMS);
        ArtemisBridge bridge = ArtemisBridge.install(world, artemis, Phase.FIXED);
        PORTS.forEach(port -> port.pull(bridge));

        run(STEPS);

        assertThat(stateOf(artemis)).containsExactlyInAnyOrderElementsOf(ALONE);
        assertThat(stateOf(world)).containsExactlyInAnyOrderElementsOf(ALONE);
    }

    @ParameterizedTest(name = "systems {0} up to {1} stay in Artemis")
    @CsvSource({"0,1", "0,2", "0,3", "0,4", "1,2", "1,3", "1,4", "2,3", "2,4", "3,4", "2,2"})
    void partlyMoved(int from, int to) {
        addNewSystems(0, from);
        ArtemisBridge bridge = ArtemisBridge.install(world, oldGame(from, to), Phase.FIXED);
        PORTS.forEach(port -> port.pull(bridge));
        PORTS.forEach(port -> port.push(bridge));
        addNewSystems(to, SYSTEMS);

        run(STEPS);

        assertThat(stateOf(world)).containsExactlyInAnyOrderElementsOf(ALONE);
    }

    @Test
    void movedInTheMiddleOfPlay() {
        try (ArtemisBridge bridge = ArtemisBridge.install(world, oldGame(0, SYSTEMS), Phase.FIXED)) {
            PORTS.forEach(port -> port.pull(bridge));
            run(STEPS - 20);
        }
        addNewSystems(0, SYSTEMS);

        run(20);

        assertThat(stateOf(world)).containsExactlyInAnyOrderElementsOf(ALONE);
    }

    @Test
    void whollyMoved() {
        NewFireworks.setUp(world);
        addNewSystems(0, SYSTEMS);

        run(STEPS);

        assertThat(stateOf(world)).containsExactlyInAnyOrderElementsOf(ALONE);
    }

    private void addNewSystems(int from, int to) {
        NewFireworks.systems().subList(from, to).forEach(system -> world.addSystem(Phase.FIXED, system));
    }

    private void run(int steps) {
        for (int i = 0; i < steps; i++) {
            world.step();
        }
    }

    private static List<Set<Object>> runAlone() {
        com.artemis.World artemis = oldGame(0, SYSTEMS);
        artemis.setDelta(DELTA);
        for (int i = 0; i < STEPS; i++) {
            artemis.process();
        }
        return stateOf(artemis);
    }

    private static com.artemis.World oldGame(int fromSystem, int toSystem) {
        WorldConfiguration configuration = new WorldConfiguration();
        OldFireworks.systems().subList(fromSystem, toSystem).forEach(configuration::setSystem);
        com.artemis.World artemis = new com.artemis.World(configuration);
        OldFireworks.setUp(artemis);
        return artemis;
    }

    private static List<Set<Object>> stateOf(World world) {
        return Arrays.stream(world.query(Aspect.all()).toArray())
                .mapToObj(entity -> world.componentTypes(entity).stream()
                        .<Object>map(type -> world.get(entity, type))
                        .collect(Collectors.toSet()))
                .toList();
    }

    private static List<Set<Object>> stateOf(com.artemis.World artemis) {
        List<Set<Object>> state = new ArrayList<>();
        IntBag ids = artemis.getAspectSubscriptionManager()
                .get(com.artemis.Aspect.all())
                .getEntities();
        for (int i = 0; i < ids.size(); i++) {
            Set<Object> values = new HashSet<>();
            for (Component old : artemis.getEntity(ids.get(i)).getComponents(new Bag<>())) {
                PORTS.stream()
                        .filter(port -> port.oldType().isInstance(old))
                        .forEach(port -> values.add(port.valueOf(old)));
            }
            state.add(values);
        }
        return state;
    }
}
