package dev.phalanx.artemis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.World;
import dev.phalanx.spatial.Transform;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleSupplier;
import org.joml.Vector2f;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.analysis.Analyzer;

/** Artemis-odb is optional: a game that lacks it runs all the same. */
class WithoutArtemisTest {
    private static final List<Class<?>> ONE_CLASS_PER_LIBRARY = List.of(
            World.class,
            Vector2f.class,
            LongArrayList.class,
            NullMarked.class,
            ClassReader.class,
            ClassNode.class,
            Analyzer.class);

    /** Moves an entity for three steps and tells where it got to. */
    public static final class Game implements DoubleSupplier {
        @Override
        public double getAsDouble() {
            try (World world = new World()) {
                long entity = world.spawn(Transform.at(1, 0));
                world.addSystem(Phase.FIXED, context -> {
                    FloatField x = context.write(Transform.class).floatField("x");
                    Query all = context.query(Aspect.all(Transform.class));
                    return delta -> all.forEach(row -> x.add(row, 2));
                });
                for (int i = 0; i < 3; i++) {
                    world.step();
                }
                return world.get(entity, Transform.class).x();
            }
        }
    }

    @Test
    void onTheClassPath() throws Exception {
        List<URL> classPath = new ArrayList<>(List.of(locationOf(Game.class)));
        ONE_CLASS_PER_LIBRARY.forEach(type -> classPath.add(locationOf(type)));

        try (var loader = new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            assertGameRunsWithoutArtemis(loader);
        }
    }

    @Test
    void onTheModulePath() throws Exception {
        List<Path> modulePath = new ArrayList<>();
        for (Class<?> type : ONE_CLASS_PER_LIBRARY) {
            modulePath.add(Path.of(locationOf(type).toURI()));
        }
        Configuration modules = ModuleLayer.boot()
                .configuration()
                .resolve(
                        ModuleFinder.of(modulePath.toArray(Path[]::new)), ModuleFinder.of(), Set.of("dev.phalanx.ecs"));
        ClassLoader library = ModuleLayer.boot()
                .defineModulesWithOneLoader(modules, ClassLoader.getPlatformClassLoader())
                .findLoader("dev.phalanx.ecs");

        try (var loader = new URLClassLoader(new URL[] {locationOf(Game.class)}, library)) {
            assertThat(loader.loadClass(World.class.getName()).getModule().getName())
                    .isEqualTo("dev.phalanx.ecs");
            assertGameRunsWithoutArtemis(loader);
        }
    }

    private static void assertGameRunsWithoutArtemis(ClassLoader loader) throws ReflectiveOperationException {
        assertThatThrownBy(() -> loader.loadClass("com.artemis.World")).isInstanceOf(ClassNotFoundException.class);
        DoubleSupplier game = (DoubleSupplier)
                loader.loadClass(Game.class.getName()).getConstructor().newInstance();
        assertThat(game.getAsDouble()).isEqualTo(7);
    }

    private static URL locationOf(Class<?> type) {
        return type.getProtectionDomain().getCodeSource().getLocation();
    }
}
