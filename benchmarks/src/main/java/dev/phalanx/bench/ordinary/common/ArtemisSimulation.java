package dev.phalanx.bench.ordinary.common;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.phalanx.bench.common.ArtemisParts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A world whose components are copies of the starting records. */
final class ArtemisSimulation implements Simulation {
    private final World world;
    private final List<ComponentMapper<?>> mappers = new ArrayList<>();

    ArtemisSimulation(Versions versions, List<List<Record>> start) {
        world = ArtemisParts.world(start.size(), versions.artemis().toArray(BaseSystem[]::new));
        start.forEach(entity -> world.create());
        // Type by type, so that a loop's objects lie side by side, with none between that it does not read.
        for (Class<?> type : Leaf.typesOf(start)) {
            ComponentMapper<?> mapper = world.getMapper(componentFor(type, versions));
            mappers.add(mapper);
            for (int id = 0; id < start.size(); id++) {
                for (Record record : start.get(id)) {
                    if (record.getClass() == type) {
                        copy(record, mapper.create(id));
                    }
                }
            }
        }
        versions.prepareArtemis(world, start.size());
        // A deleted entity keeps its components until the end of a pass, so one is run with no system.
        world.getSystems().forEach(system -> system.setEnabled(false));
        world.process();
        world.getSystems().forEach(system -> system.setEnabled(true));
    }

    @Override
    public void step() {
        world.process();
    }

    @Override
    public List<Map<String, Object>> entities() {
        return ArtemisParts.ids(world, Aspect.all())
                .mapToObj(id -> Leaf.valuesOf(
                        mappers.stream().filter(mapper -> mapper.has(id)).map(mapper -> mapper.get(id))))
                .toList();
    }

    private static Class<? extends Component> componentFor(Class<?> record, Versions versions) {
        String name = record.getSimpleName() + Leaf.SUFFIX;
        List<String> paths = pathsOf(record);
        return Stream.of(versions.getClass(), Parts.class)
                .flatMap(owner -> Arrays.stream(owner.getClasses()))
                .filter(type ->
                        type.getSimpleName().equals(name) && pathsOf(type).equals(paths))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(
                        versions.getClass().getSimpleName() + " needs a public class " + name + " with " + paths))
                .asSubclass(Component.class);
    }

    private static List<String> pathsOf(Class<?> type) {
        return Leaf.of(type).stream().map(Leaf::path).toList();
    }

    private static void copy(Record record, Component component) {
        List<Leaf> from = Leaf.of(record.getClass());
        List<Leaf> to = Leaf.of(component.getClass());
        for (int i = 0; i < from.size(); i++) {
            to.get(i).set(component, from.get(i).get(record));
        }
    }
}
