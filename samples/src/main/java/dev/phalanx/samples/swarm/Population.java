package dev.phalanx.samples.swarm;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.samples.swarm.Swarm.Life;
import dev.phalanx.samples.swarm.Swarm.Streamlined;
import dev.phalanx.samples.swarm.Swarm.Velocity;
import dev.phalanx.spatial.Transform;
import java.util.Arrays;
import java.util.List;

/** Keeps the swarm at the wanted size. */
final class Population {
    static final int MOST = 2_000_000;

    private static final Template BASE = Template.of(Transform.IDENTITY, new Velocity(0, 0), new Life(0, 1));

    /** A kind of sprite, how many of a thousand births are of it, and how strongly it shines, out of 255. */
    private record Kind(Template template, int share, int alpha) {}

    private static final List<Kind> KINDS = List.of(
            new Kind(
                    BASE.with(Sprite.of(Art.GLOW)
                            .withSize(64, 44)
                            .withLayer("haze")
                            .withBlend(Blend.ADD)),
                    6,
                    30),
            new Kind(
                    BASE.with(Sprite.of(Art.GLOW)
                            .withSize(3, 3)
                            .withLayer("motes")
                            .withBlend(Blend.ADD)),
                    957,
                    170),
            new Kind(
                    BASE.with(Sprite.of(Art.DART).withSize(9, 6).withLayer("darts"))
                            .with(new Streamlined()),
                    34,
                    255),
            new Kind(
                    BASE.with(Sprite.of(Art.SPARK)
                            .withSize(17, 17)
                            .withLayer("sparks")
                            .withBlend(Blend.ADD)),
                    3,
                    255));

    private final World world;
    private final Query living;
    private final Births births;
    private final int[] due = new int[KINDS.size()];
    private int wanted;

    /** Fills the world with sprites of all ages, so that the first frame already shows the whole swarm. */
    Population(World world, int wanted) {
        this.world = world;
        this.wanted = wanted;
        living = world.query(Aspect.all(Life.class));
        births = new Births(world);
        spawn(wanted, true);
    }

    void change(int difference) {
        wanted = Math.max(0, Math.min(MOST, wanted + difference));
    }

    /** Replaces the dead and removes the surplus. */
    void keepUp() {
        spawn(wanted - living.count(), false);
        if (living.count() > wanted) {
            int[] surplus = {living.count() - wanted};
            living.forEachWhile(row -> world.destroy(row.entity()) && --surplus[0] > 0);
        }
    }

    private void spawn(int count, boolean grownUp) {
        Arrays.fill(due, 0);
        for (int i = 0; i < count; i++) {
            int kind = 0;
            for (int draw = world.random().nextInt(1000);
                    draw >= KINDS.get(kind).share();
                    kind++) {
                draw -= KINDS.get(kind).share();
            }
            due[kind]++;
        }
        for (int kind = 0; kind < due.length; kind++) {
            int alpha = KINDS.get(kind).alpha();
            world.spawnMany(KINDS.get(kind).template(), due[kind], row -> births.place(row, alpha, grownUp));
        }
    }
}
