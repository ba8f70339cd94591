package dev.phalanx.save;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Codec;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.EntityId;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Resource;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.Transient;
import dev.phalanx.ecs.Verdict;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.UUID;
import org.joml.Vector2f;

/**
 * A small game that uses every part of the format. The {@code village} files were written from {@link #played()},
 * so neither this class's names nor what it does may change.
 */
final class Village {
    enum Mood {
        CALM,
        ANGRY
    }

    sealed interface Effect {}

    record Heal(int points) implements Effect {}

    record Curse(@EntityId long caster) implements Effect {}

    record Size(float width, float height) {}

    record Item(String kind, int count) {}

    record Numbers(boolean z, byte b, short s, char c, int i, long l, float f, double d) {}

    record Body(Vector2f position, Size size, Mood mood) {}

    record Bag(List<Item> items, int[] slots, String[] notes, Effect effect, UUID owner, Integer price) {}

    record Target(@EntityId long entity) {}

    record Health(int points) {}

    record Asleep() {}

    @Transient
    record Glow(float strength) {}

    record Score(long points, @EntityId long leader) {}

    record Hit(@EntityId long victim, int damage) {}

    static final SaveFormat FORMAT = Saves.format(
            "numbers",
            Numbers.class,
            "body",
            Body.class,
            "bag",
            Bag.class,
            "target",
            Target.class,
            "health",
            Health.class,
            "asleep",
            Asleep.class,
            "score",
            Score.class,
            "hit",
            Hit.class,
            "heal",
            Heal.class,
            "curse",
            Curse.class,
            "mood",
            Mood.class);

    private Village() {}

    /** The systems, with no entities. */
    static World empty() {
        World world = World.builder()
                .seed(7)
                .codec(UUID.class, Codec.of(String.class, UUID::toString, UUID::fromString))
                .build();
        world.addSystem(Phase.FIXED, Scoring::new);
        world.addSystem(Phase.FIXED, Wounding::new);
        world.addSystem(Phase.FIXED, Brawling::new).every(0.04f);
        return world;
    }

    static World played() {
        World world = empty();
        world.extensions().pin(world.spawn());
        world.setResource(new Score(0, Entity.NONE));
        long smith = world.spawn(
                new Numbers(true, (byte) -2, (short) 300, 'é', -70_000, Long.MIN_VALUE, -0f, Double.NaN),
                new Health(40),
                Mood.ANGRY);
        long anvil = world.spawn(new Body(new Vector2f(1, 2), new Size(3, 4), Mood.CALM), new Asleep());
        long chest = world.spawn(new Bag(
                List.of(new Item("nail", 9), new Item("\"7\"\n", 0)),
                new int[] {1, 2},
                new String[] {"鍛冶屋", null, "\ud83d"},
                new Curse(smith),
                new UUID(1, 2),
                5));
        world.spawn(new Bag(List.of(), new int[0], null, new Heal(3), null, null), new Target(smith));
        world.setParent(chest, smith);
        world.setParent(anvil, smith);
        world.setParent(world.spawn(new Target(chest)), chest);
        world.detach(chest);
        world.setName(anvil, "tool");
        world.setName(chest, "tool");
        world.addTag(smith, "boss");
        world.setFlag(anvil, 128);
        world.setState(anvil, -3);
        for (int i = 0; i < 4; i++) {
            world.spawn(new Health(3 + i));
        }
        for (int step = 0; step < 10; step++) {
            world.step();
        }
        world.destroy(world.query(Aspect.all(Health.class).withoutTag("boss")).first());
        world.send(new Hit(smith, 2));
        return world;
    }

    /** Comes first, so that what it reads is unread between steps. */
    static final class Scoring implements EntitySystem {
        private final Watch living;
        private final Resource<Score> score;

        Scoring(SystemContext context) {
            Mapper<Health> health = context.read(Health.class);
            living = context.watch(Aspect.all(Health.class))
                    .changesOf(Health.class)
                    .test(entity -> health.get(entity).points() < 30 ? Verdict.TRACK : Verdict.DROP);
            score = context.writeResource(Score.class);
        }

        @Override
        public void update(float delta) {
            living.added().forEach(entity -> add(1, entity));
            living.changed().forEach(entity -> add(2, entity));
            living.removed()
                    .forEach(entity ->
                            add(100 + living.lastValue(entity, Health.class).points(), entity));
        }

        private void add(int points, long entity) {
            score.set(new Score((score.get().points() * 3 + points) % 1_000_003, entity));
        }
    }

    static final class Wounding implements EntitySystem {
        private final World world;
        private final Inbox<Hit> hits;

        Wounding(SystemContext context) {
            world = context.world();
            hits = context.inbox(Hit.class);
        }

        @Override
        public void update(float delta) {
            hits.forEach(hit -> {
                if (world.has(hit.victim(), Health.class)) {
                    world.set(
                            hit.victim(),
                            new Health(world.get(hit.victim(), Health.class).points() - hit.damage()));
                    if (world.get(hit.victim(), Health.class).points() <= 0) {
                        world.destroy(hit.victim());
                    }
                }
            });
        }
    }

    static final class Brawling implements EntitySystem {
        private final World world;

        Brawling(SystemContext context) {
            world = context.world();
        }

        @Override
        public void update(float delta) {
            world.query(Aspect.all(Health.class))
                    .forEach(row ->
                            world.send(new Hit(row.entity(), world.random().nextInt(3))));
            Health health = new Health(2 + (int) (delta * 100));
            if (world.random().nextBoolean()) {
                world.spawn(health);
            } else {
                world.spawn(health, new Target(world.resource(Score.class).leader()));
            }
        }
    }
}
