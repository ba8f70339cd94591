package game;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.World;
import dev.phalanx.save.SaveFormat;
import java.nio.file.Path;

/** Steps, saves and loads a world, with phalanx-ecs alone, and prints its schedule. */
public class Headless {
    private record Health(int points) {}

    /** Throws if the loaded world is not the saved one. */
    public static void main(String[] args) {
        SaveFormat format = SaveFormat.builder().type("health", Health.class).build();
        try (World world = new World();
                World loaded = new World()) {
            long hero = world.spawn(new Health(10));
            world.addSystem(Phase.FIXED, context -> {
                IntField points = context.write(Health.class).intField(Health::points);
                Query living = context.query(Aspect.all(Health.class));
                return delta -> living.forEach(row -> points.add(row, -3));
            });
            world.step();
            System.out.println(world.schedule());
            format.save(world, Path.of("target/hero.save"));
            format.load(loaded, Path.of("target/hero.save"));
            if (loaded.get(hero, Health.class).points() != 7) {
                throw new AssertionError("the hero has " + loaded.get(hero, Health.class));
            }
        }
    }
}
